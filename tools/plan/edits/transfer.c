#include "plan/edits/transfer.h"

typedef struct {
    const Transfer *transfer;
    int *things; /* for each of the first level's, its copy or its namesake; or NONE */
    bool *is_copied;
    int left_out;
} Porter;

static bool carry(const Transfer *transfer, Place *place) {
    return place->given && place->room != NONE && transfer->carry(place, transfer->context);
}

static void copy_thing(Porter *porter, int index) {
    const Transfer *transfer = porter->transfer;
    Thing thing = transfer->from->things.items[index];
    porter->things[index] =
        thing.at.given ? NONE : level_find(transfer->to, (int)thing.kind, thing.name.text);
    if (!thing.at.given || (transfer->things && !transfer->things[index]))
        return;
    if (!carry(transfer, &thing.at)) {
        porter->left_out += !transfer->makes_references;
        return;
    }
    thing.name = level_free_name(transfer->to, (int)thing.kind, thing.name.text);
    thing.position = WHOLE_FILE;
    item_copy_texts((int)thing.kind, &thing);
    porter->things[index] = transfer->to->things.count;
    porter->is_copied[index] = true;
    ARRAY_PUSH(transfer->to->things, thing);
}

static void add_need(Porter *porter, Door *door, Need need) {
    const Thing *thing = &porter->transfer->from->things.items[need.thing];
    Level *to = porter->transfer->to;
    if (porter->things[need.thing] == NONE && porter->transfer->makes_references) {
        porter->things[need.thing] = to->things.count;
        level_add_thing(to, thing->kind, thing->name.text);
    }
    if (porter->things[need.thing] == NONE)
        porter->left_out++;
    else
        ARRAY_PUSH(door->needs, (Need){porter->things[need.thing], need.on});
}

static bool carry_door(const Transfer *transfer, Door *door) {
    if (door->between[0] == NONE)
        return carry(transfer, &door->at);
    for (int end = 0; end < 2; end++)
        door->between[end] =
            transfer->rooms && door->between[end] != NONE ? transfer->rooms[door->between[end]] : NONE;
    return door->between[0] != NONE && door->between[1] != NONE &&
           (!door->at.given || carry(transfer, &door->at));
}

/* A door that stays behind, or its reference, needs only the keys that are copied. */
static void link_door(Porter *porter, const Door *source) {
    Level *to = porter->transfer->to;
    const bool is_reference = !source->at.given && source->between[0] == NONE;
    int door = is_reference ? level_find(to, SECTION_DOOR, source->name.text) : NONE;
    ARRAY_EACH(const Need, need, source->needs) {
        if (!porter->is_copied[need->thing])
            continue;
        if (door == NONE && porter->transfer->keeps_all_links) {
            door = to->doors.count;
            level_add_door(to, source->name.text);
        }
        if (door != NONE)
            add_need(porter, &to->doors.items[door], *need);
    }
}

static void copy_door(Porter *porter, int index) {
    const Transfer *transfer = porter->transfer;
    const Door *source = &transfer->from->doors.items[index];
    Door door = *source;
    if ((transfer->doors && !transfer->doors[index]) || !carry_door(transfer, &door)) {
        link_door(porter, source);
        return;
    }
    door.name = level_free_name(transfer->to, SECTION_DOOR, door.name.text);
    door.position = WHOLE_FILE;
    door.needs = USUAL_DOOR.needs;
    ARRAY_EACH(const Need, need, source->needs)
        add_need(porter, &door, *need);
    ARRAY_PUSH(transfer->to->doors, door);
}

static bool carry_waypoint(const Transfer *transfer, Waypoint *waypoint) {
    const int room = waypoint->at.room;
    if (room == NONE) {
        waypoint->at.room = level_find(transfer->to, SECTION_ROOM, waypoint->unknown_room.text);
        return waypoint->at.room != NONE || transfer->makes_references;
    }
    const Place place = waypoint->at;
    if (carry(transfer, &waypoint->at))
        return true;
    waypoint->at = place;
    waypoint->at.room = NONE;
    waypoint->unknown_room = transfer->from->rooms.items[room].name;
    return transfer->keeps_all_links;
}

