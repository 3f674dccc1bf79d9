#include "plan/edits/footing.h"

#include "level/names.h"

static const char PIN_STEM[] = "way";

bool footing_is_firm(const LevelFile *file, const Problems *problems) {
    static const char *const FAULTS[] = {"no-layout", "overlap", "off-grid", "too-large"};
    for (int i = 0; i < COUNT_OF(FAULTS); i++)
        if (problems_find(problems, FAULTS[i]))
            return false;
    return file->world && file->native;
}

/* For each of the world's own rooms, its number in the level, or NONE. To be freed. */
static int *match_rooms(const World *world, const Level *level) {
    NameTable names = name_table();
    int *matches = NEW(int, world->rooms.count);
    for (int i = 0; i < level->rooms.count; i++)
        name_table_add(&names, SECTION_ROOM, text_of(level->rooms.items[i].name.text), i);
    for (int i = 0; i < world->rooms.count; i++)
        matches[i] = name_table_find(&names, SECTION_ROOM, text_of(world->rooms.items[i].name.text));
    name_table_free(&names);
    return matches;
}

static bool is_joint(const WorldDoor *door) {
    return !door->source || door->source->between[0] != NONE;
}

static Cell corner_of(const World *world, int room) {
    return (Cell){world->rooms.items[room].area.x, world->rooms.items[room].area.y};
}

static Cell gap_between(Cell from, Cell to) {
    return (Cell){to.x - from.x, to.y - from.y};
}

bool footing_is_kept(const World *before, const World *after) {
    int *rooms = match_rooms(before, after->level), first = NONE;
    bool is_kept = true;
    Cell shift = {0, 0};
    for (int i = 0; i < before->level->rooms.count; i++) {
        if (rooms[i] == NONE)
            continue;
        const Cell moved = gap_between(corner_of(before, i), corner_of(after, rooms[i]));
        if (first == NONE) {
            first = i;
            shift = moved;
        }
        is_kept &= cell_equal(moved, shift);
    }

    ARRAY_EACH(const WorldDoor, door, before->doors) {
        const int a = rooms[door->rooms[0]], b = rooms[door->rooms[1]];
        if (is_kept && is_joint(door) && a != NONE && b != NONE && level_are_connected(after->level, a, b))
            is_kept = table_find(&after->door_edges,
                                 &(int){world_edge(after, cell_add(door->cell, shift), door->side)}) != NONE;
    }
    free(rooms);
    return is_kept;
}

Door *footing_add_door(Level *level, int from, int to) {
    Door *door = level_add_door(level, level_fresh_name(level, SECTION_DOOR, PIN_STEM).text);
    door->between[0] = from;
    door->between[1] = to;
    return door;
}

bool door_is_only_a_pin(const Door *door) {
    const Text name = text_of(door->name.text);
    int number;
    return door->between[0] != NONE && !door->needs.count && !door->oneway && !door->secret && !door->open &&
           text_starts(name, PIN_STEM) && text_to_int(text_from(name, sizeof PIN_STEM - 1), &number);
}

typedef struct {
    Level *level;
    const World *world;
    int *rooms;
    Cell shift; /* from the world's cells to pins */
} Pinner;

/* A corridor becomes a room like the one that it led from. */
static void add_corridors(Pinner *pinner) {
    const World *world = pinner->world;
    for (int i = world->level->rooms.count; i < world->rooms.count; i++) {
        const WorldRoom *corridor = &world->rooms.items[i];
        pinner->rooms[i] = pinner->level->rooms.count;
        Room *room =
            level_add_room(pinner->level, level_fresh_name(pinner->level, SECTION_ROOM, "corridor").text);
        room->plan = plan_hall(corridor->area.width, corridor->area.height);
        room->pin = (Pin){true, cell_add(corner_of(world, i), pinner->shift), WHOLE_FILE};
        room->light = corridor->source->light;
        room->theme = corridor->source->theme;
        item_copy_texts(SECTION_ROOM, room);
    }
    for (int i = 0; i < world->level->rooms.count; i++)
        ARRAY_EACH(const Link, link, world->level->rooms.items[i].links)
            if (!rect_overlap(rect_beside(world->rooms.items[i].area, link->side),
                              world->rooms.items[link->room].area)
                     .width)
                level_unlink(pinner->level, pinner->rooms[i], pinner->rooms[link->room]);
}

