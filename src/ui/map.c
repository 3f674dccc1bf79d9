/* The map's ground, walls and rooms. */
#include "ui/map.h"

#include "ui/map_parts.h"

enum { WALLS_FROM_ZOOM = 3 };

static Colour ground_colour(const Map *map, Cell cell) {
    const Tile *tile = world_tile(map->state->world, cell);
    const Terrain shown =
        map->seen && tile_is(tile, GROUND_WAKES) ? TERRAIN_FLOOR : state_ground(map->state, cell);
    Colour colour = tile->room == NO_ROOM ? MAP_VOID : OPAQUE(TERRAINS[shown].rgb);
    if (tile->terrain == TERRAIN_FLOOR && tile->marks & MARK_SAFE)
        colour = colour_mix(colour, LEAF, 36);
    if (!tile_is(tile, GROUND_WALKED))
        return colour;
    if (map->danger) {
        const Colour shade = map_danger_colour(map->danger[world_index(map->state->world, cell)]);
        return tile_is(tile, GROUND_HIDES) ? colour_mix(shade, colour, 128) : shade;
    }
    const int lamplight = world_lamplight(map->state->world, state_openings(map->state), cell);
    if (lamplight >= LAMPLIT)
        return colour_mix(colour, OPAQUE(0xFFE76BU), 40 + lamplight / 2);
    return tile->marks & MARK_DARK ? colour_mix(colour, OPAQUE(0x393163U), 100) : colour;
}

/* Too small for walls: each dot shows a cell, darker the more walls it has. */
static void draw_from_afar(const Canvas *canvas, const Map *map) {
    const World *world = map->state->world;
    const Rect area = rect_overlap(map_area(map, world_bounds(world)), canvas->clip);
    const double cells_a_dot = 1 / map->zoom;
    for (int y = area.y; y < area.y + area.height; y++) {
        const int row = (int)((y + 0.5 - map->y) * cells_a_dot);
        for (int x = area.x; x < area.x + area.width; x++) {
            const Cell cell = {(int)((x + 0.5 - map->x) * cells_a_dot), row};
            const Tile *tile = world_tile(world, cell);
            const int walls = tile->terrain == TERRAIN_SOLID ? 0
                                                             : !tile_edge_is(tile, NORTH, EDGE_WALKED) +
                                                                   !tile_edge_is(tile, WEST, EDGE_WALKED);
            if (!map_has_seen(map, cell))
                continue;
            const Colour colour = colour_mix(ground_colour(map, cell), MAP_WALL, 64 * walls);
            if (canvas->scale == 1)
                canvas->frame.pixels[(ptrdiff_t)y * canvas->frame.stride + x] = colour;
            else
                canvas_fill(canvas, (Rect){x, y, 1, 1}, colour);
        }
    }
}

static void draw_ground(const Canvas *canvas, const Map *map, Rect cells) {
    const World *world = map->state->world;
    const bool ruled = map->layers & MAP_GRID && map->zoom >= 8;
    RECT_EACH(cell, cells) {
        const Tile *tile = world_tile(world, cell);
        if (!map_has_seen(map, cell) || tile->room == NO_ROOM)
            continue;
        const Rect area = map_area(map, rect_around(cell, 0));
        const Colour colour = ground_colour(map, cell);
        canvas_fill(canvas, area, ruled ? colour_mix(colour, FADED, 56) : colour);
        if (ruled)
            canvas_fill(canvas, (Rect){area.x + 1, area.y + 1, area.width - 1, area.height - 1}, colour);
    }
}

static bool shows_wall(const Map *map, Cell cell, Side side) {
    const World *world = map->state->world;
    const Cell beyond = cell_step(cell, side);
    const int door = world_door_at(world, cell, side);
    if (door != NONE)
        return world->doors.items[door].secret && !(map_has_seen(map, cell) && map_has_seen(map, beyond));
    return !world_is_open(world, cell, side);
}

