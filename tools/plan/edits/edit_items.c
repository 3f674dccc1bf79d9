/* Edits of what stands in the rooms. */
#include "plan/edits/edits.h"
#include "plan/edits/footing.h"

static bool is_needed(const Level *level, int thing) {
    ARRAY_EACH(const Door, door, level->doors)
        ARRAY_EACH(const Need, need, door->needs)
            if (need->thing == thing)
                return true;
    return false;
}

/* The newest door without conditions takes the newest key or lever that opens nothing. */
static void pair_lock(Level *level) {
    int thing = level->things.count - 1, door = level->doors.count - 1;
    while (thing >= 0 &&
           (!thing_kind_is(level->things.items[thing].kind, IS_FOR_DOORS) || is_needed(level, thing)))
        thing--;
    while (door >= 0 && (level->doors.items[door].needs.count || level->doors.items[door].oneway ||
                         level->doors.items[door].secret || level->doors.items[door].open ||
                         door_is_only_a_pin(&level->doors.items[door])))
        door--;
    if (thing >= 0 && door >= 0)
        ARRAY_PUSH(level->doors.items[door].needs, (Need){thing, true});
}

/* On the wall between two rooms, it is their connection's door, pinned there, unless they have one. */
static bool seat_door(const World *world, Level *level, Door *door, Spot spot) {
    const Place near = place_of(world, spot),
                far = place_of(world, (Spot){cell_step(spot.cell, spot.side), NO_SIDE});
    const WorldRoom *beyond = world_room_at(world, cell_step(spot.cell, spot.side));
    if (!near.given || !beyond)
        return false;
    int other = far.given && far.room != near.room ? far.room : NONE;
    if (other != NONE && !level_are_connected(level, near.room, other))
        level_connect(level, near.room, spot.side, other);

    if (other != NONE && level_side_between(level, near.room, other) != spot.side)
        other = NONE;
    const int joint = world_door_at(world, spot.cell, spot.side);
    if (beyond->added && joint != NONE &&
        level_are_connected(level, near.room, (int)(beyond->source - world->level->rooms.items)))
        other = (int)(beyond->source - world->level->rooms.items);
    ARRAY_EACH(const Door, rival, level->doors)
        if (rival != door && door_is_between(rival, near.room, other))
            other = NONE;
    door->at = near;
    door->between[0] = other == NONE ? NONE : near.room;
    door->between[1] = other;
    return true;
}

static Pick add_door(const World *world, Level *level, Spot spot) {
    const Pick old = pick_door(world, spot);
    if (old.kind == PICK_DOOR)
        return old;
    if (!seat_door(world, level, level_add_door(level, level_fresh_name(level, SECTION_DOOR, "door").text),
                   spot)) {
        level->doors.count--;
        return (Pick){};
    }
    pair_lock(level);
    return (Pick){PICK_DOOR, level->doors.count - 1, 0};
}

static Pick add_thing(const Document *document, Level *level, ThingKind kind, Spot spot) {
    const World *world = document_world(document);
    Thing *thing =
        level_add_thing(level, kind, level_fresh_name(level, (int)kind, thing_kind_name(kind)).text);
    const bool on_wall = thing_kind_is(kind, IS_PICTURED) && spot.side != NO_SIDE &&
                         world_has_wall(world, spot.cell, spot.side);
    thing->at = place_of(world, (Spot){spot.cell, on_wall ? spot.side : NO_SIDE});
    if (thing_kind_is(kind, IS_READ))
        buffer_printf(&thing->text, "Dear reader,");
    if (thing_kind_is(kind, IS_FOR_DOORS))
        pair_lock(level);
    const Themes *themes = &document->stage.themes;
    Names names = thing_kind_is(kind, IS_PICTURED)
                      ? themes_art_names(document->art, themes_of_room(themes, thing->at.room),
                                         on_wall ? ART_ON_WALL : ART_STANDING)
                      : (Names){};
    if (names.count)
        buffer_printf(&thing->art.text, "%s", names.items[level->things.count % names.count].text);
    free(names.items);
    return (Pick){PICK_THING, level->things.count - 1, 0};
}

static void move_waypoint(Npc *npc, int from, int to) {
    Waypoint *waypoints = npc->waypoints.items;
    const Waypoint moved = waypoints[from];
    for (const int step = from < to ? 1 : -1; from != to; from += step)
        waypoints[from] = waypoints[from + step];
    waypoints[to] = moved;
}

/* The first waypoint makes a round trip, from where the NPC stands. */
static Pick add_waypoint(Level *level, Pick what, Place place) {
    Npc *npc = &level->npcs.items[what.index];
    if (!npc->waypoints.count && npc->at.given) {
        ARRAY_PUSH(npc->waypoints, (Waypoint){place_at(npc->at.room, npc->at.cell, NO_SIDE), .wait = 0});
        what.part = 1;
    }
    ARRAY_PUSH(npc->waypoints, (Waypoint){.at = place});
    what.part = int_clamp(what.part, 0, npc->waypoints.count - 1);
    move_waypoint(npc, npc->waypoints.count - 1, what.part);
    if (npc->patrol == PATROL_NONE || npc->patrol == PATROL_WANDER)
        npc->patrol = NONE;
    return what;
}

