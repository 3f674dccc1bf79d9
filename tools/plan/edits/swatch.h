/* A rectangle of cells with their ground and edges, lifted out of any room. */
#pragma once

#include "level/change.h"
#include "plan/edits/motion.h"

enum { NO_GROUND = 0xFF /* outside any room: laying it changes nothing */ };

typedef struct {
    uint8_t terrain;
    uint8_t edges[SIDE_COUNT]; /* EDGE_WALL only for a thin wall, not for the side of a solid cell */
} SwatchCell;

typedef struct {
    int width, height;
    SwatchCell *cells;
} Swatch;

Swatch swatch_create(int width, int height, int terrain);
void swatch_free(Swatch *swatch);
/* In both, `corner` is where the swatch's top left is among the room's cells. The room's rim is a thin wall
 * where it runs through the swatch. */
void swatch_lift(Swatch *swatch, const Room *room, Cell corner);
void swatch_lay(const Swatch *swatch, Room *room, Cell corner);
void swatch_turn(Swatch *swatch, Turn turn);
/* Makes it the whole of a room that has no plan yet. The thin walls on its rim are listed as edges. */
void swatch_make_room(const Swatch *swatch, Room *room);

static inline Rect swatch_bounds(const Swatch *swatch) {
    return (Rect){0, 0, swatch->width, swatch->height};
}

static inline SwatchCell *swatch_at(const Swatch *swatch, Cell cell) {
    return &swatch->cells[cell.y * swatch->width + cell.x];
}

static inline bool swatch_is_floor(const Swatch *swatch, Cell cell) {
    return rect_has(swatch_bounds(swatch), cell) && swatch_at(swatch, cell)->terrain != TERRAIN_SOLID &&
           swatch_at(swatch, cell)->terrain != NO_GROUND;
}
