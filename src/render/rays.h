/* The DDA: what one ray crosses. Private to the renderer. */
#pragma once

#include <math.h>

#include "render/scene.h"

enum { CROSSING_LIMIT = 96 };

typedef struct {
    Vector way;
    double deepest; /* where it ended */
    int count;      /* at least 1 */
    Crossing crossings[CROSSING_LIMIT];
} Ray;

/* Follows `ray->way` from the eye, until nothing more could be seen. */
void ray_cast(const Scene *scene, Ray *ray);

static inline double crossing_depth(const Crossing *crossing, Vector way) {
    const double depth = fabs(crossing->gap / (side_is_across(crossing->side) ? way.x : way.y));
    return depth > NEAREST_DEPTH ? (depth < FARTHEST_DEPTH ? depth : FARTHEST_DEPTH) : NEAREST_DEPTH;
}

/* How far a door has slid, in cells. */
static inline double door_slide(const Scene *scene, int door) {
    return scene->state->door_open[door] * (1 - 2 * HALF_WALL) / DOOR_WIDE_OPEN;
}
