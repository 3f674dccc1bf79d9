/* What the parts of the map drawing share. */
#pragma once

#include "ui/map.h"

#define MAP_WALL INK
#define MAP_DOOR OPAQUE(EDGE_KINDS[EDGE_DOOR].rgb)
constexpr Colour MAP_SECRET = OPAQUE(0x9C5AC6U);
constexpr Colour MAP_ONE_WAY = OPAQUE(0xE76318U);
constexpr Colour MAP_GUARD = OPAQUE(0xE72929U);
constexpr Colour MAP_WAY_ON = OPAQUE(0x84F7FFU);
constexpr Colour MAP_SOLUTION = OPAQUE(0x4A8CE7U);

extern const Colour SHAPE_COLOURS[SHAPE_COUNT];

static inline bool map_has_seen(const Map *map, Cell cell) {
    return !map->seen || (rect_has(world_bounds(map->state->world), cell) &&
                          map->seen[world_index(map->state->world, cell)]);
}

static inline bool map_shows(const Map *map, MapPart part) {
    return !(map->hidden >> part & 1);
}

static inline Cell map_middle(const Map *map, Cell cell) {
    return map_dot(map, cell.x + 0.5, cell.y + 0.5);
}

static inline int map_stroke(const Map *map) {
    return int_max(1, (int)((map->zoom + 5) / 9));
}

/* The cells that the canvas can show. */
Rect map_visible(const Canvas *canvas, const Map *map);
/* With an outline. */
void map_draw_mark(const Canvas *canvas, int glyph, Cell centre, int radius, Colour colour);

Colour map_danger_colour(int ticks);
void map_draw_routes(const Canvas *canvas, const Map *map);
void map_draw_marks(const Canvas *canvas, const Map *map);
void map_draw_room_names(const Canvas *canvas, const Map *map);
/* Over all else, so that they can be read. */
void map_draw_waypoints(const Canvas *canvas, const Map *map);
void map_draw_patrols(const Canvas *canvas, const Map *map);
void map_draw_actors(const Canvas *canvas, const Map *map);
