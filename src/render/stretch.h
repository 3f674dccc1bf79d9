/* Straight lines on the floor, near a guard. Private to the renderer. */
#pragma once

#include <math.h>

#include "render/scene.h"

typedef struct {
    double first, end;
} Stretch;

/* A straight line, from the guard's place: at t it is at start + t * way. */
typedef struct {
    Vector start, way;
} Track;

static inline Vector track_at(Track track, double t) {
    return (Vector){track.start.x + t * track.way.x, track.start.y + t * track.way.y};
}
