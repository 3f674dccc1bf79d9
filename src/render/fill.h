/* The innermost loops. The renderer describes what to draw, and a fill writes the pixels; every fill gives
 * the same ones. */
#pragma once

#include "render/quick.h"
#include "tiles/image.h"

enum {
    LANES = 8,        /* columns in a strip */
    STEP_BITS = 20,   /* of fraction, in a position down an upright picture */
    MOST_CHOICES = 4, /* rows of texels that one row of pixels can be picked from */
};

typedef enum {
    MANNER_SOLID,
    MANNER_CLEAR, /* a colour of 0 leaves the pixel alone */
    MANNER_FAINT, /* likewise, and any other is mixed half and half */
} Manner;

/* Lit texels, one for each lane. The rest is room for the last lanes to be written too widely. */
typedef struct {
    alignas(32) Colour lanes[2 * LANES];
} TexelRow;

/* Some rows of eight columns of something upright. A lane's position, less its fraction, numbers the row of
 * texels that it shows. It is at least `least`, and at most `spread` more, which is less than MOST_CHOICES -
 * 1 rows. */
typedef struct {
    Colour *pixels; /* of row 0 */
    ptrdiff_t stride;
    int first, end;                /* rows */
    int first_whole, end_whole;    /* those in which every lane shows */
    const int32_t *tops, *bottoms; /* the rows of each lane */
    const TexelRow *texels;
    const int32_t *half_steps; /* of each lane: its position grows by two of these a row */
    int32_t origin, halves;    /* at the first row it is that many half steps from the origin */
    int32_t least, least_step;
    int32_t spread;
    Manner manner;
    ptrdiff_t ahead; /* to pixels that are wanted soon; 0 where asking early costs more than it saves */
} Stripe;

/* A stretch of floor or ceiling, and perhaps of its mirror. Pixel i shows sample (a + i * da >> 16) +
 * (b + i * db >> 16): one more for each texel edge that it has crossed. Eight pixels span at most eight. */
typedef struct {
    Colour *pixels[2];  /* the second may be nullptr */
    ptrdiff_t ahead[2]; /* from each to the row that is likely to be next */
    const Colour *samples[2];
    int count; /* a multiple of LANES */
    uint32_t a, da, b, db;
} Spread;

typedef struct {
    void (*stripe)(const Stripe *stripe);
    /* Two solid stripes side by side, in the same whole rows. Each row is then one whole cache line. */
    void (*twins)(const Stripe *left, const Stripe *right);
    void (*spread)(const Spread *spread);
    /* Copies the colours that are not 0. `count` is a multiple of LANES. */
    void (*cover)(Colour *pixels, const Colour *front, int count);
    /* Mixes an eighth of a colour in. It reads, and writes back, up to LANES pixels more. */
    void (*tint)(Colour *pixels, int count, Colour colour);
} Fill;

extern const Fill PORTABLE_FILL;
/* nullptr if this processor has none. */
const Fill *vector_fill(void);

/* Of each byte, rounding up. */
static inline Colour colour_average(Colour a, Colour b) {
    return (a | b) - ((a ^ b) >> 1 & 0x7F7F7F7FU);
}

static inline Colour colour_tinted(Colour back, Colour tint) {
    return colour_average(back, colour_average(back, colour_average(back, tint)));
}

static inline Colour colour_over(Colour back, Colour front, Manner manner) {
    if (manner == MANNER_SOLID)
        return front;
    return !front ? back : manner == MANNER_FAINT ? colour_average(back, front) : front;
}
