/* NPCs on the map: where they are, what they see, and where they go. */
#include <math.h>

#include "ui/map_parts.h"
#include "world/paths.h"

enum {
    HEARING = 5, /* cells within which the player hears boots */
    CONE_LIMIT = 64,
    TRACE_BUDGET = 2000000 /* cells searched */
};

Route *map_trace_patrols(const World *world) {
    Route *patrols = NEW(Route, world->npcs.count + 1);
    patrols[world->npcs.count].count = NONE;
    PathFinder *finder = world->npcs.count ? path_finder_create(world) : NULL;
    int budget = TRACE_BUDGET;
    for (int i = 0; i < world->npcs.count; i++) {
        const WorldNpc *npc = &world->npcs.items[i];
        Cell from = npc->cell;
        for (int stop = 0; npc->stops.count && stop <= npc->stops.count && budget > 0; stop++) {
            const Path path = path_find(finder, (PathQuery){npc_mover(npc), from,
                                                            npc->stops.items[stop % npc->stops.count].cell,
                                                            .limit = budget});
            for (int way = 0; path.found && way < path.count; way++)
                ARRAY_PUSH(patrols[i], path.ways[way]);
            from = path.end;
            budget -= path.expanded;
        }
    }
    path_finder_free(finder);
    return patrols;
}

void map_free_patrols(Route *patrols) {
    for (int i = 0; patrols && patrols[i].count != NONE; i++)
        free(patrols[i].items);
    free(patrols);
}

static Colour colour_of(const WorldNpc *npc) {
    return OPAQUE(NPC_KINDS[npc->source->kind].rgb);
}

static void draw_patrol(const Canvas *canvas, const Map *map, int index) {
    const WorldNpc *npc = &map->state->world->npcs.items[index];
    const Colour colour = colour_mix(colour_of(npc), PAPER, 70);
    /* Off the middle, so that the solution does not cover it. */
    const int aside = 2 * map_stroke(map);
    Cell cell = npc->cell;
    if (npc->patrol == PATROL_WANDER)
        canvas_outline(canvas, rect_grow(map_area(map, npc->bounds), -aside), 1, colour);
    ARRAY_EACH(const uint8_t, way, map->patrols[index]) {
        const Cell from = map_middle(map, cell), to = map_middle(map, cell_follow(cell, *way));
        canvas_line(canvas, (Cell){from.x + aside, from.y + aside}, (Cell){to.x + aside, to.y + aside},
                    int_max(1, map_stroke(map) - 1), colour);
        cell = cell_follow(cell, *way);
    }
    /* A waypoint that it has given up on stays grey. */
    ARRAY_EACH(const Waypoint, waypoint, npc->source->waypoints) {
        if (waypoint->at.room == NONE ||
            !rect_has(world_bounds(map->state->world), world_place(map->state->world, waypoint->at)))
            continue;
        const Cell middle = map_middle(map, world_place(map->state->world, waypoint->at));
        canvas_glyph(canvas, SHAPE_RING, (Cell){middle.x + aside, middle.y + aside}, aside, FADED);
    }
    ARRAY_EACH(const Stop, stop, npc->stops) {
        const Cell middle = map_middle(map, stop->cell);
        canvas_glyph(canvas, SHAPE_RING, (Cell){middle.x + aside, middle.y + aside}, aside, colour_of(npc));
    }
}

/* Asks the guard's own eyes, on a grid of points, so the cone is true of lamps and growth too. */
static void draw_cone(const Canvas *canvas, const Map *map, const Actor *actor) {
    const State *state = map->state;
    const int grain = int_max(1, (int)(map->zoom / 6));
    const Rect area = rect_overlap(
        rect_overlap(map_area(map, rect_around(point_cell(actor->body.position), SIGHT_RANGE_LIT)),
                     map_area(map, world_bounds(state->world))),
        canvas->clip);
    const Point ahead = angle_vector(actor->body.heading, 256);
    for (int y = area.y; y < area.y + area.height; y += grain)
        for (int x = area.x; x < area.x + area.width; x += grain) {
            const Point point = {(Fixed)((x + grain / 2.0 - map->x) / map->zoom * FIXED_ONE),
                                 (Fixed)((y + grain / 2.0 - map->y) / map->zoom * FIXED_ONE)},
                        gap = point_subtract(point, actor->body.position);
            if (point_dot(gap, ahead) > llabs(point_dot(gap, (Point){ahead.y, -ahead.x})) &&
                guard_sees(state->world, state_openings(state), actor->body.position, actor->body.heading,
                           point) &&
                map_has_seen(map, point_cell(point)))
                canvas_tint(canvas, (Rect){x, y, grain, grain},
                            actor->mode == MODE_PATROL || actor->mode == MODE_CHASE ? MAP_GUARD : AMBER, 80);
        }
}

static bool is_known(const Map *map, const Actor *actor, bool is_guard) {
    const State *state = map->state;
    const Point player = state->player.body.position;
    if (!map->seen || (is_guard && actor->mode != MODE_ASLEEP &&
                       point_is_near(player, actor->body.position, HEARING * FIXED_ONE)))
        return true;
    return map_has_seen(map, point_cell(actor->body.position)) &&
           world_sees(state->world, state_openings(state), player, actor->body.position);
}

void map_draw_actors(const Canvas *canvas, const Map *map) {
    const World *world = map->state->world;
    const Rect cells = rect_grow(map_visible(canvas, map), SIGHT_RANGE_LIT);
    const int radius = int_clamp((int)(map->zoom * 0.3), 1, 12);
    for (int npc = 0, cones = 0; npc < world->npcs.count; npc++) {
        const Actor *actor = &map->state->actors[npc];
        const bool is_guard = npc_is(world->npcs.items[npc].source, NPC_HUNTS);
        if (map->layers & MAP_PATROLS && map->patrols && map->zoom >= 3)
            draw_patrol(canvas, map, npc);
        if (!rect_has(cells, point_cell(actor->body.position)) || !is_known(map, actor, is_guard))
            continue;
        if (is_guard && actor->mode != MODE_ASLEEP && map->zoom >= 3 && cones++ < CONE_LIMIT)
            draw_cone(canvas, map, actor);
        const Cell centre =
            map_dot(map, fixed_to_double(actor->body.position.x), fixed_to_double(actor->body.position.y));
        canvas_glyph(canvas, GLYPH_DISC, centre, radius + 1, INK);
        canvas_glyph(canvas, GLYPH_DISC, centre, radius, colour_of(&world->npcs.items[npc]));
        if (radius > 2)
            canvas_arrow(canvas, centre, radius * 2 / 3, angle_radians(actor->body.heading), PAPER);
    }
}
