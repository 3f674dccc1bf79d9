/* Pictures as the renderer reads them. */
#include "render/scenery.h"

Colour shade_colour(Colour colour, bool glows, Colour fog, int level) {
    if (glows)
        return colour;
    if (level <= FULL_LIGHT)
        return colour_mix(fog, colour, level * 256 / FULL_LIGHT);
    /* Past full light it warms, as under a flame. */
    const int more = level - FULL_LIGHT, red = (int)(colour >> 16 & 0xFF), green = (int)(colour >> 8 & 0xFF),
              blue = (int)(colour & 0xFF);
    return OPAQUE((uint32_t)(int_min(255, red + (red + 40) * more / 40) << 16 |
                             int_min(255, green + (green + 24) * more / 52) << 8 |
                             int_min(255, blue + blue * more / 128)));
}

uint8_t *scenery_add_texels(Scenery *scenery, const Picture *picture, int offset) {
    uint8_t *texels = NEW(uint8_t, TEXTURE_BYTES * picture->frames), *out = texels;
    for (int frame = 0; frame < picture->frames; frame++) {
        const uint8_t *pixels = picture_frame(picture, frame);
        for (int x = 0; x < TEXTURE_SIDE; x++)
            for (int y = 0; y < TEXTURE_SIDE; y++)
                *out++ = (uint8_t)(int_max(1, pixels[y * TEXTURE_SIDE + x]) + offset);
    }
    ARRAY_PUSH(scenery->owned, texels);
    return texels;
}
