/* The innermost loops. The renderer describes what to draw, and a fill writes the pixels; every fill gives
 * the same ones. */
#pragma once

#include "tiles/image.h"

enum {
    LANES = 8,        /* columns in a strip, and rows in a band */
    HALF_TEXELS = 32, /* from the horizon to a wall's top or foot */
    STEP_BITS = 20,
    MOST_CHOICES = 4, /* texels that the lanes of a row can be picked from by blends */
};

/* The wall in eight columns. The eye is at half height, so row r above the horizon and row r below it both
 * show the texel (2r + 1) * step from the middle. */
typedef struct {
    _Alignas(64) Colour texels[HALF_TEXELS + MOST_CHOICES][2][LANES]; /* lit; above, then below */
    uint32_t steps[LANES];
    int32_t heights[LANES]; /* in rows from the horizon */
} Strip;

/* Apart from the strips, so that a band can pass over them without touching their memory. */
typedef struct {
    uint32_t least_step, most_step;
    int32_t shortest, tallest;
} StripRange;

/* Eight rows above the horizon, and their mirror below. */
typedef struct {
    Colour *above, *below; /* the rows nearest to the horizon */
    ptrdiff_t stride;
    int first_row; /* counted from the horizon */
} Band;

/* A stretch of ceiling and floor whose texels are larger than pixels. Pixel i shows sample (a + i * da >> 16)
 * + (b + i * db >> 16): one more for each texel edge that it has crossed. */
typedef struct {
    Colour *above, *below;
    int count; /* a multiple of LANES */
    const Colour *ceiling, *floor;
    uint32_t a, da, b, db;
} Spread;

/* Of da + db, so that eight pixels never span more than eight samples. */
enum { SPREAD_STEP_LIMIT = 65536 * 6 / 7 };

typedef struct {
    void (*walls)(const Band *band, const Strip *strips, const StripRange *ranges, int count);
    void (*spread)(const Spread *spread);
    /* pixels = front where that is not 0, else back. `count` is a multiple of LANES. */
    void (*cover)(Colour *pixels, const Colour *front, const Colour *back, int count);
} Fill;

extern const Fill PORTABLE_FILL;
/* NULL if this processor has none. */
const Fill *vector_fill(void);
