#include "plan/edits/swatch.h"

Swatch swatch_create(int width, int height, int terrain) {
    const Swatch swatch = {width, height, NEW(SwatchCell, width * height)};
    for (int i = 0; i < width * height; i++)
        swatch.cells[i] = (SwatchCell){(uint8_t)terrain, {EDGE_OPEN, EDGE_OPEN, EDGE_OPEN, EDGE_OPEN}};
    return swatch;
}

void swatch_free(Swatch *swatch) {
    free(swatch->cells);
    *swatch = (Swatch){};
}

static Cell less(Cell cell, Cell corner) {
    return (Cell){cell.x - corner.x, cell.y - corner.y};
}

/* The room's cells that the swatch covers. */
static Rect covered(const Swatch *swatch, const Room *room, Cell corner) {
    return rect_overlap(plan_bounds(&room->plan), (Rect){corner.x, corner.y, swatch->width, swatch->height});
}

static void set_edge(Swatch *swatch, Cell cell, Side side, EdgeKind kind) {
    if (rect_has(swatch_bounds(swatch), cell))
        swatch_at(swatch, cell)->edges[side] = (uint8_t)kind;
    if (rect_has(swatch_bounds(swatch), cell_step(cell, side)))
        swatch_at(swatch, cell_step(cell, side))->edges[side_opposite(side)] = (uint8_t)kind;
}

void swatch_lift(Swatch *swatch, const Room *room, Cell corner) {
    const Plan *plan = &room->plan;
    const Rect area = covered(swatch, room, corner);
    if (!area.width)
        return;
    uint8_t *terrain = room_terrain(room);
    RECT_EACH(cell, area) {
        SwatchCell *own = swatch_at(swatch, less(cell, corner));
        own->terrain = plan_is_floor(plan, cell) ? terrain[cell.y * plan->width + cell.x] : TERRAIN_SOLID;
        SIDE_EACH(side) {
            const Cell beyond = cell_step(cell, side);
            const bool is_rim =
                !rect_has(plan_bounds(plan), beyond) && rect_has(swatch_bounds(swatch), less(beyond, corner));
            if (own->terrain && own->edges[side] == EDGE_OPEN && !plan_is_open(plan, cell, side) &&
                (is_rim || plan_is_floor(plan, beyond)))
                set_edge(swatch, less(cell, corner), side, EDGE_WALL);
        }
    }
    free(terrain);

    ARRAY_EACH(const Fence, fence, room->fences) {
        const Rect fenced = rect_overlap(fence->area, rect_grow(area, 1));
        RECT_EACH(cell, fenced)
            set_edge(swatch, less(cell, corner), fence->side, fence->kind);
    }
}

/* An edge within the swatch is laid once, from its first floor cell. */
static void lay_edges(const Swatch *swatch, Room *room, Cell corner, Cell cell, bool lists_walls) {
    const Cell own = less(cell, corner);
    SIDE_EACH(side) {
        const EdgeKind kind = (EdgeKind)swatch_at(swatch, own)->edges[side];
        const Cell beyond = cell_step(cell, side);
        const bool is_repeat = (side == NORTH || side == WEST) &&
                               swatch_is_floor(swatch, cell_step(own, side)) &&
                               rect_has(plan_bounds(&room->plan), beyond);
        if (is_repeat)
            continue;
        const bool is_listed = kind != EDGE_OPEN && (kind != EDGE_WALL || lists_walls);
        plan_set_open(&room->plan, cell, side, kind == EDGE_OPEN || is_listed);
        if (is_listed)
            room_add_fence(room, cell, side, kind);
    }
}

static void lay(const Swatch *swatch, Room *room, Cell corner, bool lists_walls) {
    const Rect area = covered(swatch, room, corner);
    Plan *plan = &room->plan;
    Plan before = plan_copy(plan);
    uint8_t *terrain = room_terrain(room);
    RECT_EACH(cell, area) {
        const int ground = swatch_at(swatch, less(cell, corner))->terrain;
        if (ground == NO_GROUND)
            continue;
        (ground == TERRAIN_SOLID ? plan_fill : plan_dig)(plan, cell);
        terrain[cell.y * plan->width + cell.x] = (uint8_t)(ground == TERRAIN_SOLID ? TERRAIN_FLOOR : ground);
        for (Side side = NORTH; room->fences.count && side < SIDE_COUNT; side++) {
            room_clear_fence(room, cell, side);
            room_clear_fence(room, cell_step(cell, side), side_opposite(side));
        }
    }
    RECT_EACH(cell, area)
        if (swatch_is_floor(swatch, less(cell, corner)))
            lay_edges(swatch, room, corner, cell, lists_walls);

    plan_settle(plan);
    room->drawn |= memcmp(before.cells, plan->cells, (size_t)plan->width * plan->height) != 0;
    room_set_terrain(room, terrain);
    free(terrain);
    plan_free(&before);
}

void swatch_lay(const Swatch *swatch, Room *room, Cell corner) {
    if (covered(swatch, room, corner).width)
        lay(swatch, room, corner, false);
}

void swatch_turn(Swatch *swatch, Turn turn) {
    const Motion motion = {swatch_bounds(swatch), .turn = turn};
    const Swatch turned = swatch_create(motion_target(motion).width, motion_target(motion).height, NO_GROUND);
    RECT_EACH(cell, motion.from) {
        SwatchCell *to = swatch_at(&turned, motion_cell(motion, cell));
        to->terrain = swatch_at(swatch, cell)->terrain;
        SIDE_EACH(side)
            to->edges[motion_side(motion, side)] = swatch_at(swatch, cell)->edges[side];
    }
    swatch_free(swatch);
    *swatch = turned;
}

/* Rows cannot hold a cell whose only way out leads off them. Then every thin wall is listed instead. */
void swatch_make_room(const Swatch *swatch, Room *room) {
    bool is_whole = true;
    room->plan = plan_solid(swatch->width, swatch->height);
    lay(swatch, room, (Cell){0, 0}, false);
    RECT_EACH(cell, swatch_bounds(swatch))
        is_whole &= plan_is_floor(&room->plan, cell) || !swatch_is_floor(swatch, cell);
    if (!is_whole)
        lay(swatch, room, (Cell){0, 0}, true);

    room->drawn = true;
    RECT_EACH(cell, swatch_bounds(swatch))
        SIDE_EACH(side)
            if (swatch_is_floor(swatch, cell) && swatch_at(swatch, cell)->edges[side] == EDGE_WALL &&
                !rect_has(swatch_bounds(swatch), cell_step(cell, side)))
                room_add_fence(room, cell, side, EDGE_WALL);
}
