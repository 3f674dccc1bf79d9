#include "formats/ink.h"

#include <math.h>

/* In steps of a channel, which has 32. */
enum { BRIGHTEST = 31, LEAST_CHROMA = 7, LEAST_CONTRAST = 8 };

typedef struct {
    int red, green, blue;
} Channels;

static Channels channels_of(int shade) {
    return (Channels){shade >> 10, shade >> 5 & BRIGHTEST, shade & BRIGHTEST};
}

static int shade_of(Colour colour) {
    return (int)((colour >> 9 & 0x7C00) | (colour >> 6 & 0x3E0) | (colour >> 3 & 0x1F));
}

static int brightness(int shade) {
    const Channels own = channels_of(shade);
    return (own.red * 77 + own.green * 150 + own.blue * 29 + 128) >> 8;
}

static int chroma(int shade) {
    const Channels own = channels_of(shade);
    return int_max(own.red, int_max(own.green, own.blue)) - int_min(own.red, int_min(own.green, own.blue));
}

int shade_contrast(int first, int second) {
    const Channels a = channels_of(first), b = channels_of(second);
    return int_max(abs(a.red - b.red), int_max(abs(a.green - b.green), abs(a.blue - b.blue)));
}

int shade_hue(int shade) {
    const Channels own = channels_of(shade);
    const double turn = atan2(sqrt(3) * (own.green - own.blue), 2 * own.red - own.green - own.blue);
    return (int)(turn * 180 / M_PI + 360) % 360;
}

static Colour colour_at(const Image *image, int index) {
    return image->indices ? image->palette[image->indices[index]] : image->colours[index];
}

/* White, unless nothing would show on that. */
static Colour page_under(const Image *image) {
    for (int i = 0; i < image->width * image->height; i++) {
        const Colour colour = colour_at(image, i);
        if (colour >> 24 >= 128 && brightness(shade_of(colour)) < BRIGHTEST * 3 / 4)
            return OPAQUE(0xFFFFFFU);
    }
    return OPAQUE(0U);
}

static void find_mains(Ink *ink) {
    enum { LEAST_SHARE = 100 /* one pixel in so many */ };
    for (; ink->main_count < MAIN_SHADES; ink->main_count++) {
        int best = NONE, most = ink->width * ink->height / LEAST_SHARE;
        for (int shade = 0; shade < SHADES; shade++) {
            bool is_new = ink->counts[shade] > most;
            for (int i = 0; is_new && i < ink->main_count; i++)
                is_new = shade_contrast(shade, ink->mains[i]) >= LEAST_CONTRAST;
            if (is_new) {
                best = shade;
                most = ink->counts[shade];
            }
        }
        if (best == NONE)
            return;
        int at = ink->main_count;
        for (; at && brightness(ink->mains[at - 1]) > brightness(best); at--)
            ink->mains[at] = ink->mains[at - 1];
        ink->mains[at] = best;
    }
}

Ink ink_create(const Image *image) {
    const int size = image->width * image->height;
    const Colour page = page_under(image);
    Ink ink = {.width = image->width,
               .height = image->height,
               .shades = NEW(uint16_t, size),
               .counts = NEW(int, SHADES),
               .kinds = NEW(uint8_t, size)};
    for (int i = 0; i < size; i++) {
        const Colour colour = colour_at(image, i);
        const int alpha = (int)(colour >> 24);
        ink.shades[i] = (uint16_t)shade_of(alpha == 0xFF ? colour : colour_mix(page, colour, alpha));
        ink.counts[ink.shades[i]]++;
    }
    find_mains(&ink);
    return ink;
}

void ink_free(Ink *ink) {
    free(ink->shades);
    free(ink->counts);
    free(ink->kinds);
}

/* Otsu's method: the split that sets the two sides' means farthest apart, weighted by their sizes. The
 * threshold lies halfway between those means. */
static double dark_threshold(const Ink *ink) {
    double counts[BRIGHTEST + 1] = {}, all = 0, all_light = 0, dark = 0, dark_light = 0, best = 0,
                              threshold = 0;
    for (int shade = 0; shade < SHADES; shade++) {
        const int level = chroma(shade) < LEAST_CHROMA ? brightness(shade) : BRIGHTEST;
        counts[level] += ink->counts[shade];
        all += ink->counts[shade];
        all_light += (double)level * ink->counts[shade];
    }
    for (int level = 0; level < BRIGHTEST; level++) {
        dark += counts[level];
        dark_light += level * counts[level];
        if (dark == 0 || dark == all)
            continue;
        const double below = dark_light / dark, above = (all_light - dark_light) / (all - dark);
        const double spread = dark * (all - dark) * (above - below) * (above - below);
        if (spread > best) {
            best = spread;
            threshold = (below + above) / 2;
        }
    }
    return threshold;
}

static void sort_greys(const Ink *ink, bool is_dark, uint8_t kinds[SHADES]) {
    const double threshold = is_dark ? dark_threshold(ink) : BRIGHTEST / 2.0;
    for (int shade = 0; shade < SHADES; shade++) {
        kinds[shade] = (brightness(shade) < threshold) == is_dark ? PIXEL_INK : PIXEL_FLOOR;
        if (chroma(shade) >= LEAST_CHROMA)
            kinds[shade] = PIXEL_COLOURED;
    }
}

static void sort_by_nearness(const Ink *ink, int wall, uint8_t kinds[SHADES]) {
    int reach = BRIGHTEST;
    for (int i = 0; i < ink->main_count; i++)
        if (ink->mains[i] != wall)
            reach = int_min(reach, shade_contrast(wall, ink->mains[i]));
    for (int shade = 0; shade < SHADES; shade++) {
        kinds[shade] = chroma(shade) >= LEAST_CHROMA ? PIXEL_COLOURED : PIXEL_FLOOR;
        if (2 * shade_contrast(shade, wall) < reach)
            kinds[shade] = PIXEL_INK;
    }
}

bool ink_guess(Ink *ink, int guess) {
    uint8_t kinds[SHADES];
    if (guess > ink->main_count + 1)
        return false;
    if (guess && guess <= ink->main_count)
        sort_by_nearness(ink, ink->mains[guess - 1], kinds);
    else
        sort_greys(ink, !guess, kinds);
    for (int i = 0; i < ink->width * ink->height; i++)
        ink->kinds[i] = kinds[ink->shades[i]];
    return true;
}
