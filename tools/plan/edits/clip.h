/* The clipboard holds a small level. Its first line says what was copied. */
#pragma once

#include "plan/edits/edits.h"

typedef enum {
    CLIP_CELLS, /* one room, which is the cells */
    CLIP_ITEMS, /* one room, which only measures where they stand; its start is the cell that the pointer
                   holds */
    CLIP_ROOMS, /* pinned */
    CLIP_KIND_COUNT,
} ClipKind;

extern const char *const CLIP_HEADINGS[CLIP_KIND_COUNT];

/* A way to carry a place (transfer.h), whose context is the number that each room has in the other level. */
bool clip_carry_with_room(Place *place, const void *rooms);
