/* The themes and pictures that one level names. */
#pragma once

#include "assets/art.h"

enum { THEME_LIMIT = 32 };
/* Of a level that names none, as format 1 has it. */
#define USUAL_THEME "counter"

typedef struct {
    ARRAY(Theme *) themes;
    int *of_room;     /* for each of the level's rooms */
    Figure *of_thing; /* decor */
    Figure *of_npc;   /* those with art of their own */
    Buffer sources;   /* the files that were read or looked for, a line each */
} Themes;

/* `path` is the level's. What cannot be found is reported, and the usual theme stands in. */
Themes themes_load(const Art *art, const Level *level, const char *path, Problems *problems);
void themes_free(Themes *themes);
/* Whether it names a theme file. */
bool themes_are_own(const Level *level);
/* Appends the `sources` that it would have. */
void themes_list_sources(const Level *level, const char *path, Buffer *out);
static inline const Theme *themes_of_room(const Themes *themes, int room) {
    return themes->themes.items[themes->of_room[room]];
}

/* The picture of that name. A stamp with any other name gets one by lot. */
Figure themes_stamp(const Art *art, Text name);

/* What stands on ground that hides: the theme's own sprite, or a shared one. */
Figure themes_cover(const Art *art, const Theme *theme);

typedef enum { ART_ON_WALL, ART_STANDING, ART_OF_NPC } ArtUse;

/* What `art` may name in a room of this theme, and what one such name means. */
Names themes_art_names(const Art *art, const Theme *theme, ArtUse use);
Figure themes_find_art(const Art *art, const Theme *theme, ArtUse use, Text name);
