/* Doors, things, routes and problems on the map. */
#include <math.h>

#include "ui/map_parts.h"

const Colour SHAPE_COLOURS[SHAPE_COUNT] = {OPAQUE(0xE7A510U), OPAQUE(0x39AD42U), OPAQUE(0x3194DEU),
                                           OPAQUE(0xAD63DEU), GOLD};

static int mark_radius(const Map *map) {
    return int_clamp((int)(map->zoom * 0.27), 1, 12);
}

void map_draw_mark(const Canvas *canvas, int glyph, Cell centre, int radius, Colour colour) {
    if (radius > 1)
        SIDE_EACH(side)
            canvas_glyph(canvas, glyph, cell_step(centre, side), radius, INK);
    canvas_glyph(canvas, glyph, centre, radius, colour);
}

/* A key shows its shape, and a lever its number. */
static void draw_thing(const Canvas *canvas, const WorldThing *thing, Cell centre, int radius, bool filled) {
    const ThingInfo *info = &THING_KINDS[thing->kind];
    const bool is_numbered = thing_is(thing, IS_PULLED) && radius >= 3;
    if (thing_is(thing, IS_SHAPED))
        map_draw_mark(canvas, (int)thing->shape, centre, radius, SHAPE_COLOURS[thing->shape]);
    else
        map_draw_mark(canvas, info->glyph, centre, is_numbered ? int_max(radius, 5) : radius,
                      filled ? OPAQUE(info->rgb) : INK);
    if (is_numbered)
        canvas_printf(canvas, (Cell){centre.x - (thing->bit < 9 ? 2 : 5), centre.y - 3}, PAPER, "%d",
                      thing->bit + 1);
}

static void draw_door(const Canvas *canvas, const Map *map, const WorldDoor *door) {
    const Cell near = map_middle(map, door->cell), far = map_middle(map, cell_step(door->cell, door->side)),
               middle = {(near.x + far.x) / 2, (near.y + far.y) / 2};
    const Side along = side_turn(door->side, 1);
    const int radius = mark_radius(map), reach = (int)(map->zoom / 2) - 1;
    canvas_line(canvas, cell_move(middle, along, -reach), cell_move(middle, along, reach),
                2 * map_stroke(map) + 1, door->secret ? MAP_SECRET : MAP_DOOR);
    if (door->oneway)
        canvas_arrow(canvas, cell_move(middle, door->side, door->source->needs.count ? 2 * radius : 0),
                     radius + 1, door->side * M_PI / 2, MAP_ONE_WAY);
    for (int i = 0; door->conditional && i < int_min(door->source->needs.count, 4); i++) {
        const Need *need = &door->source->needs.items[i];
        const Cell centre =
            cell_move(middle, along, (2 * i + 1 - int_min(door->source->needs.count, 4)) * (radius + 1));
        /* On a plate, which tells the lock from its key. */
        if (radius > 2)
            canvas_fill(canvas, rect_around(centre, radius + 2), MAP_DOOR);
        draw_thing(canvas, &map->state->world->things.items[need->thing], centre, radius, need->on);
    }
}

static void draw_things(const Canvas *canvas, const Map *map, Rect cells, bool of_scenery) {
    const World *world = map->state->world;
    ARRAY_EACH(const WorldThing, thing, world->things) {
        const bool is_scenery = thing_is(thing, IS_SCENERY);
        if (is_scenery != of_scenery || !thing->placed || !rect_has(cells, thing->cell) ||
            !map_has_seen(map, thing->cell) ||
            (map->seen && (is_scenery || state_has_removed(map->state, thing))) ||
            (is_scenery && (map->zoom < 6 || !map_shows(map, MAP_PART_SCENERY))))
            continue;
        Cell centre = map_middle(map, thing->cell);
        if (thing_is(thing, IS_PICTURED) && thing->side != NO_SIDE)
            centre = cell_move(centre, thing->side, (int)(map->zoom * 0.36));
        const Figure figure = map->themes ? map->themes->of_thing[thing - world->things.items] : (Figure){};
        if (figure.picture && map->zoom >= 10) {
            canvas_fit_picture(
                canvas, figure,
                rect_around(centre, (int)(map->zoom * (thing->side == NO_SIDE ? 0.42 : 0.26))));
            continue;
        }
        if (thing_is(thing, IS_LIGHT) &&
            (thing->next != NONE || world_thing(world, world_thing_at(world, thing->cell)) != thing))
            centre = cell_move(cell_move(centre, NORTH, mark_radius(map)), WEST, mark_radius(map));
        draw_thing(canvas, thing, centre,
                   is_scenery || thing_is(thing, IS_READ) ? int_max(1, mark_radius(map) * 2 / 3)
                                                          : mark_radius(map),
                   true);
    }
}

