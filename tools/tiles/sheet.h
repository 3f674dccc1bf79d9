/* A contact sheet of everything in a pack. */
#pragma once

#include "tiles/pack.h"

/* From the top: the tile sheets in grey, then for each palette set its colours and every frame of every
 * picture. */
Image contact_sheet(const Pack *pack);
