/* Tells the pixels of a picture's walls, its *ink*, from those of its floor and its coloured marks. */
#pragma once

#include "tiles/image.h"

typedef enum { PIXEL_FLOOR, PIXEL_INK, PIXEL_COLOURED } PixelKind;

enum { SHADES = 1 << 15 /* five bits a channel */, MAIN_SHADES = 3 };

/* The picture as it lies on its page. */
typedef struct {
    int width, height;
    uint16_t *shades;
    int *counts;                        /* for each shade */
    int mains[MAIN_SHADES], main_count; /* the commonest shades that differ clearly, darkest first */
    uint8_t *kinds;                     /* a PixelKind for each pixel, by the last guess */
} Ink;

Ink ink_create(const Image *image);
void ink_free(Ink *ink);
/* The guesses are that ink is the darker greys, then each main shade, and then the lighter greys. False past
 * the last. */
bool ink_guess(Ink *ink, int guess);
/* In degrees: red is 0, and green 120. */
int shade_hue(int shade);
/* In the channel that differs most, which has 32 steps. */
int shade_contrast(int first, int second);
