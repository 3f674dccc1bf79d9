/* Finds the maze on its page, without the margin and any captions in it. */
#pragma once

#include "formats/mosaic.h"

/* Within its rim, if it has one. Otherwise blocks keep the whole page, and lines all that they reach. */
Rect crop_find(const Mosaic *mosaic);