/* It is dropped, which means the whole room, if it is not all carried into the NPC's. */
static Rect carry_bounds(const Transfer *transfer, const Npc *source, int room) {
    const Rect bounds = source->bounds;
    Place first = place_at(source->at.room, (Cell){bounds.x, bounds.y}, NO_SIDE), last = first;
    last.cell = (Cell){bounds.x + bounds.width - 1, bounds.y + bounds.height - 1};
    const bool is_carried = bounds.width && carry(transfer, &first) && carry(transfer, &last) &&
                            first.room == room && last.room == room;
    return is_carried ? rect_between(first.cell, last.cell) : (Rect){};
}

static void copy_npc(Porter *porter, int index) {
    const Transfer *transfer = porter->transfer;
    const Npc *source = &transfer->from->npcs.items[index];
    Npc npc = *source;
    if (transfer->npcs && !transfer->npcs[index])
        return;
    if (!carry(transfer, &npc.at)) {
        porter->left_out += !transfer->makes_references;
        return;
    }
    npc.name = level_free_name(transfer->to, SECTION_NPC, npc.name.text);
    npc.position = WHOLE_FILE;
    npc.bounds = carry_bounds(transfer, source, npc.at.room);
    porter->left_out += source->bounds.width && !npc.bounds.width;
    if (source->bounds.width && !npc.bounds.width && npc.patrol == NONE && !source->waypoints.count)
        npc.patrol = PATROL_WANDER;
    npc.waypoints = USUAL_NPC.waypoints;
    item_copy_texts(SECTION_NPC, &npc);
    ARRAY_EACH(const Waypoint, stop, source->waypoints) {
        Waypoint waypoint = *stop;
        if (carry_waypoint(transfer, &waypoint))
            ARRAY_PUSH(npc.waypoints, waypoint);
        else
            porter->left_out++;
    }
    ARRAY_PUSH(transfer->to->npcs, npc);
}

int transfer_items(const Transfer *transfer) {
    const Level *from = transfer->from;
    Porter porter = {transfer, NEW(int, from->things.count), NEW(bool, from->things.count), 0};
    for (int i = 0; i < from->things.count; i++)
        copy_thing(&porter, i);
    for (int i = 0; i < from->doors.count; i++)
        copy_door(&porter, i);
    for (int i = 0; i < from->npcs.count; i++)
        copy_npc(&porter, i);
    for (int room = 0; transfer->rooms && room < from->rooms.count; room++)
        ARRAY_EACH(const Link, link, from->rooms.items[room].links)
            if (transfer->rooms[room] != NONE && transfer->rooms[link->room] != NONE)
                level_connect(transfer->to, transfer->rooms[room], link->side, transfer->rooms[link->room]);
    free(porter.things);
    free(porter.is_copied);
    return porter.left_out;
}

int transfer_room(Level *to, const Room *room) {
    Room copy = *room;
    copy.name = level_free_name(to, SECTION_ROOM, room->name.text);
    copy.position = copy.plan_position = WHOLE_FILE;
    copy.plan = plan_copy(&room->plan);
    copy.links = USUAL_ROOM.links;
    copy.patches = USUAL_ROOM.patches;
    copy.fences = USUAL_ROOM.fences;
    item_copy_texts(SECTION_ROOM, &copy);
    ARRAY_EACH(const Patch, patch, room->patches)
        ARRAY_PUSH(copy.patches, *patch);
    ARRAY_EACH(const Fence, fence, room->fences)
        ARRAY_PUSH(copy.fences, *fence);
    ARRAY_PUSH(to->rooms, copy);
    return to->rooms.count - 1;
}
