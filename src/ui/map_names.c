/* The rooms' names, each where it covers nothing. */
#include <math.h>

#include "ui/map_parts.h"

enum { MOST_TRIES = 400 };

static bool is_bare(const World *world, Cell cell) {
    const Tile *tile = world_tile(world, cell);
    return !(tile->marks & (MARK_THING | MARK_EXIT)) && !tile_sides(tile, EDGE_SLIDES) &&
           !cell_equal(cell, world->start);
}

static bool covers_nothing(const World *world, Rect cells) {
    RECT_EACH(cell, cells)
        if (!is_bare(world, cell))
            return false;
    ARRAY_EACH(const WorldNpc, npc, world->npcs) {
        if (rect_has(cells, npc->cell))
            return false;
        ARRAY_EACH(const Stop, stop, npc->stops)
            if (rect_has(cells, stop->cell))
                return false;
    }
    return true;
}

/* Just outside its top or its foot is best, and then the first place within. It has no width if there is
 * none. */
static Rect find_place(const World *world, Rect room, Cell size) {
    const Rect outside[] = {{room.x, room.y - size.y, size.x, size.y},
                            {room.x, room.y + room.height, size.x, size.y}};
    for (int i = 0; i < COUNT_OF(outside); i++) {
        bool is_void = size.x <= room.width && (i == 0 || outside[i].y + size.y <= world->height);
        RECT_EACH(cell, outside[i])
            is_void = is_void && !world_room_at(world, cell) &&
                      !world_room_at(world, cell_move(cell, i ? SOUTH : NORTH, size.y));
        if (is_void)
            return outside[i];
    }
    const Rect corners = {room.x, room.y, room.width - size.x + 1,
                          int_min(room.height - size.y + 1, 1 + MOST_TRIES / room.width)};
    RECT_EACH(corner, corners)
        if (covers_nothing(world, (Rect){corner.x, corner.y, size.x, size.y}))
            return (Rect){corner.x, corner.y, size.x, size.y};
    return (Rect){0};
}

static bool has_seen_into(const Map *map, Rect room) {
    RECT_EACH(cell, room)
        if (map_has_seen(map, cell))
            return true;
    return false;
}

void map_draw_room_names(const Canvas *canvas, const Map *map) {
    const World *world = map->state->world;
    ARRAY_EACH(const WorldRoom, room, world->rooms) {
        const Rect area = map_area(map, room->area);
        if (!rect_overlap(rect_grow(area, LINE_HEIGHT), canvas->clip).width)
            continue;
        if (room->added && !map->seen)
            canvas_tint(canvas, area, FADED, 70);
        if ((map->seen && !has_seen_into(map, room->area)) || room->added || area.height < 2 * LINE_HEIGHT ||
            !map_shows(map, MAP_PART_NAMES))
            continue;

        const Text name = text_of(map->seen ? room_title(room) : room->name.text);
        const int width = font_width(canvas->font, name) + 3;
        const Rect cells =
            find_place(world, room->area,
                       (Cell){(int)ceil((width + 1) / map->zoom), (int)ceil(LINE_HEIGHT / map->zoom)});
        const Rect place = map_area(map, cells);
        const int top = cells.y < room->area.y ? area.y - LINE_HEIGHT - 1 : place.y + 1;
        const Rect label = {place.x + 1, top, width, LINE_HEIGHT};
        if (!cells.width)
            continue;
        canvas_tint(canvas, label, AIRMAIL_BLUE, 190);
        canvas_text(canvas, (Cell){label.x + 2, label.y + 2}, name, PAPER);
    }
}
