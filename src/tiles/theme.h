/* A theme: a pack's pictures, composed once, in the colours of one of its palette sets. */
#pragma once

#include "tiles/pack.h"

/* Pixels are 0 for transparent, else 1 to 90, row by row, one frame after another. */
typedef struct {
    Name name;
    PictureKind kind;
    int weight, width, height, frames;
    uint8_t *pixels;
} Picture;

typedef struct {
    Name name;   /* of its palette set */
    Name family; /* of the pack's first, which is the theme's own */
    Colour fog;
    int light; /* percent */
    Mood mood;
    Colour colours[1 + SET_COLOURS];
    bool glows[1 + SET_COLOURS];
    ARRAY(Picture) pictures;
} Theme;

/* The pack must have passed pack_check. */
Theme *theme_compose(const Pack *pack, int set);
void theme_free(Theme *theme);
/* These two give nullptr if there is none. */
const Picture *theme_find(const Theme *theme, PictureKind kind, const char *name);
const Picture *theme_first(const Theme *theme, PictureKind kind);
/* Frames wrap around. */
const uint8_t *picture_frame(const Picture *picture, int frame);