static void draw_route(const Canvas *canvas, const Map *map, Standpoint at, const Route *route,
                       Colour colour) {
    const World *world = map->state->world;
    Cell from = map_middle(map, at.cell);
    ARRAY_EACH(const uint8_t, move, *route) {
        standpoint_move(world, &at, *move);
        const Cell to = map_middle(map, at.cell);
        canvas_line(canvas, from, to, map_stroke(map), colour);
        from = to;
    }
}

static void draw_problems(const Canvas *canvas, const Map *map) {
    Cell cell;
    ARRAY_EACH(const Problem, problem, map->problems->list)
        if (world_locate(map->state->world, problem->position, &cell) &&
            rect_has(rect_grow(world_bounds(map->state->world), PLAN_SIDE_LIMIT), cell))
            canvas_outline(canvas, rect_grow(map_area(map, rect_around(cell, 0)), 2), map_stroke(map) + 1,
                           problem->severity == SEVERITY_ERROR ? MAP_GUARD : AMBER);
}

void map_draw_routes(const Canvas *canvas, const Map *map) {
    const Standpoint start = standpoint_at_start(map->state->world);
    if (map->proof) {
        if (map_shows(map, MAP_PART_SOLUTION))
            draw_route(canvas, map, start, &map->proof->solution, MAP_SOLUTION);
        draw_route(canvas, map, start, &map->proof->trap, MAP_GUARD);
    }
    if (map->hint)
        draw_route(canvas, map, map->hint_from, map->hint, MAP_SOLUTION);
}

void map_draw_marks(const Canvas *canvas, const Map *map) {
    const World *world = map->state->world;
    const Rect cells = map_visible(canvas, map);
    const int radius = int_max(2, mark_radius(map));
    if (map->proof && map->proof->verdict == VERDICT_TRAP)
        map_draw_mark(canvas, GLYPH_CROSS, map_middle(map, map->proof->trap_cell), radius + 1, MAP_GUARD);
    ARRAY_EACH(const WorldDoor, door, world->doors) {
        const int seen_sides =
            map_has_seen(map, door->cell) + map_has_seen(map, cell_step(door->cell, door->side));
        if (!door->doorway && rect_has(cells, door->cell) && seen_sides > door->secret && map->zoom >= 3)
            draw_door(canvas, map, door);
    }
    draw_things(canvas, map, cells, true);
    draw_things(canvas, map, cells, false);
    ARRAY_EACH(const Cell, cell, world->exits)
        if (map_has_seen(map, *cell)) {
            map_draw_mark(canvas, SHAPE_SQUARE, map_middle(map, *cell), radius + 1, LEAF);
            canvas_glyph(canvas, GLYPH_DIAMOND, map_middle(map, *cell), radius / 2, PAPER);
        }
    if (!map->seen)
        canvas_arrow(canvas, map_middle(map, world->start), radius + 2, world->start_facing * M_PI / 2, LEAF);
    if (map->problems)
        draw_problems(canvas, map);
    const Body *body = &map->state->player.body;
    const Cell player = map_dot(map, fixed_to_double(body->position.x), fixed_to_double(body->position.y));
    if (!(map->layers & MAP_PLAYER))
        return;
    SIDE_EACH(side)
        canvas_arrow(canvas, cell_step(player, side), radius + 2, angle_radians(body->heading), PAPER);
    canvas_arrow(canvas, player, radius + 2, angle_radians(body->heading), AIRMAIL_BLUE);
}