/* Light spills from each opening that has not been looked through, so the map says where to try next. */
static void draw_ways_on(const Canvas *canvas, const Map *map, Rect cells) {
    RECT_EACH(cell, cells) {
        if (!map_has_seen(map, cell))
            continue;
        const Rect area = map_area(map, rect_around(cell, 0));
        const int reach = area.width * 3 / 4;
        SIDE_EACH(side) {
            if (map_has_seen(map, cell_step(cell, side)) || shows_wall(map, cell, side))
                continue;
            Rect line = rect_beside(area, side);
            for (int depth = 0; depth < reach; depth++, line = rect_beside(line, side))
                canvas_tint(canvas, line, MAP_WAY_ON, SOLID * (reach - depth) / reach);
        }
    }
}

static void draw_walls(const Canvas *canvas, const Map *map, Rect cells) {
    const World *world = map->state->world;
    const int stroke = map_stroke(map);
    RECT_EACH(cell, cells) {
        if (!map_has_seen(map, cell) || world_tile(world, cell)->terrain == TERRAIN_SOLID)
            continue;
        const Rect area = map_area(map, rect_around(cell, 0));
        SIDE_EACH(side) {
            const Cell corner = {area.x + (side == EAST) * area.width - stroke / 2,
                                 area.y + (side == SOUTH) * area.height - stroke / 2};
            const EdgeKind kind =
                world_is_open(world, cell, side) ? EDGE_WALL : world_edge_kind(world, cell, side);
            if (shows_wall(map, cell, side))
                canvas_fill(canvas,
                            (Rect){corner.x, corner.y, stroke + !side_is_across(side) * area.width,
                                   stroke + side_is_across(side) * area.height},
                            OPAQUE(EDGE_KINDS[kind].rgb));
        }
    }
}

static void draw_digits(const Canvas *canvas, const Map *map, Rect cells) {
    const World *world = map->state->world;
    RECT_EACH(cell, cells) {
        const WorldRoom *room = world_room_at(world, cell);
        if (!room || room->added)
            continue;
        const int digits =
            plan_digits(&room->source->plan, (Cell){cell.x - room->area.x, cell.y - room->area.y});
        char text[SIDE_COUNT];
        SIDE_EACH(side)
            text[side] = (char)('0' + (digits >> side & 1));
        canvas_centred(canvas, cell_move(map_middle(map, cell), NORTH, 3), (Text){text, SIDE_COUNT}, FADED);
    }
}

static void draw_unit_grid(const Canvas *canvas, const Map *map, Rect cells) {
    for (int y = cells.y / UNIT_HEIGHT * UNIT_HEIGHT; y <= cells.y + cells.height; y += UNIT_HEIGHT) {
        const Rect line = map_area(map, (Rect){cells.x, y, cells.width, 0});
        canvas_tint(canvas, (Rect){line.x, line.y, line.width, 1}, AIRMAIL_BLUE, 70);
    }
    for (int x = cells.x / UNIT_WIDTH * UNIT_WIDTH; x <= cells.x + cells.width; x += UNIT_WIDTH) {
        const Rect line = map_area(map, (Rect){x, cells.y, 0, cells.height});
        canvas_tint(canvas, (Rect){line.x, line.y, 1, line.height}, AIRMAIL_BLUE, 70);
    }
}

void map_draw(const Canvas *canvas, const Map *map) {
    const Rect cells = map_visible(canvas, map);
    const bool has_rooms = map->layers & MAP_ROOMS && map->state->world->rooms.count > 1;
    if (map->zoom < WALLS_FROM_ZOOM)
        draw_from_afar(canvas, map);
    else {
        draw_ground(canvas, map, cells);
        if (has_rooms && !map->seen)
            draw_unit_grid(canvas, map, cells);
        if (map->seen)
            draw_ways_on(canvas, map, cells);
        draw_walls(canvas, map, cells);
    }
    if (map->layers & MAP_DIGITS && map->zoom >= MAP_DIGITS_ZOOM)
        draw_digits(canvas, map, cells);
    if (has_rooms)
        map_draw_room_names(canvas, map);
    const bool has_patrols = map->layers & MAP_PATROLS && map->patrols && map->zoom >= WALLS_FROM_ZOOM &&
                             map_shows(map, MAP_PART_ROUTES);
    map_draw_routes(canvas, map);
    if (has_patrols)
        map_draw_patrols(canvas, map);
    if (map_shows(map, MAP_PART_NPCS))
        map_draw_actors(canvas, map);
    map_draw_marks(canvas, map);
    if (has_patrols)
        map_draw_waypoints(canvas, map);
}
