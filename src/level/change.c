#include "level/change.h"

#include <stdio.h>

bool level_has_name(const Level *level, int section, const char *name) {
    bool found = false;
    ARRAY_EACH(const Room, room, level->rooms)
        found |= section == SECTION_ROOM && name_is(&room->name, name);
    ARRAY_EACH(const Door, door, level->doors)
        found |= section == SECTION_DOOR && name_is(&door->name, name);
    ARRAY_EACH(const Npc, npc, level->npcs)
        found |= section == SECTION_NPC && name_is(&npc->name, name);
    ARRAY_EACH(const Thing, thing, level->things)
        found |= section == (int)thing->kind && name_is(&thing->name, name);
    return found;
}

Name level_fresh_name(const Level *level, int section, const char *stem) {
    Name name;
    for (int number = 1;; number++) {
        snprintf(name.text, sizeof name.text, "%.28s-%d", stem, number);
        if (!level_has_name(level, section, name.text))
            return name;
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

static void empty_room(Level *level, int room) {
    if (is_in(level->start, room))
        level->start.given = false;
    for (int i = level->exits.count - 1; i >= 0; i--)
        if (is_in(level->exits.items[i], room))
            ARRAY_REMOVE(level->exits, i);
    for (int i = level->doors.count - 1; i >= 0; i--)
        if (is_in(level->doors.items[i].at, room) || level->doors.items[i].between[0] == room ||
            level->doors.items[i].between[1] == room)
            level_remove_door(level, i);
    for (int i = level->things.count - 1; i >= 0; i--)
        if (is_in(level->things.items[i].at, room))
            level_remove_thing(level, i);
    for (int i = level->npcs.count - 1; i >= 0; i--)
        if (is_in(level->npcs.items[i].at, room))
            level_remove_npc(level, i);
    ARRAY_EACH(Npc, npc, level->npcs)
        for (int i = npc->waypoints.count - 1; i >= 0; i--)
            if (is_in(npc->waypoints.items[i].at, room))
                ARRAY_REMOVE(npc->waypoints, i);
}

static void renumber(Place *place, const void *removed) {
    place->room -= place->room > *(const int *)removed;
}

void level_remove_room(Level *level, int room) {
    empty_room(level, room);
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

/* Digs straight to one wall from the floor that is nearest to it. */
static void reach_wall(Room *room, Side side) {
    Plan *plan = &room->plan;
    Cell best = {plan->width / 2, plan->height / 2};
    int least = INT32_MAX;
    RECT_EACH(cell, plan_bounds(plan)) {
        const int gaps[SIDE_COUNT] = {cell.y, plan->width - 1 - cell.x, plan->height - 1 - cell.y, cell.x};
        if (plan_is_floor(plan, cell) && gaps[side] < least) {
            best = cell;
            least = gaps[side];
        }
    }
    for (; rect_has(plan_bounds(plan), cell_step(best, side)); best = cell_step(best, side))
        plan_carve(plan, best, side);
}

static void reach_doors(Level *level, int room) {
    for (int from = 0; from < level->rooms.count; from++)
        ARRAY_EACH(const Link, link, level->rooms.items[from].links)
            if (from == room || link->room == room)
                reach_wall(&level->rooms.items[room], from == room ? link->side : side_opposite(link->side));
}

typedef struct {
    int room;
    Cell last;
} Rim;

static void keep_inside(Place *place, const void *context) {
    const Rim *rim = context;
    if (place->room == rim->room)
        place->cell = (Cell){int_min(place->cell.x, rim->last.x), int_min(place->cell.y, rim->last.y)};
}

void level_resize_room(Level *level, int index, int width, int height) {
    Room *room = &level->rooms.items[index];
    const Rect bounds = {0, 0, width, height};
    Plan plan = plan_hall(width, height);
    if (room->drawn)
        plan_paste(&plan, &room->plan, (Cell){0, 0});
    plan_free(&room->plan);
    room->plan = plan;
    for (int i = room->patches.count - 1; i >= 0; i--) {
        room->patches.items[i].area = rect_overlap(room->patches.items[i].area, bounds);
        if (!room->patches.items[i].area.width)
            ARRAY_REMOVE(room->patches, i);
    }
    for (int i = room->fences.count - 1; i >= 0; i--) {
        room->fences.items[i].area = rect_overlap(room->fences.items[i].area, bounds);
        if (!room->fences.items[i].area.width)
            ARRAY_REMOVE(room->fences, i);
    }
    level_each_place(level, keep_inside, &(Rim){index, {width - 1, height - 1}});
    ARRAY_EACH(Npc, npc, level->npcs)
        if (is_in(npc->at, index))
            npc->bounds = rect_overlap(npc->bounds, bounds);
    /* A door that is pinned to a wall goes with the wall. */
    ARRAY_EACH(Door, door, level->doors)
        if (is_in(door->at, index) && door->between[0] != NONE)
            door->at.cell = (Cell){door->at.side == EAST ? width - 1 : door->at.cell.x,
                                   door->at.side == SOUTH ? height - 1 : door->at.cell.y};
    reach_doors(level, index);
    plan_settle(&room->plan);
}

static bool links_to(const Room *room, int other) {
    ARRAY_EACH(const Link, link, room->links)
        if (link->room == other)
            return true;
    return false;
}

bool level_are_connected(const Level *level, int a, int b) {
    return links_to(&level->rooms.items[a], b) || links_to(&level->rooms.items[b], a);
}

void level_connect(Level *level, int from, Side side, int to) {
    ARRAY_PUSH(level->rooms.items[from].links, (Link){side, to, WHOLE_FILE});
    reach_doors(level, from);
    reach_doors(level, to);
}

static void unlink_room(Room *room, int other) {
    for (int i = room->links.count - 1; i >= 0; i--)
        if (room->links.items[i].room == other)
            ARRAY_REMOVE(room->links, i);
}

void level_disconnect(Level *level, int a, int b) {
    unlink_room(&level->rooms.items[a], b);
    unlink_room(&level->rooms.items[b], a);
    for (int i = level->doors.count - 1; i >= 0; i--)
        if (door_is_between(&level->doors.items[i], a, b))
            level_remove_door(level, i);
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
    uint8_t *left = memory_copy(terrain, (size_t)plan->width * plan->height);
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
