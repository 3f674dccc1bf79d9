/* Lit texels along a straight line over the floor and under a ceiling. Private to the renderer. */
#pragma once

#include "render/scene.h"

/* Positions are in texels, with 16 bits of fraction. */
enum {
    FRACTION_BITS = 16,
    TEXEL_SPAN = 1 << FRACTION_BITS,
    CELL_BITS = FRACTION_BITS + TEXEL_BITS,
    CELL_SPAN = 1 << CELL_BITS,
};

typedef struct {
    int64_t u, v, du, dv;
} Walk;

typedef struct {
    bool has_floor;
    int ceiling;    /* its storeys, or 0 for none */
    bool has_holes; /* under any other ceiling, a sample is 0 */
    int grain;
    float left; /* of a room's light */
} Sampling;

/* A pixel covers `scale` cells across, and more from near to far. The grain goes by the area of that. A high
 * ceiling is in the gloom, and does with less. */
static inline int plane_grain(double scale, double depth, int row, int height) {
    const double texels = TEXTURE_BYTES * scale * depth / (row + 0.5) * (height > 1 ? 4 : 1);
    return (texels > 1.6) + (texels > 6.4) + (texels > 25) + (texels > 100);
}

/* Into the scratch's samples: the floor first, if there is one. It may write a few too many. */
void sample_planes(const Scene *scene, const Sampling *sampling, const Walk *walk, int count,
                   Scratch *scratch);
