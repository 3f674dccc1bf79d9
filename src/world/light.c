/* The light map: pools around lamps that stop at walls and doors. */
#include "world/sight.h"
#include "world/stages.h"

enum { FULL_LAMPLIGHT = 100 };

/* Light also reaches a cell whose middle is hidden but one of whose corners is not. */
static int share_in_view(const World *world, Point lamp, Cell cell) {
    enum { INSET = FIXED_ONE * 3 / 8 };
    int seen = 0;
    for (int corner = 0; corner < 4; corner++)
        seen += world_sees(
            world, (Openings){0}, lamp,
            point_add(cell_centre(cell), (Point){corner & 1 ? INSET : -INSET, corner & 2 ? INSET : -INSET}));
    return seen;
}

static void shine(World *world, Cell source, int radius) {
    const Rect pool = rect_overlap(rect_around(source, radius), world_bounds(world));
    const Fixed reach = radius * FIXED_ONE + FIXED_ONE;
    RECT_EACH(cell, pool) {
        Tile *tile = tile_to_change(world, cell);
        const Fixed distance = point_length(point_subtract(cell_centre(cell), cell_centre(source)));
        if (tile->terrain == TERRAIN_SOLID || tile->lamplight == FULL_LAMPLIGHT ||
            distance > radius * FIXED_ONE)
            continue;
        const int strength = (int)((int64_t)FULL_LAMPLIGHT * (reach - distance) / reach) *
                             share_in_view(world, cell_centre(source), cell) / 4;
        tile->lamplight = (uint8_t)int_min(FULL_LAMPLIGHT, tile->lamplight + strength);
    }
}

/* The mean of the cells that meet at a corner with no wall between them. */
static uint8_t corner_light(const World *world, Cell cell, Side across, Side down) {
    const Cell beside = cell_step(cell, across), below = cell_step(cell, down);
    const Openings shut = {0};
    const bool by_side = world_sees_across(world, shut, cell, across),
               by_end = world_sees_across(world, shut, cell, down);
    const bool side_joins = world_sees_across(world, shut, beside, down),
               end_joins = world_sees_across(world, shut, below, across);
    const bool has_diagonal = (by_side && side_joins) || (by_end && end_joins),
               has_beside = by_side || (has_diagonal && side_joins),
               has_below = by_end || (has_diagonal && end_joins);
    const int sum = world_tile(world, cell)->lamplight + has_beside * world_tile(world, beside)->lamplight +
                    has_below * world_tile(world, below)->lamplight +
                    has_diagonal * world_tile(world, cell_step(beside, down))->lamplight;
    return (uint8_t)(sum / (1 + has_beside + has_below + has_diagonal));
}

static bool is_lamp(const WorldThing *thing) {
    return thing_is(thing, IS_LIGHT) && thing->placed;
}

void compile_light(World *world) {
    ARRAY_EACH(const WorldThing, thing, world->things)
        if (is_lamp(thing))
            shine(world, thing->cell, thing->source->radius);
    bool *done = NEW(bool, world_tile_count(world));
    ARRAY_EACH(const WorldThing, thing, world->things) {
        const Rect pool = is_lamp(thing) ? rect_overlap(rect_around(thing->cell, thing->source->radius + 1),
                                                        world_bounds(world))
                                         : (Rect){0};
        RECT_EACH(cell, pool) {
            if (done[world_index(world, cell)])
                continue;
            done[world_index(world, cell)] = true;
            for (int corner = 0; corner < 4; corner++)
                tile_to_change(world, cell)->corners[corner] =
                    corner_light(world, cell, corner & 1 ? EAST : WEST, corner & 2 ? SOUTH : NORTH);
        }
    }
    free(done);
}
