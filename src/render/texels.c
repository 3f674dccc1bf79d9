#include "render/texels.h"

enum { CHANNELS = 3, NEAR_ENOUGH = 12 /* over all channels */ };

static int channel_of(Colour colour, int channel) {
    return (int)(colour >> 8 * channel & 0xFF);
}

Palette *palette_create(const Theme *theme, const Theme *terrain) {
    Palette *palette = NEW(Palette, 1);
    const Theme *packs[] = {theme, terrain};
    for (int pack = !theme; pack < COUNT_OF(packs); pack++)
        for (int i = 1; i <= SET_COLOURS; i++) {
            palette->colours[pack * SHARED_COLOURS + i] = OPAQUE(packs[pack]->colours[i]);
            palette->glows[pack * SHARED_COLOURS + i] = packs[pack]->glows[i];
        }
    palette->first = theme ? 1 : 1 + SHARED_COLOURS;
    palette->count = 1 + 2 * SET_COLOURS;
    palette->grows = theme;
    return palette;
}

static uint8_t search_palette(Palette *palette, Colour colour, bool glows) {
    int best = palette->first, least = INT32_MAX;
    for (int i = palette->first; i < palette->count; i++) {
        int distance = palette->glows[i] == glows ? 0 : 4 * NEAR_ENOUGH;
        for (int channel = 0; channel < CHANNELS; channel++)
            distance += abs(channel_of(palette->colours[i], channel) - channel_of(colour, channel));
        if (distance < least) {
            best = i;
            least = distance;
        }
    }
    if (least <= NEAR_ENOUGH || !palette->grows || palette->count == PALETTE_SIZE)
        return (uint8_t)best;
    palette->colours[palette->count] = OPAQUE(colour);
    palette->glows[palette->count] = glows;
    return (uint8_t)palette->count++;
}

uint8_t palette_pick(Palette *palette, Colour colour, bool glows) {
    int key = glows;
    for (int channel = 0; channel < CHANNELS; channel++)
        key = key << 5 | channel_of(colour, channel) >> 3;
    if (!palette->nearest[key])
        palette->nearest[key] = search_palette(palette, colour, glows);
    return palette->nearest[key];
}

uint8_t *texels_create(const Picture *picture, int offset, int coarsest) {
    uint8_t *texels = NEW(uint8_t, TEXTURE_BYTES *(coarsest + 1) * picture->frames);
    for (int frame = 0; frame < picture->frames; frame++) {
        const uint8_t *pixels = picture_frame(picture, frame);
        uint8_t *out = texels + frame * (coarsest + 1) * TEXTURE_BYTES;
        for (int x = 0; x < TEXTURE_SIDE; x++)
            for (int y = 0; y < TEXTURE_SIDE; y++) {
                const int pixel = pixels[y * TEXTURE_SIDE + x];
                *out++ = (uint8_t)(pixel || picture->kind != PICTURE_SPRITE ? int_max(1, pixel) + offset : 0);
            }
    }
    return texels;
}

/* Blue, green, red and glow, summed in 16 bits each. The coarsest square has 256 texels, which just fit. */
static uint64_t tally_of(const Palette *palette, int index) {
    uint64_t tally = (uint64_t)palette->glows[index] << 16 * CHANNELS;
    for (int channel = 0; channel < CHANNELS; channel++)
        tally |= (uint64_t)channel_of(palette->colours[index], channel) << 16 * channel;
    return tally;
}

static uint8_t pick_mean(Palette *palette, uint64_t tally, int grain) {
    Colour mean = 0;
    for (int channel = 0; channel < CHANNELS; channel++)
        mean |= (Colour)((tally >> 16 * channel & 0xFFFF) >> 2 * grain) << 8 * channel;
    return palette_pick(palette, mean, 2 * (tally >> 16 * CHANNELS) > 1U << 2 * grain);
}

void texels_coarsen(uint8_t *frame, int coarsest, Palette *palette) {
    uint64_t tallies[TEXTURE_SIDE][TEXTURE_SIDE], own[PALETTE_SIZE];
    for (int i = 0; i < PALETTE_SIZE; i++)
        own[i] = tally_of(palette, i);
    for (int i = 0; i < TEXTURE_BYTES; i++)
        tallies[i / TEXTURE_SIDE][i % TEXTURE_SIDE] = own[frame[i]];

    /* Each grain's tallies replace the first quarter of the last one's. */
    for (int grain = 1; grain <= coarsest; grain++)
        for (int x = 0, side = 1 << grain; x < TEXTURE_SIDE / side; x++) {
            uint8_t *column = frame + grain * TEXTURE_BYTES + x * side * TEXTURE_SIDE;
            for (int y = 0; y < TEXTURE_SIDE / side; y++) {
                tallies[x][y] = tallies[2 * x][2 * y] + tallies[2 * x][2 * y + 1] +
                                tallies[2 * x + 1][2 * y] + tallies[2 * x + 1][2 * y + 1];
                memset(column + y * side, pick_mean(palette, tallies[x][y], grain), side);
            }
            for (int i = 1; i < side; i++)
                memcpy(column + i * TEXTURE_SIDE, column, TEXTURE_SIDE);
        }
}

Colour shade_colour(Colour colour, bool glows, Colour fog, int level) {
    if (glows)
        return OPAQUE(colour);
    if (level <= FULL_LIGHT)
        return colour_mix(fog, colour, level * 256 / FULL_LIGHT);

    /* Past full light it warms, as under a flame. */
    const int more = level - FULL_LIGHT, red = channel_of(colour, 2), green = channel_of(colour, 1),
              blue = channel_of(colour, 0);
    return OPAQUE((uint32_t)(int_min(255, red + (red + 56) * more / 34) << 16 |
                             int_min(255, green + (green + 30) * more / 46) << 8 |
                             int_min(255, blue + blue * more / 256)));
}

void shades_fill(Shades *shades, const Palette *palette, Colour fog) {
    for (int level = 0; level < LIGHT_LEVELS; level++)
        for (int i = palette->first; i < palette->count; i++)
            shades->levels[level][i] = shade_colour(palette->colours[i], palette->glows[i], fog, level);
}
