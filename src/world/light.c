#include "world/light.h"

#include "world/stages.h"

/* In quarters. Light also reaches a cell whose middle is hidden but one of whose corners is not. */
static int share_in_view(const World *world, Point lamp, Cell cell) {
    enum { INSET = FIXED_ONE * 3 / 8 };
    int seen = 0;
    for (int corner = 0; corner < 4; corner++)
        seen += world_sees(
            world, (Openings){0}, lamp,
            point_add(cell_centre(cell), (Point){corner & 1 ? INSET : -INSET, corner & 2 ? INSET : -INSET}));
    return seen;
}

static int light_from(const World *world, const WorldThing *lamp, Cell cell) {
    const Fixed radius = lamp->source->radius * FIXED_ONE, reach = radius + FIXED_ONE;
    const Fixed distance = point_length(point_subtract(cell_centre(cell), cell_centre(lamp->cell)));
    if (distance > radius)
        return 0;
    return (int)((int64_t)FULL_LAMPLIGHT * (reach - distance) / reach) *
           share_in_view(world, cell_centre(lamp->cell), cell) / 4;
}

static void shine(World *world, const WorldThing *lamp) {
    const Rect pool = rect_overlap(rect_around(lamp->cell, lamp->source->radius), world_bounds(world));
    RECT_EACH(cell, pool) {
        Tile *tile = tile_to_change(world, cell);
        if (tile->terrain != TERRAIN_SOLID && tile->lamplight < FULL_LAMPLIGHT)
            tile->lamplight =
                (uint8_t)int_min(FULL_LAMPLIGHT, tile->lamplight + light_from(world, lamp, cell));
    }
}

void compile_light(World *world) {
    ARRAY_EACH(const int, lamp, world->lamps) {
        const WorldThing *thing = &world->things.items[*lamp];
        world->widest_lamp = int_max(world->widest_lamp, thing->source->radius);
        if (thing->placed)
            shine(world, thing);
    }
}

/* Of the lamps that are out, or of those that burn. */
static int sum_lamps(const World *world, Openings openings, Cell cell, bool are_out) {
    const Rect near = rect_overlap(rect_around(cell, world->widest_lamp), world_bounds(world));
    int sum = 0;
    RECT_EACH(place, near)
        WORLD_EACH_THING(thing, world, place)
            if (thing_is(thing, IS_LIGHT) && lamp_is_out(openings, thing) == are_out && sum < FULL_LAMPLIGHT)
                sum += light_from(world, thing, cell);
    return int_min(sum, FULL_LAMPLIGHT);
}

int world_lamplight(const World *world, Openings openings, Cell cell) {
    const int usual = world_tile(world, cell)->lamplight;
    if (!usual || !openings.lamps_out || !sum_lamps(world, openings, cell, true))
        return usual;
    return sum_lamps(world, openings, cell, false);
}
