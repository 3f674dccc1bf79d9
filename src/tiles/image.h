/* Pictures in memory, and as PNG. */
#pragma once

#include "base/problems.h"

/* 0xAARRGGBB. */
typedef uint32_t Colour;
#define OPAQUE(rgb) (0xFF000000U | (rgb))

enum { IMAGE_SIDE_LIMIT = 4096 };

/* Has `indices` and a palette, or else `colours`. */
typedef struct {
    int width, height;
    uint8_t *indices;
    Colour palette[256];
    int palette_size;
    Colour *colours;
} Image;

Image image_indexed(int width, int height);
void image_free(Image *image);
Colour image_colour(const Image *image, Cell pixel);

bool image_is_png(Text bytes);
/* Any colour type. An indexed PNG keeps its indices, and no gamma is applied. */
bool image_from_png(Text bytes, Image *image, Problems *problems);
void image_to_png(const Image *image, Buffer *out);
/* `stride` is in pixels. Alpha is dropped. */
void pixels_to_png(const Colour *pixels, int width, int height, int stride, Buffer *out);

/* `amount` of 256 parts of `to`. The result is opaque. */
static inline Colour colour_mix(Colour from, Colour to, int amount) {
    const uint32_t red_blue = (from & 0xFF00FF) * (256 - amount) + (to & 0xFF00FF) * amount;
    const uint32_t green = (from & 0xFF00) * (256 - amount) + (to & 0xFF00) * amount;
    return OPAQUE((red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00));
}
