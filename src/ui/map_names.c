/* The rooms' names, each where it covers nothing. */
#include <limits.h>
#include <math.h>

#include "ui/map_parts.h"

enum { MOST_TRIES = 400 };

typedef ARRAY(Rect) Labels;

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
    return (Rect){};
}

/* In dots. It has no width if there is no place for it. */
static Rect place_for_designer(const Map *map, Rect room, int width) {
    const Cell size = {(int)ceil((width + 1) / map->zoom), (int)ceil(LINE_HEIGHT / map->zoom)};
    const Rect cells = find_place(map->state->world, room, size), place = map_area(map, cells);
    const int top = cells.y < room.y ? map_area(map, room).y - LINE_HEIGHT - 1 : place.y + 1;
    return (Rect){place.x + 1, top, cells.width ? width : 0, LINE_HEIGHT};
}

/* The bounds of what the player has seen of a room. It has no width if they have seen nothing. */
static Rect seen_part(const Map *map, Rect room) {
    Rect part = {};
    RECT_EACH(cell, room)
        if (map_has_seen(map, cell))
            part = part.width ? rect_union(part, rect_around(cell, 0)) : rect_around(cell, 0);
    return part;
}

/* What the player loses if a room's name lies over that cell. */
static int cost_of_covering(const Map *map, Rect room, Cell cell) {
    enum { WALL = 2, OTHER_ROOM = 6, MARK = 30 };
    const World *world = map->state->world;
    const bool is_seen = map_has_seen(map, cell);
    int cost = is_seen && !rect_has(room, cell) ? OTHER_ROOM : 0;
    if (is_seen && (!is_bare(world, cell) || cell_equal(cell, state_cell(map->state))))
        cost += MARK;
    SIDE_EACH(side) {
        const bool is_open = world_is_open(world, cell, side);
        if (is_seen && !is_open)
            cost += WALL;
        if (is_open && is_seen != map_has_seen(map, cell_step(cell, side)))
            cost += MARK; /* an untried way */
    }
    return cost;
}

static bool is_free(const Canvas *canvas, const Labels *labels, Rect label) {
    const Rect shown = rect_overlap(label, canvas->clip);
    ARRAY_EACH(const Rect, other, *labels)
        if (rect_overlap(rect_grow(label, 2), *other).width)
            return false;
    return shown.width == label.width && shown.height == label.height;
}

/* On or beside what has been seen of the room, wherever it hides least. In dots; it may have no width. */
static Rect place_for_player(const Canvas *canvas, const Map *map, const Labels *labels, Rect room,
                             int width) {
    const Rect part = seen_part(map, rect_overlap(room, map_visible(canvas, map)));
    if (!part.width)
        return (Rect){};
    const Cell size = {(int)ceil(width / map->zoom), (int)ceil(LINE_HEIGHT / map->zoom)};
    const int overhang = int_max(size.x / 2, size.x - part.width);
    const int columns = part.width - size.x + 2 * overhang + 1;
    const Rect corners = {part.x - overhang, part.y - size.y, columns,
                          int_min(part.height + size.y + 1, 1 + MOST_TRIES / columns)};

    Rect best = {};
    int least = INT_MAX;
    RECT_EACH(corner, corners) {
        const Rect cells = {corner.x, corner.y, size.x, size.y}, area = map_area(map, cells);
        const Rect label = {area.x + (area.width - width) / 2, area.y + (area.height - LINE_HEIGHT) / 2,
                            width, LINE_HEIGHT};
        if (!is_free(canvas, labels, label))
            continue;
        /* Its distance from the middle, in half cells. */
        int cost = abs(2 * (cells.x - part.x) + size.x - part.width) +
                   abs(2 * (cells.y - part.y) + size.y - part.height);
        RECT_EACH(cell, cells)
            cost += cost_of_covering(map, room, cell);
        if (cost < least) {
            least = cost;
            best = label;
        }
    }
    return best;
}

void map_draw_room_names(const Canvas *canvas, const Map *map) {
    Labels labels = {};
    ARRAY_EACH(const WorldRoom, room, map->state->world->rooms) {
        const Rect area = map_area(map, room->area);
        if (!rect_overlap(rect_grow(area, LINE_HEIGHT), canvas->clip).width)
            continue;
        if (room->added && !map->seen)
            canvas_tint(canvas, area, FADED, 70);
        if (room->added || area.height < 2 * LINE_HEIGHT || !map_shows(map, MAP_PART_NAMES))
            continue;

        const Text name = text_of(map->seen ? room_title(room) : room->name.text);
        const int width = font_width(canvas->font, name) + 3;
        const Rect label = map->seen ? place_for_player(canvas, map, &labels, room->area, width)
                                     : place_for_designer(map, room->area, width);
        if (!label.width)
            continue;
        ARRAY_PUSH(labels, label);
        canvas_tint(canvas, label, AIRMAIL_BLUE, 190);
        canvas_text(canvas, (Cell){label.x + 2, label.y + 2}, name, PAPER);
    }
    free(labels.items);
}
