#include "level/change.h"

#include <stdio.h>

int level_find(const Level *level, int section, const char *name) {
    for (int i = 0; section == SECTION_ROOM && i < level->rooms.count; i++)
        if (name_is(&level->rooms.items[i].name, name))
            return i;
    for (int i = 0; section == SECTION_DOOR && i < level->doors.count; i++)
        if (name_is(&level->doors.items[i].name, name))
            return i;
    for (int i = 0; section == SECTION_NPC && i < level->npcs.count; i++)
        if (name_is(&level->npcs.items[i].name, name))
            return i;
    for (int i = 0; section < THING_KIND_COUNT && i < level->things.count; i++)
        if (section == (int)level->things.items[i].kind && name_is(&level->things.items[i].name, name))
            return i;
    return NONE;
}

Name level_fresh_name(const Level *level, int section, const char *stem) {
    Name name;
    for (int number = 1;; number++) {
        snprintf(name.text, sizeof name.text, "%.28s-%d", stem, number);
        if (level_find(level, section, name.text) == NONE)
            return name;
    }
}

Name level_free_name(const Level *level, int section, const char *wanted) {
    Name stem = name_of(text_of(wanted));
    if (level_find(level, section, wanted) == NONE)
        return stem;
    char *dash = strrchr(stem.text, '-');
    int number;
    if (dash && dash > stem.text && text_to_int(text_of(dash + 1), &number))
        *dash = '\0';
    return level_fresh_name(level, section, stem.text);
}

void item_copy_texts(int section, void *item) {
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++) {
        if (!(field->sections >> section & 1) ||
            (field->type != FIELD_PROSE && field->type != FIELD_REFERENCE))
            continue;
        /* A reference begins with its text. */
        Buffer *text = (Buffer *)((char *)item + field->offset);
        const Buffer shared = *text;
        *text = (Buffer){};
        if (shared.length)
            buffer_add(text, buffer_text(&shared));
    }
}

void level_each_place(Level *level, void (*visit)(Place *, const void *), const void *context) {
    if (level->start.given)
        visit(&level->start, context);
    ARRAY_EACH(Place, place, level->exits)
        visit(place, context);
    ARRAY_EACH(Door, door, level->doors)
        if (door->at.given)
            visit(&door->at, context);
    ARRAY_EACH(Thing, thing, level->things)
        if (thing->at.given)
            visit(&thing->at, context);
    ARRAY_EACH(Npc, npc, level->npcs) {
        if (npc->at.given)
            visit(&npc->at, context);
        ARRAY_EACH(Waypoint, waypoint, npc->waypoints)
            visit(&waypoint->at, context);
    }
}

void level_remove_door(Level *level, int door) {
    free(level->doors.items[door].needs.items);
    ARRAY_REMOVE(level->doors, door);
}

void level_remove_npc(Level *level, int npc) {
    npc_free(&level->npcs.items[npc]);
    ARRAY_REMOVE(level->npcs, npc);
}

void level_remove_thing(Level *level, int thing) {
    ARRAY_EACH(Door, door, level->doors)
        for (int i = door->needs.count - 1; i >= 0; i--) {
            if (door->needs.items[i].thing == thing)
                ARRAY_REMOVE(door->needs, i);
            else
                door->needs.items[i].thing -= door->needs.items[i].thing > thing;
        }
    thing_free(&level->things.items[thing]);
    ARRAY_REMOVE(level->things, thing);
}

static bool is_in(Place place, int room) {
    return place.given && place.room == room;
}

static bool is_cut_off(Place place, int room, Rect kept) {
    return is_in(place, room) && !rect_has(kept, place.cell);
}

void level_clear_room(Level *level, int room, Rect kept) {
    if (is_cut_off(level->start, room, kept))
        level->start.given = false;
    for (int i = level->exits.count - 1; i >= 0; i--)
        if (is_cut_off(level->exits.items[i], room, kept))
            ARRAY_REMOVE(level->exits, i);
    for (int i = level->things.count - 1; i >= 0; i--)
        if (is_cut_off(level->things.items[i].at, room, kept))
            level_remove_thing(level, i);
    for (int i = level->npcs.count - 1; i >= 0; i--)
        if (is_cut_off(level->npcs.items[i].at, room, kept))
            level_remove_npc(level, i);
    ARRAY_EACH(Npc, npc, level->npcs)
        for (int i = npc->waypoints.count - 1; i >= 0; i--)
            if (is_cut_off(npc->waypoints.items[i].at, room, kept))
                ARRAY_REMOVE(npc->waypoints, i);
}

static void renumber(Place *place, const void *removed) {
    place->room -= place->room > *(const int *)removed;
}

void level_remove_room(Level *level, int room) {
    level_clear_room(level, room, (Rect){});
    for (int i = level->doors.count - 1; i >= 0; i--)
        if (is_in(level->doors.items[i].at, room) || level->doors.items[i].between[0] == room ||
            level->doors.items[i].between[1] == room)
            level_remove_door(level, i);
    for (int other = 0; other < level->rooms.count; other++)
        level_disconnect(level, room, other);
    level_each_place(level, renumber, &room);
    ARRAY_EACH(Door, door, level->doors)
        for (int end = 0; end < 2; end++)
            door->between[end] -= door->between[end] > room;
    ARRAY_EACH(Room, other, level->rooms)
        ARRAY_EACH(Link, link, other->links)
            link->room -= link->room > room;
    room_free(&level->rooms.items[room]);
    ARRAY_REMOVE(level->rooms, room);
}

