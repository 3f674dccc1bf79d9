#include "world/sight.h"

bool world_is_clear_across(const World *world, Openings openings, EdgeTrait trait, Cell cell, Side side) {
    if (!edge_is(world_edge_kind(world, cell, side), trait) ||
        terrain_is(world_ground(world, openings, cell_step(cell, side)), GROUND_OPAQUE))
        return false;
    const int door = world_door_at(world, cell, side);
    return door == NONE || (openings.doors && openings.doors[door] > DOOR_WIDE_OPEN / 2);
}

bool world_sees_across(const World *world, Openings openings, Cell cell, Side side) {
    return world_is_clear_across(world, openings, EDGE_SEEN, cell, side);
}

bool world_is_clear(const World *world, Openings openings, EdgeTrait trait, Point from, Point to) {
    const Point span = point_subtract(to, from);
    const Side across = span.x < 0 ? WEST : EAST, down = span.y < 0 ? NORTH : SOUTH;
    const Cell last = point_cell(to);
    for (Cell cell = point_cell(from); !cell_equal(cell, last);) {
        /* Which edge comes first, compared without dividing. */
        const int64_t to_column =
                          llabs((int64_t)(cell.x + (across == EAST)) * FIXED_ONE - from.x) * abs(span.y),
                      to_row = llabs((int64_t)(cell.y + (down == SOUTH)) * FIXED_ONE - from.y) * abs(span.x);
        const bool diagonal = cell.x != last.x && cell.y != last.y;
        const Side side = (diagonal ? to_column < to_row : cell.x != last.x) ? across : down;
        /* Through a corner, both ways round must be clear. */
        if (diagonal && to_column == to_row &&
            !(world_is_clear_across(world, openings, trait, cell, across) &&
              world_is_clear_across(world, openings, trait, cell_step(cell, across), down)))
            return false;
        if (!world_is_clear_across(world, openings, trait, cell, side))
            return false;
        cell = cell_step(cell, side);
    }
    return true;
}
