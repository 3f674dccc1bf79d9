/* NPCs' rounds on the map. */
#include <math.h>

#include "ui/map_parts.h"
#include "world/paths.h"

enum {
    TRACE_BUDGET = 2000000, /* cells searched */
    ARROWS_FROM_ZOOM = 8,
    NUMBERS_FROM_ZOOM = 18, /* for those that are not chosen */
    CELLS_AN_ARROW = 3,
};

Route *map_trace_patrols(const World *world) {
    Route *patrols = NEW(Route, world->npcs.count + 1);
    patrols[world->npcs.count].count = NONE;
    PathFinder *finder = world->npcs.count ? path_finder_create(world) : nullptr;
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

/* To the right of the way that it walks, so that neither the way back nor the solution covers it. */
static void draw_way(const Canvas *canvas, const Map *map, const WorldNpc *npc, Cell cell, Cell next,
                     bool has_arrow) {
    const bool is_chosen = npc == map->chosen;
    const Colour colour = is_chosen ? colour_of(npc) : colour_mix(colour_of(npc), PAPER, 70);
    const Cell step = {next.x - cell.x, next.y - cell.y},
               aside = {-step.y * 2 * map_stroke(map), step.x * 2 * map_stroke(map)};
    const Cell from = cell_add(map_middle(map, cell), aside), to = cell_add(map_middle(map, next), aside);
    canvas_line(canvas, from, to, int_max(1, map_stroke(map) - !is_chosen), colour);
    if (has_arrow && map->zoom >= ARROWS_FROM_ZOOM)
        canvas_arrow(canvas, (Cell){(from.x + to.x) / 2, (from.y + to.y) / 2}, 2 + map_stroke(map),
                     atan2(step.x, -step.y), colour);
}

void map_draw_patrols(const Canvas *canvas, const Map *map) {
    const World *world = map->state->world;
    const Rect visible = map_visible(canvas, map);
    for (int index = 0; index < world->npcs.count; index++) {
        const WorldNpc *npc = &world->npcs.items[index];
        Cell cell = npc->cell;
        if (npc->patrol == PATROL_WANDER)
            canvas_outline(canvas, rect_grow(map_area(map, npc->bounds), -2 * map_stroke(map)), 1,
                           colour_mix(colour_of(npc), PAPER, 70));
        for (int i = 0; i < map->patrols[index].count; i++) {
            const Cell next = cell_follow(cell, map->patrols[index].items[i]);
            if (rect_has(visible, cell))
                draw_way(canvas, map, npc, cell, next, i % CELLS_AN_ARROW == 1);
            cell = next;
        }
    }
}

/* A waypoint that it has given up on is grey. */
static void draw_waypoints(const Canvas *canvas, const Map *map, const WorldNpc *npc) {
    const World *world = map->state->world;
    const bool has_numbers = npc == map->chosen || (!map->chosen && map->zoom >= NUMBERS_FROM_ZOOM);
    for (int i = 0; i < npc->source->waypoints.count; i++) {
        const Place place = npc->source->waypoints.items[i].at;
        if (place.room == NONE || !rect_has(map_visible(canvas, map), world_place(world, place)))
            continue;
        const Colour colour = npc->stops.count == npc->source->waypoints.count ? colour_of(npc) : FADED;
        const Cell middle = map_middle(map, world_place(world, place));
        const int aside = (int)(map->zoom / 4);
        if (!has_numbers) {
            canvas_glyph(canvas, SHAPE_RING, (Cell){middle.x + aside, middle.y + aside}, 2 * map_stroke(map),
                         colour);
            continue;
        }
        map_draw_mark(canvas, GLYPH_DISC, (Cell){middle.x + aside, middle.y + aside}, 5, colour);
        canvas_printf(canvas, (Cell){middle.x + aside - (i < 9 ? 2 : 5), middle.y + aside - 3}, PAPER, "%d",
                      i + 1);
    }
}

void map_draw_waypoints(const Canvas *canvas, const Map *map) {
    ARRAY_EACH(const WorldNpc, npc, map->state->world->npcs)
        if (npc != map->chosen)
            draw_waypoints(canvas, map, npc);
    if (map->chosen)
        draw_waypoints(canvas, map, map->chosen);
}