Side level_side_between(const Level *level, int a, int b) {
    ARRAY_EACH(const Link, link, level->rooms.items[a].links)
        if (link->room == b)
            return link->side;
    ARRAY_EACH(const Link, link, level->rooms.items[b].links)
        if (link->room == a)
            return side_opposite(link->side);
    return NO_SIDE;
}

bool level_are_connected(const Level *level, int a, int b) {
    return level_side_between(level, a, b) != NO_SIDE;
}

void level_connect(Level *level, int from, Side side, int to) {
    if (!level_are_connected(level, from, to))
        ARRAY_PUSH(level->rooms.items[from].links, (Link){side, to, WHOLE_FILE});
    ARRAY_EACH(Link, link, level->rooms.items[from].links)
        link->side = link->room == to ? side : link->side;
    ARRAY_EACH(Link, link, level->rooms.items[to].links)
        link->side = link->room == from ? side_opposite(side) : link->side;
}

static void unlink_room(Room *room, int other) {
    for (int i = room->links.count - 1; i >= 0; i--)
        if (room->links.items[i].room == other)
            ARRAY_REMOVE(room->links, i);
}

void level_unlink(Level *level, int a, int b) {
    unlink_room(&level->rooms.items[a], b);
    unlink_room(&level->rooms.items[b], a);
}

int level_door_between(const Level *level, int a, int b) {
    for (int i = 0; i < level->doors.count; i++)
        if (door_is_between(&level->doors.items[i], a, b))
            return i;
    return NONE;
}

void level_disconnect(Level *level, int a, int b) {
    level_unlink(level, a, b);
    while (level_door_between(level, a, b) != NONE)
        level_remove_door(level, level_door_between(level, a, b));
}

uint8_t *room_terrain(const Room *room) {
    const Plan *plan = &room->plan;
    uint8_t *terrain = NEW(uint8_t, plan->width * plan->height);
    memset(terrain, TERRAIN_FLOOR, (size_t)plan->width * plan->height);
    ARRAY_EACH(const Patch, patch, room->patches) {
        const Rect area = rect_overlap(patch->area, plan_bounds(plan));
        RECT_EACH(cell, area)
            terrain[cell.y * plan->width + cell.x] = (uint8_t)patch->terrain;
    }
    return terrain;
}

static bool is_all(const uint8_t *terrain, const Plan *plan, Rect area, int kind) {
    RECT_EACH(cell, area)
        if (!plan_is_floor(plan, cell) || terrain[cell.y * plan->width + cell.x] != kind)
            return false;
    return true;
}

void room_set_terrain(Room *room, const uint8_t *terrain) {
    const Plan *plan = &room->plan;
    uint8_t *left = room_terrain(room);
    if (memcmp(left, terrain, (size_t)plan->width * plan->height) == 0) {
        free(left);
        return;
    }

    memcpy(left, terrain, (size_t)plan->width * plan->height);
    room->patches.count = 0;
    RECT_EACH(corner, plan_bounds(plan)) {
        const int kind = left[corner.y * plan->width + corner.x];
        Rect area = rect_around(corner, 0);
        if (kind == TERRAIN_FLOOR || !plan_is_floor(plan, corner))
            continue;
        while (is_all(left, plan, rect_beside(area, EAST), kind))
            area.width++;
        while (is_all(left, plan, rect_beside(area, SOUTH), kind))
            area.height++;
        RECT_EACH(cell, area)
            left[cell.y * plan->width + cell.x] = TERRAIN_FLOOR;
        ARRAY_PUSH(room->patches, (Patch){(Terrain)kind, area, WHOLE_FILE});
    }
    free(left);
}

void room_clear_fence(Room *room, Cell cell, Side side) {
    for (int i = room->fences.count - 1; i >= 0; i--) {
        const Fence fence = room->fences.items[i];
        const Rect area = fence.area;
        if (fence.side != side || !rect_has(area, cell))
            continue;
        const Rect rest[] = {{area.x, area.y, area.width, cell.y - area.y},
                             {area.x, cell.y, cell.x - area.x, 1},
                             {cell.x + 1, cell.y, area.x + area.width - cell.x - 1, 1},
                             {area.x, cell.y + 1, area.width, area.y + area.height - cell.y - 1}};
        ARRAY_REMOVE(room->fences, i);
        for (int part = 0; part < COUNT_OF(rest); part++)
            if (rest[part].width && rest[part].height)
                ARRAY_PUSH(room->fences, (Fence){.kind = fence.kind, .area = rest[part], .side = side});
    }
}

void room_add_fence(Room *room, Cell cell, Side side, EdgeKind kind) {
    const Rect area = rect_around(cell, 0);
    room_clear_fence(room, cell, side);
    ARRAY_EACH(Fence, fence, room->fences) {
        const Rect joined = rect_union(fence->area, area);
        if (fence->kind == kind && fence->side == side &&
            joined.width * joined.height == fence->area.width * fence->area.height + 1) {
            fence->area = joined;
            return;
        }
    }
    ARRAY_PUSH(room->fences, (Fence){.kind = kind, .area = area, .side = side});
}
