/* A slow and obvious renderer. Each pixel casts a ray of its own, in three dimensions, at every block in the
 * world, and asks each guard's own test whether it sees that spot. It shares with the real one the blocks, the
 * textures, the lamplight of each cell and the list of props. */
#pragma once

#include "render/render.h"

/* The frame is the caller's. The eye must not be in cover, and the lighting must have followed the state. */
void reference_draw(const Scenery *scenery, const State *state, View view, Frame frame);
