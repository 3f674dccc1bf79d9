/* What stands in the world at one moment, as flat pictures that will face the eye. Private to the renderer.
 */
#pragma once

#include "render/scenery.h"

typedef struct {
    double x, y;
} Vector;

typedef struct {
    Figure figure;
    int frame;
    Vector at;
    double lift;    /* of its foot above the floor, in cells */
    bool is_fringe; /* cover that the eye is inside */
} Prop;

typedef ARRAY(Prop) Props;

/* Replaces the list. It leaves out much of what is behind the eye. Of two on one spot, the later is in front.
 */
void props_gather(const Scenery *scenery, const State *state, View view, Props *props);

static inline int animation_frame(const State *state) {
    enum { TICKS_A_FRAME = 9 };
    return state->tick / TICKS_A_FRAME;
}
