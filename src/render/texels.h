/* Pictures and colours as the renderer reads them. Private to it. */
#pragma once

#include "tiles/theme.h"

enum {
    TEXEL_BITS = 6, /* number the texels across a cell */
    TEXTURE_BYTES = TEXTURE_SIDE * TEXTURE_SIDE,
    COARSEST_GRAIN = 4,
    SHARED_COLOURS = SET_COLOURS, /* added to a pixel of the terrain pack, whose colours follow the theme's */
    PALETTE_SIZE = 256,
    FULL_LIGHT = 32,
    LIGHT_LEVELS = 52,
};

/* Column by column. Each frame is followed by its coarser copies: in grain g, squares of 2^g texels share
 * their mean colour. Far surfaces show those, and so do not shimmer. */
typedef struct {
    const uint8_t *texels;
    int frame_mask;
    int coarsest;
} Texture;

static inline const uint8_t *texture_frame(Texture texture, int frame) {
    return texture.texels + (frame & texture.frame_mask) * (texture.coarsest + 1) * TEXTURE_BYTES;
}

/* Nothing, then a theme's colours, the terrain pack's, and last the means that neither had. */
typedef struct {
    Colour colours[PALETTE_SIZE];
    bool glows[PALETTE_SIZE];
    int first, count; /* those that a mean may take */
    bool grows;
    uint8_t nearest[1 << 16]; /* to each 15-bit colour, and each glowing one; 0 until it is asked for */
} Palette;

/* Without a theme, it has the terrain pack's colours alone. To be freed. */
Palette *palette_create(const Theme *theme, const Theme *terrain);
uint8_t palette_pick(Palette *palette, Colour colour, bool glows);

/* The first grain of each frame, with room for the rest. `offset` is added to all but clear pixels. To be
 * freed. */
uint8_t *texels_create(const Picture *picture, int offset, int coarsest);
/* Makes the coarser copies of one frame. */
void texels_coarsen(uint8_t *frame, int coarsest, Palette *palette);

/* A colour at a level of light, in a theme's fog. */
Colour shade_colour(Colour colour, bool glows, Colour fog, int level);

/* Index 0 is 0 at every level. */
typedef struct {
    Colour levels[LIGHT_LEVELS][PALETTE_SIZE];
} Shades;

void shades_fill(Shades *shades, const Palette *palette, Colour fog);
