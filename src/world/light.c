#include "world/light.h"

#include "world/stages.h"

/* In quarters. Light also reaches a cell whose middle is hidden but one of whose corners is not. */
static int share_in_view(const World *world, Point lamp, Cell cell) {
    enum { INSET = FIXED_ONE * 3 / 8 };
    int seen = 0;
    for (int corner = 0; corner < 4; corner++)
        seen += world_sees(
            world, (Openings){}, lamp,
            point_add(cell_centre(cell), (Point){corner & 1 ? INSET : -INSET, corner & 2 ? INSET : -INSET}));
    return seen;
}

/* With nothing in the way. */
static int full_light_from(const WorldThing *lamp, Cell cell) {
    const Fixed radius = lamp->source->radius * FIXED_ONE, reach = radius + FIXED_ONE;
    const Fixed distance = point_length(point_subtract(cell_centre(cell), cell_centre(lamp->cell)));
    return distance > radius ? 0 : (int)((int64_t)FULL_LAMPLIGHT * (reach - distance) / reach);
}

static int light_from(const World *world, const WorldThing *lamp, Cell cell) {
    const int full = full_light_from(lamp, cell);
    return full ? full * share_in_view(world, cell_centre(lamp->cell), cell) / 4 : 0;
}

/* Most cells need no lines of sight. A line from a lamp crosses the grid as a *staircase*: steps to two sides
 * only, each away from the lamp. If every staircase to a cell is clear, so is every line to it, and if none
 * is, no line is. A cell's view follows from those of its two neighbours that are nearer the lamp. */
typedef enum { VIEW_NONE, VIEW_UNSURE, VIEW_WHOLE } View;

typedef struct {
    World *world;
    uint8_t *clear_sides;  /* for each tile, a bit for each side and SIDES_KNOWN */
    uint8_t *views;        /* of one row of a quarter */
    int nearest, farthest; /* the cells that this pass lights, in rows or columns from their lamp */
} Lighting;

enum { SIDES_KNOWN = 1 << SIDE_COUNT };

static inline View view_past(Lighting *lighting, View view, Cell cell, Side side) {
    if (view == VIEW_NONE)
        return view;
    uint8_t *sides = &lighting->clear_sides[world_index(lighting->world, cell)];
    if (!*sides) {
        *sides = SIDES_KNOWN;
        SIDE_EACH(each)
            *sides |= world_sees_across(lighting->world, (Openings){}, cell, each) << each;
    }
    return *sides >> side & 1 ? view : VIEW_NONE;
}

static void add_light(World *world, const WorldThing *lamp, Cell cell, View view) {
    Tile *tile = tile_to_change(world, cell);
    if (tile->terrain == TERRAIN_SOLID || tile->lamplight >= FULL_LAMPLIGHT)
        return;
    const int light = view == VIEW_WHOLE ? full_light_from(lamp, cell) : light_from(world, lamp, cell);
    tile->lamplight = (uint8_t)int_min(FULL_LAMPLIGHT, tile->lamplight + light);
}

/* Turns the views of the row that begins at `first` into those of the next. False if none of it is seen. */
static bool view_next_row(Lighting *lighting, Cell first, Side along, int reach) {
    const Side away = side_turn(along, 1);
    uint8_t *views = lighting->views;
    views[0] = view_past(lighting, views[0], first, away);
    bool is_seen = views[0] != VIEW_NONE;
    for (int column = 1; column <= reach; column++) {
        const View above = view_past(lighting, views[column], cell_move(first, along, column), away);
        const View beside = view_past(lighting, views[column - 1],
                                      cell_move(cell_step(first, away), along, column - 1), along);
        views[column] = above == beside ? above : VIEW_UNSURE;
        is_seen |= views[column] != VIEW_NONE;
    }
    return is_seen;
}

/* The quarter between a side and the next. It leaves the cells in line with that next side to the next
 * quarter. */
static void shine_quarter(Lighting *lighting, const WorldThing *lamp, Side along) {
    const int reach = int_min(lamp->source->radius, lighting->farthest);
    uint8_t *views = lighting->views;
    views[0] = VIEW_WHOLE;
    for (int column = 1; column <= reach; column++)
        views[column] =
            view_past(lighting, views[column - 1], cell_move(lamp->cell, along, column - 1), along);

    bool is_seen = true;
    for (int row = 0; row <= reach && is_seen; row++) {
        const Cell first = cell_move(lamp->cell, side_turn(along, 1), row);
        for (int column = row < lighting->nearest ? lighting->nearest : 1; column <= reach; column++)
            if (views[column] != VIEW_NONE)
                add_light(lighting->world, lamp, cell_move(first, along, column), views[column]);

        is_seen = view_next_row(lighting, first, along, reach);
    }
}

static void shine_all(Lighting *lighting) {
    const World *world = lighting->world;
    ARRAY_EACH(const int, number, world->lamps) {
        const WorldThing *lamp = &world->things.items[*number];
        if (lamp->placed && lamp->source->radius >= lighting->nearest)
            SIDE_EACH(side)
                shine_quarter(lighting, lamp, side);
    }
}

void compile_light(World *world) {
    ARRAY_EACH(const int, number, world->lamps) {
        const WorldThing *lamp = &world->things.items[*number];
        world->widest_lamp = int_max(world->widest_lamp, lamp->source->radius);
        if (lamp->placed)
            add_light(world, lamp, lamp->cell, VIEW_WHOLE);
    }

    /* The order makes no difference to a capped sum. Near light goes first, since its lines are short and it
     * fills most cells, which then need no long ones. */
    Lighting lighting = {.world = world,
                         .clear_sides = NEW(uint8_t, world_tile_count(world)),
                         .views = NEW(uint8_t, world->widest_lamp + 1),
                         .nearest = 1};
    for (; lighting.nearest <= world->widest_lamp; lighting.nearest = lighting.farthest + 1) {
        lighting.farthest = 2 * lighting.nearest + 2;
        shine_all(&lighting);
    }
    free(lighting.clear_sides);
    free(lighting.views);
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