static void pin_door(const Pinner *pinner, const WorldDoor *joint) {
    Level *level = pinner->level;
    const int from = pinner->rooms[joint->rooms[0]], to = pinner->rooms[joint->rooms[1]];
    const bool is_on_corridor =
        int_max(joint->rooms[0], joint->rooms[1]) >= pinner->world->level->rooms.count;
    if (from == NONE || to == NONE || (!is_on_corridor && level_side_between(level, from, to) != joint->side))
        return;

    int index = level_door_between(level, from, to);
    if (is_on_corridor && joint->source)
        index = level_find(level, SECTION_DOOR, joint->source->name.text);
    if (index != NONE && !is_on_corridor &&
        (level->doors.items[index].at.given || (joint->source && joint->source->at.given)))
        return;
    Door *door = index == NONE ? footing_add_door(level, from, to) : &level->doors.items[index];
    door->at =
        place_at(from, gap_between(corner_of(pinner->world, joint->rooms[0]), joint->cell), joint->side);
    if (is_on_corridor) {
        level_connect(level, from, joint->side, to);
        door->between[0] = from;
        door->between[1] = to;
        door->open = joint->doorway;
    }
}

static void pin_all(Level *level, const World *world, bool with_corridors) {
    Pinner pinner = {level, world, match_rooms(world, level), {0, 0}};
    const Room *old = world->level->rooms.items;
    for (int i = 0; i < world->level->rooms.count; i++)
        if (old[i].pin.given)
            pinner.shift = gap_between(corner_of(world, i), old[i].pin.cell);
    for (int i = 0; i < world->level->rooms.count; i++) {
        Pin *pin = pinner.rooms[i] == NONE ? nullptr : &level->rooms.items[pinner.rooms[i]].pin;
        if (pin && !pin->given && !old[i].pin.given)
            *pin = (Pin){true, cell_add(corner_of(world, i), pinner.shift), WHOLE_FILE};
        with_corridors &= pin != nullptr;
    }

    if (with_corridors)
        add_corridors(&pinner);
    ARRAY_EACH(const WorldDoor, joint, world->doors)
        if (is_joint(joint))
            pin_door(&pinner, joint);
    free(pinner.rooms);
}

/* Whether corridors would run as they do, with the rooms pinned. */
static bool corridors_stay(const LevelFile *file) {
    const World *before = file->world;
    if (before->rooms.count == before->level->rooms.count)
        return true;
    Problems ignored = {};
    Level *level = level_read(buffer_text(&file->source), &ignored);
    pin_all(level, before, false);
    World *after = world_compile(level, &ignored);
    bool stay = after && after->rooms.count == before->rooms.count;
    for (int i = 0; stay && i < before->rooms.count; i++)
        stay = memcmp(&before->rooms.items[i].area, &after->rooms.items[i].area, sizeof(Rect)) == 0;
    world_free(after);
    level_free(level);
    problems_free(&ignored);
    return stay;
}

void footing_pin(Level *level, const LevelFile *before) {
    pin_all(level, before->world, !corridors_stay(before));
}

void footing_pin_corridors(Level *level, const World *before) {
    pin_all(level, before, true);
}

void footing_unpin(Level *level) {
    ARRAY_EACH(Room, room, level->rooms)
        room->pin.given = false;
    for (int i = level->doors.count - 1; i >= 0; i--)
        if (door_is_only_a_pin(&level->doors.items[i]))
            level_remove_door(level, i);
}
