/* What stands in the world at one moment, as flat pictures that will face the eye. Private to the renderer.
 */
#pragma once

#include <math.h>

#include "render/scenery.h"

typedef struct {
    double x, y;
} Vector;

typedef struct {
    Figure figure;
    int frame;
    Vector at;
    double lift;   /* of its foot above the floor, in cells */
    bool is_actor; /* it stays solid, however near it comes */
    bool is_faint;
    bool is_fringe; /* cover that the eye is inside */
} Prop;

typedef ARRAY(Prop) Props;

/* Replaces the list. It leaves out much of what is behind the eye. Of two on one spot, the later is in front.
 */
void props_gather(const Scenery *scenery, const State *state, View view, Props *props);

static inline Vector blend_points(Point from, Point to, double blend) {
    return (Vector){(from.x + (to.x - from.x) * blend) / FIXED_ONE,
                    (from.y + (to.y - from.y) * blend) / FIXED_ONE};
}

/* In radians. */
static inline double blend_headings(const Body *body, double blend) {
    return angle_radians(body->last_heading) +
           angle_between(body->last_heading, body->heading) * blend * 2 * M_PI / ANGLE_TURN;
}

static inline int animation_frame(const State *state) {
    enum { TICKS_A_FRAME = 9 };
    return state->tick / TICKS_A_FRAME;
}