Pick edit_add(Document *document, Pick what, Spot spot) {
    const World *world = document_world(document);
    const Place place = world ? place_of(world, (Spot){spot.cell, NO_SIDE}) : (Place){};
    Level *level = place.given && world_tile(world, spot.cell)->terrain ? document_take(document) : nullptr;
    if (!level)
        return (Pick){};
    if (what.kind == PICK_START)
        level->start = place_at(place.room, place.cell, spot.side);
    else if (what.kind == PICK_EXIT) {
        what.index = level->exits.count;
        ARRAY_PUSH(level->exits, place);
    } else if (what.kind == PICK_DOOR)
        what = add_door(world, level, spot);
    else if (what.kind == PICK_THING)
        what = add_thing(document, level, (ThingKind)what.index, spot);
    else if (what.kind == PICK_WAYPOINT)
        what = add_waypoint(level, what, place);
    else {
        Npc *npc =
            level_add_npc(level, level_fresh_name(level, SECTION_NPC, NPC_KINDS[what.index].name).text);
        npc->kind = what.index;
        npc->at = place;
        what.index = level->npcs.count - 1;
    }
    document_commit(document, level);
    return what;
}

static Level *take_with(const Document *document, Pick pick) {
    return pick_exists(document->stage.file.level, pick) ? document_take(document) : nullptr;
}

void edit_move(Document *document, Pick pick, Spot spot) {
    Level *level = take_with(document, pick);
    if (!level)
        return;
    const World *world = document_world(document);
    Place *place = pick_place(level, pick);
    const Place to = place_of(world, spot);
    if (pick.kind == PICK_DOOR && spot.side != NO_SIDE)
        seat_door(world, level, &level->doors.items[pick.index], spot);
    else if (place && to.given && pick.kind != PICK_DOOR) {
        const bool hangs = pick.kind == PICK_THING &&
                           thing_kind_is(level->things.items[pick.index].kind, IS_PICTURED) &&
                           place->side != NO_SIDE && spot.side != NO_SIDE;
        *place = place_at(to.room, to.cell, hangs ? spot.side : place->given ? place->side : NO_SIDE);
    }
    document_commit(document, level);
}

void edit_turn(Document *document, Pick pick) {
    Level *level = take_with(document, pick);
    if (!level)
        return;
    const World *world = document_world(document);
    Place *place = pick_place(level, pick);
    /* A door is turned round, which matters if it is one-way. */
    if (pick.kind == PICK_DOOR && place->given && place->side != NO_SIDE)
        seat_door(world, level, &level->doors.items[pick.index],
                  (Spot){cell_step(world_place(world, *place), place->side), side_opposite(place->side)});
    else if (pick.kind == PICK_DOOR) {
        int *between = level->doors.items[pick.index].between;
        const int first = between[0];
        between[0] = between[1];
        between[1] = first;
    } else if (place)
        place->side = (Side)((place->side + 1) % (SIDE_COUNT + 1));
    document_commit(document, level);
}

Pick edit_claim(Document *document, Pick pick) {
    Spot spot;
    Level *level = pick.kind == PICK_JOINT ? take_with(document, pick) : nullptr;
    if (!level)
        return pick;
    Door *door = level_add_door(level, level_fresh_name(level, SECTION_DOOR, "door").text);
    door->between[0] = pick.index;
    door->between[1] = pick.part;
    if (pick_spot(document_world(document), pick, &spot))
        door->at = place_of(document_world(document), spot);
    pick = (Pick){PICK_DOOR, level->doors.count - 1, 0};
    document_commit(document, level);
    return pick;
}

Pick edit_reorder(Document *document, Pick waypoint, int to) {
    Level *level = take_with(document, waypoint);
    if (!level)
        return waypoint;
    Npc *npc = &level->npcs.items[waypoint.index];
    to = (to + npc->waypoints.count) % npc->waypoints.count;
    move_waypoint(npc, waypoint.part, to);
    document_commit(document, level);
    return (Pick){PICK_WAYPOINT, waypoint.index, to};
}

void edit_wait(Document *document, Pick waypoint, int milliseconds) {
    Level *level = take_with(document, waypoint);
    if (!level)
        return;
    level->npcs.items[waypoint.index].waypoints.items[waypoint.part].wait = milliseconds;
    document_commit(document, level);
}

void edit_link(Document *document, int index, int thing) {
    Level *level = take_with(document, (Pick){PICK_DOOR, index, 0});
    if (!level)
        return;
    Door *door = &level->doors.items[index];
    int at = 0;
    while (at < door->needs.count && door->needs.items[at].thing != thing)
        at++;
    if (at == door->needs.count)
        ARRAY_PUSH(door->needs, (Need){thing, true});
    else if (door->needs.items[at].on && thing_kind_is(level->things.items[thing].kind, IS_PULLED))
        door->needs.items[at].on = false;
    else
        ARRAY_REMOVE(door->needs, at);
    document_commit(document, level);
}

bool edit_rename(Document *document, Pick pick, Text name) {
    Level *level = name_is_valid(name) ? take_with(document, pick) : nullptr;
    const Name wanted = name_of(name);
    Name *old = level ? pick_name(level, pick) : nullptr;
    if (!old ||
        (!name_is(old, wanted.text) && level_find(level, pick_section(level, pick), wanted.text) != NONE)) {
        level_free(level);
        return false;
    }
    *old = wanted;
    document_commit(document, level);
    return true;
}
