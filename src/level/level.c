#include "level/level.h"

#include <stdio.h>

#include "level/fields.h"

const Room USUAL_ROOM = {.light = NONE, .height = 1};
const Door USUAL_DOOR = {.between = {NONE, NONE}};
const Thing USUAL_THING = {.shape = NONE, .radius = 3, .face = NONE};
const Npc USUAL_NPC = {.speed = 900, .patrol = NONE, .sweep = 120};
const char *const PATROL_NAMES[PATROL_COUNT] = {"none", "wander", "sequential", "random"};

const char *level_goal(const Level *level) {
    return level->goal.length ? level->goal.bytes : "Find the way out";
}

NpcLabel npc_label(const Npc *npc) {
    const char *kind = NPC_KINDS[npc->kind].name;
    NpcLabel label;
    if (text_starts(text_of(npc->name.text), kind))
        snprintf(label.text, sizeof label.text, "%s", npc->name.text);
    else
        snprintf(label.text, sizeof label.text, "%s %s", kind, npc->name.text);
    return label;
}

Room *level_add_room(Level *level, const char *name) {
    ARRAY_PUSH(level->rooms, USUAL_ROOM);
    ARRAY_LAST(level->rooms)->name = name_of(text_of(name));
    return ARRAY_LAST(level->rooms);
}

Door *level_add_door(Level *level, const char *name) {
    ARRAY_PUSH(level->doors, USUAL_DOOR);
    ARRAY_LAST(level->doors)->name = name_of(text_of(name));
    return ARRAY_LAST(level->doors);
}

Thing *level_add_thing(Level *level, ThingKind kind, const char *name) {
    ARRAY_PUSH(level->things, USUAL_THING);
    Thing *thing = ARRAY_LAST(level->things);
    thing->name = name_of(text_of(name));
    thing->kind = kind;
    return thing;
}

Npc *level_add_npc(Level *level, const char *name) {
    ARRAY_PUSH(level->npcs, USUAL_NPC);
    ARRAY_LAST(level->npcs)->name = name_of(text_of(name));
    return ARRAY_LAST(level->npcs);
}

Room *level_add_maze(Level *level, Plan plan) {
    Room *room = level_add_room(level, "maze");
    room->plan = plan;
    room->drawn = true;
    plan_settle(&room->plan);
    return room;
}

void room_free(Room *room) {
    buffer_free(&room->title);
    buffer_free(&room->theme.text);
    plan_free(&room->plan);
    free(room->links.items);
    free(room->patches.items);
    free(room->fences.items);
}

void thing_free(Thing *thing) {
    buffer_free(&thing->text);
    buffer_free(&thing->art.text);
}

void npc_free(Npc *npc) {
    free(npc->waypoints.items);
    buffer_free(&npc->text);
    buffer_free(&npc->hint);
    buffer_free(&npc->art.text);
}

void level_free(Level *level) {
    if (!level)
        return;
    ARRAY_EACH(Room, room, level->rooms)
        room_free(room);
    ARRAY_EACH(Door, door, level->doors)
        free(door->needs.items);
    ARRAY_EACH(Thing, thing, level->things)
        thing_free(thing);
    ARRAY_EACH(Npc, npc, level->npcs)
        npc_free(npc);
    buffer_free(&level->title);
    buffer_free(&level->goal);
    buffer_free(&level->intro);
    buffer_free(&level->outro);
    buffer_free(&level->theme.text);
    free(level->exits.items);
    free(level->rooms.items);
    free(level->doors.items);
    free(level->things.items);
    free(level->npcs.items);
    free(level);
}
