/* A slow and obvious renderer. Each pixel casts a ray of its own at every box in the world, and is lit by the
 * formulas alone. It shares with the real one only the textures and the list of props. */
#pragma once

#include "render/render.h"

/* The frame is the caller's, with no spare rows. The eye must not be in cover. */
void reference_draw(const Scenery *scenery, const State *state, View view, Frame frame);
