/* NPCs on the map: where they are, and what they see. */
#include <math.h>

#include "sim/tick.h"
#include "ui/map_parts.h"

enum {
    HEARING = 5, /* cells within which the player hears boots */
    CONE_LIMIT = 64,
};

/* Thin red over blue water comes out as the purple of what is unexplored, so there it goes on thicker. */
static int cone_opacity(const World *world, Cell cell) {
    return tile_is(world_tile(world, cell), GROUND_MIRRORS) ? 170 : 80;
}

/* Asks the guard's own eyes, on a grid of points, so the cone is true of lamps and growth too. */
static void draw_cone(const Canvas *canvas, const Map *map, int npc) {
    const State *state = map->state;
    const Actor *actor = &state->actors[npc];
    const Gaze gaze = state_gaze(state, npc);
    const int grain = int_max(1, (int)(map->zoom / 6));
    const Rect area = rect_overlap(
        rect_overlap(map_area(map, rect_around(point_cell(gaze.position), gaze.eyes->reach[EXPOSURE_LIT])),
                     map_area(map, world_bounds(state->world))),
        canvas->clip);
    const Point ahead = angle_vector(actor->body.heading, 256);
    for (int y = area.y; y < area.y + area.height; y += grain)
        for (int x = area.x; x < area.x + area.width; x += grain) {
            const Point point = {(Fixed)((x + grain / 2.0 - map->x) / map->zoom * FIXED_ONE),
                                 (Fixed)((y + grain / 2.0 - map->y) / map->zoom * FIXED_ONE)},
                        gap = point_subtract(point, actor->body.position);
            if ((gaze.eyes->are_ears ||
                 point_dot(gap, ahead) > llabs(point_dot(gap, (Point){ahead.y, -ahead.x}))) &&
                gaze_covers(state->world, state_openings(state), gaze, point) &&
                map_has_seen(map, point_cell(point)))
                canvas_tint(canvas, (Rect){x, y, grain, grain},
                            actor->mode == MODE_PATROL || actor->mode == MODE_CHASE
                                ? OPAQUE(NPC_KINDS[state_npc(state, npc)->kind].rgb)
                                : AMBER,
                            cone_opacity(state->world, point_cell(point)));
        }
}

/* While its boots are heard, or it is before the player's eyes. */
static bool is_known(const Map *map, const Actor *actor, bool is_guard) {
    const State *state = map->state;
    const Body eye = state_eye(state);
    const Point position = actor->body.position;
    const bool is_noisy = actor->mode == MODE_RINGING || !point_equal(position, actor->body.last_position);
    if (!map->seen || (is_guard && is_noisy && point_is_near(eye.position, position, HEARING * FIXED_ONE)))
        return true;
    const bool is_ahead =
        point_dot(point_subtract(position, eye.position), angle_vector(eye.heading, FIXED_ONE)) >= 0;
    return (is_ahead || !is_guard) && map_has_seen(map, point_cell(position)) &&
           world_sees(state->world, state_openings(state), eye.position, position);
}

void map_draw_actors(const Canvas *canvas, const Map *map) {
    const World *world = map->state->world;
    const Rect cells = rect_grow(map_visible(canvas, map), FARTHEST_SIGHT);
    const int radius = int_clamp((int)(map->zoom * 0.3), 1, 12);
    for (int npc = 0, cones = 0; npc < world->npcs.count; npc++) {
        const Actor *actor = &map->state->actors[npc];
        const bool is_guard = npc_is(world->npcs.items[npc].source, NPC_HUNTS);

        if (!rect_has(cells, point_cell(actor->body.position)) || !is_known(map, actor, is_guard))
            continue;
        if (state_is_watching(map->state, npc) && map->zoom >= 3 && map_shows(map, MAP_PART_SIGHT) &&
            cones++ < CONE_LIMIT)
            draw_cone(canvas, map, npc);
        const Cell centre =
            map_dot(map, fixed_to_double(actor->body.position.x), fixed_to_double(actor->body.position.y));
        canvas_glyph(canvas, GLYPH_DISC, centre, radius + 1, INK);
        canvas_glyph(canvas, GLYPH_DISC, centre, radius,
                     OPAQUE(NPC_KINDS[world->npcs.items[npc].source->kind].rgb));
        if (radius > 2)
            canvas_arrow(canvas, centre, radius * 2 / 3, angle_radians(actor->body.heading), PAPER);
    }
}
