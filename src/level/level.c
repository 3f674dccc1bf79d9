#include "level/level.h"

#include "level/fields.h"

enum { LAMP_RADIUS = 3, PATROL_SPEED = 900 };
const char *const SHAPE_NAMES[SHAPE_COUNT] = {"ring", "triangle", "square", "star"};
const char *const NPC_KIND_NAMES[NPC_KIND_COUNT] = {"guard", "friend", "dummy"};
const char *const PATROL_NAMES[PATROL_COUNT] = {"none", "wander", "sequential", "random"};

const char *thing_kind_name(ThingKind kind) {
    return SECTION_NAMES[kind];
}

Room *level_add_room(Level *level, const char *name) {
    ARRAY_PUSH(level->rooms, (Room){.name = name_of(text_of(name)), .light = NONE});
    return ARRAY_LAST(level->rooms);
}

Door *level_add_door(Level *level, const char *name) {
    ARRAY_PUSH(level->doors, (Door){.name = name_of(text_of(name)), .between = {NONE, NONE}});
    return ARRAY_LAST(level->doors);
}

Thing *level_add_thing(Level *level, ThingKind kind, const char *name) {
    ARRAY_PUSH(level->things,
               (Thing){.name = name_of(text_of(name)), .kind = kind, .shape = NONE, .radius = LAMP_RADIUS});
    return ARRAY_LAST(level->things);
}

Npc *level_add_npc(Level *level, const char *name) {
    ARRAY_PUSH(level->npcs, (Npc){.name = name_of(text_of(name)), .speed = PATROL_SPEED, .patrol = NONE});
    return ARRAY_LAST(level->npcs);
}

Room *level_add_maze(Level *level, Plan plan) {
    Room *room = level_add_room(level, "maze");
    room->plan = plan;
    room->drawn = true;
    plan_settle(&room->plan);
    return room;
}

void level_free(Level *level) {
    if (!level)
        return;
    ARRAY_EACH(Room, room, level->rooms) {
        buffer_free(&room->title);
        buffer_free(&room->theme.text);
        plan_free(&room->plan);
        free(room->links.items);
        free(room->patches.items);
    }
    ARRAY_EACH(Door, door, level->doors)
        free(door->needs.items);
    ARRAY_EACH(Thing, thing, level->things) {
        buffer_free(&thing->text);
        buffer_free(&thing->art.text);
    }
    ARRAY_EACH(Npc, npc, level->npcs) {
        free(npc->waypoints.items);
        buffer_free(&npc->text);
        buffer_free(&npc->art.text);
    }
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
