/* Edits of what stands in the rooms, and of any key as text. */
#include "level/draft.h"
#include "plan/editor/edits.h"

static bool stands_at(const World *world, Place place, Cell cell) {
    return place.given && place.room != NONE && cell_equal(world_place(world, place), cell);
}

static Pick pick_door(const World *world, Spot spot) {
    const Level *level = world->level;
    const int door = world_door_at(world, spot.cell, spot.side);
    if (door != NONE && world->doors.items[door].source)
        return (Pick){PICK_DOOR, (int)(world->doors.items[door].source - level->doors.items), 0};
    for (int i = 0; i < level->doors.count; i++)
        if (stands_at(world, level->doors.items[i].at, spot.cell) &&
            level->doors.items[i].at.side == spot.side)
            return (Pick){PICK_DOOR, i, 0};
    return (Pick){0};
}

Pick pick_at(const World *world, Spot spot) {
    const Level *level = world->level;
    Pick found = spot.side == NO_SIDE ? (Pick){0} : pick_door(world, spot);
    if (found.kind)
        return found;
    for (int i = 0; i < level->npcs.count; i++)
        if (stands_at(world, level->npcs.items[i].at, spot.cell))
            return (Pick){PICK_NPC, i, 0};
    for (int i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        if (!stands_at(world, thing->at, spot.cell))
            continue;
        /* Scenery gives way to anything else in its cell, unless the pointer is near an edge. */
        if (thing_is_scenery(world_thing(world, i)) == (spot.side != NO_SIDE))
            return (Pick){PICK_THING, i, 0};
        found = (Pick){PICK_THING, i, 0};
    }
    if (cell_equal(world->start, spot.cell) || stands_at(world, level->start, spot.cell))
        return (Pick){PICK_START, 0, 0};
    for (int i = 0; i < level->exits.count; i++)
        if (stands_at(world, level->exits.items[i], spot.cell))
            return (Pick){PICK_EXIT, i, 0};
    for (int i = 0; i < level->npcs.count; i++)
        for (int j = 0; j < level->npcs.items[i].waypoints.count; j++)
            if (stands_at(world, level->npcs.items[i].waypoints.items[j].at, spot.cell))
                return (Pick){PICK_WAYPOINT, i, j};
    return found;
}

bool pick_exists(const Level *level, Pick pick) {
    if (!level)
        return false;
    const int counts[] = {[PICK_NOTHING] = 1,
                          [PICK_ROOM] = level->rooms.count,
                          [PICK_START] = 1,
                          [PICK_EXIT] = level->exits.count,
                          [PICK_DOOR] = level->doors.count,
                          [PICK_THING] = level->things.count,
                          [PICK_NPC] = level->npcs.count,
                          [PICK_WAYPOINT] = level->npcs.count};
    return pick.index < counts[pick.kind] &&
           (pick.kind != PICK_WAYPOINT || pick.part < level->npcs.items[pick.index].waypoints.count);
}

Place *pick_place(Level *level, Pick pick) {
    switch (pick.kind) {
    case PICK_START:
        return &level->start;
    case PICK_EXIT:
        return &level->exits.items[pick.index];
    case PICK_DOOR:
        return &level->doors.items[pick.index].at;
    case PICK_THING:
        return &level->things.items[pick.index].at;
    case PICK_NPC:
        return &level->npcs.items[pick.index].at;
    case PICK_WAYPOINT:
        return &level->npcs.items[pick.index].waypoints.items[pick.part].at;
    default:
        return NULL;
    }
}

int pick_section(const Level *level, Pick pick) {
    return pick.kind == PICK_ROOM    ? SECTION_ROOM
           : pick.kind == PICK_DOOR  ? SECTION_DOOR
           : pick.kind == PICK_THING ? (int)level->things.items[pick.index].kind
           : pick.kind >= PICK_NPC   ? SECTION_NPC
                                     : SECTION_LEVEL;
}

Name *pick_name(Level *level, Pick pick) {
    return pick.kind == PICK_ROOM    ? &level->rooms.items[pick.index].name
           : pick.kind == PICK_DOOR  ? &level->doors.items[pick.index].name
           : pick.kind == PICK_THING ? &level->things.items[pick.index].name
           : pick.kind >= PICK_NPC   ? &level->npcs.items[pick.index].name
                                     : NULL;
}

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
    while (thing >= 0 && (level->things.items[thing].kind > THING_LEVER || is_needed(level, thing)))
        thing--;
    while (door >= 0 && (level->doors.items[door].needs.count || level->doors.items[door].oneway ||
                         level->doors.items[door].secret))
        door--;
    if (thing >= 0 && door >= 0)
        ARRAY_PUSH(level->doors.items[door].needs, (Need){thing, true});
}

/* On the wall between two connected rooms, it is that connection's door, pinned there. */
static bool seat_door(const World *world, const Level *level, Door *door, Spot spot) {
    const Place near = place_of(world, spot),
                far = place_of(world, (Spot){cell_step(spot.cell, spot.side), NO_SIDE});
    const WorldRoom *beyond = world_room_at(world, cell_step(spot.cell, spot.side));
    if (!near.given || !beyond)
        return false;
    int other = far.given && far.room != near.room && level_are_connected(level, near.room, far.room)
                    ? far.room
                    : NONE;
    const int joint = world_door_at(world, spot.cell, spot.side);
    if (beyond->added && joint != NONE &&
        level_are_connected(level, near.room, (int)(beyond->source - world->level->rooms.items)))
        other = (int)(beyond->source - world->level->rooms.items);
    ARRAY_EACH(const Door, rival, level->doors)
        if (rival != door && ((rival->between[0] == near.room && rival->between[1] == other) ||
                              (rival->between[1] == near.room && rival->between[0] == other)))
            other = NONE;
    door->at = near;
    door->between[0] = other == NONE ? NONE : near.room;
    door->between[1] = other;
    return true;
}

static Pick add_door(const World *world, Level *level, Spot spot) {
    const Pick old = pick_door(world, spot);
    if (old.kind)
        return old;
    if (!seat_door(world, level, level_add_door(level, level_fresh_name(level, SECTION_DOOR, "door").text),
                   spot)) {
        level->doors.count--;
        return (Pick){0};
    }
    pair_lock(level);
    return (Pick){PICK_DOOR, level->doors.count - 1, 0};
}

static Pick add_thing(const Document *document, Level *level, ThingKind kind, Spot spot) {
    const World *world = document_world(document);
    Thing *thing =
        level_add_thing(level, kind, level_fresh_name(level, (int)kind, thing_kind_name(kind)).text);
    const bool on_wall =
        kind == THING_DECOR && spot.side != NO_SIDE && !world_is_open(world, spot.cell, spot.side);
    thing->at = place_of(world, (Spot){spot.cell, on_wall ? spot.side : NO_SIDE});
    if (kind == THING_NOTE)
        buffer_printf(&thing->text, "Dear reader,");
    if (kind <= THING_LEVER)
        pair_lock(level);
    const Themes *themes = &document->stage.themes;
    Names names = kind == THING_DECOR
                      ? themes_decor_names(document->art, themes_of_room(themes, thing->at.room), on_wall)
                      : (Names){0};
    if (names.count)
        buffer_printf(&thing->art.text, "%s", names.items[level->things.count % names.count].text);
    free(names.items);
    return (Pick){PICK_THING, level->things.count - 1, 0};
}

/* The first waypoint makes a round trip, from where the NPC stands. */
static Pick add_waypoint(Level *level, int index, Place place) {
    Npc *npc = &level->npcs.items[index];
    if (!npc->waypoints.count && npc->at.given)
        ARRAY_PUSH(npc->waypoints, (Waypoint){place_at(npc->at.room, npc->at.cell, NO_SIDE), .wait = 0});
    ARRAY_PUSH(npc->waypoints, (Waypoint){.at = place});
    if (npc->patrol == PATROL_NONE || npc->patrol == PATROL_WANDER)
        npc->patrol = NONE;
    return (Pick){PICK_WAYPOINT, index, npc->waypoints.count - 1};
}

Pick edit_add(Document *document, Pick what, Spot spot) {
    const World *world = document_world(document);
    const Place place = world ? place_of(world, (Spot){spot.cell, NO_SIDE}) : (Place){0};
    Level *level = place.given && world_tile(world, spot.cell)->terrain ? document_take(document) : NULL;
    if (!level)
        return (Pick){0};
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
        what = add_waypoint(level, what.index, place);
    else {
        Npc *npc =
            level_add_npc(level, level_fresh_name(level, SECTION_NPC, NPC_KIND_NAMES[what.index]).text);
        npc->kind = what.index;
        npc->at = place;
        what.index = level->npcs.count - 1;
    }
    document_commit(document, level);
    return what;
}

static Level *take_with(const Document *document, Pick pick) {
    return pick_exists(document->stage.file.level, pick) ? document_take(document) : NULL;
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
        const bool hangs = pick.kind == PICK_THING && level->things.items[pick.index].kind == THING_DECOR &&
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

void edit_remove(Document *document, Pick pick) {
    Level *level = take_with(document, pick);
    if (!level)
        return;
    if (pick.kind == PICK_ROOM && level->rooms.count > 1)
        level_remove_room(level, pick.index);
    if (pick.kind == PICK_START)
        level->start.given = false;
    if (pick.kind == PICK_EXIT)
        ARRAY_REMOVE(level->exits, pick.index);
    if (pick.kind == PICK_DOOR)
        level_remove_door(level, pick.index);
    if (pick.kind == PICK_THING)
        level_remove_thing(level, pick.index);
    if (pick.kind == PICK_NPC)
        level_remove_npc(level, pick.index);
    if (pick.kind == PICK_WAYPOINT)
        ARRAY_REMOVE(level->npcs.items[pick.index].waypoints, pick.part);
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
    else if (door->needs.items[at].on && level->things.items[thing].kind == THING_LEVER)
        door->needs.items[at].on = false;
    else
        ARRAY_REMOVE(door->needs, at);
    document_commit(document, level);
}

bool edit_rename(Document *document, Pick pick, Text name) {
    Level *level = name_is_valid(name) ? take_with(document, pick) : NULL;
    const Name wanted = name_of(name);
    Name *old = level ? pick_name(level, pick) : NULL;
    if (!old ||
        (!name_is(old, wanted.text) && level_has_name(level, pick_section(level, pick), wanted.text))) {
        level_free(level);
        return false;
    }
    *old = wanted;
    document_commit(document, level);
    return true;
}

static int header_of(const Draft *draft, Level *level, Pick pick) {
    const Name *name = pick_name(level, pick);
    return draft_find(draft, pick_section(level, pick), name ? name->text : NULL, 0);
}

void edit_get(const Document *document, const Draft *draft, Pick pick, const Field *field, Buffer *out) {
    const int header = header_of(draft, document->stage.file.level, pick);
    if (header != NONE)
        draft_get(draft, header, field->key, field->type == FIELD_PROSE,
                  field->type == FIELD_PROSE                                 ? " "
                  : field->type == FIELD_LINKS || field->type == FIELD_NEEDS ? ", "
                                                                             : " | ",
                  out);
}

void edit_set(Document *document, Pick pick, const Field *field, Text value) {
    Level *level = document->stage.file.level;
    Draft draft = draft_begin(buffer_text(&document->text));
    const int header = header_of(&draft, level, pick);
    const Name *name = pick_name(level, pick);
    const bool is_prose = field->type == FIELD_PROSE;
    Buffer lines = {0}, text = {0};
    if (is_prose)
        words_write(field->key, value, &lines);
    for (Text part; !is_prose && text_take_word(&value, "|", &part);) {
        part = text_trim(part);
        if (part.length)
            buffer_printf(&lines, "%s = %.*s\n", field->key, part.length, part.bytes);
    }
    if (header != NONE)
        draft_set(&draft, header, field->key, buffer_text(&lines), is_prose);
    else if (lines.length)
        buffer_printf(&draft.tail, "\n[%s%s%s]\n%s", SECTION_NAMES[pick_section(level, pick)],
                      name ? " " : "", name ? name->text : "", lines.bytes);
    draft_finish(&draft, &text);
    document_set_text(document, buffer_text(&text));
    buffer_free(&lines);
    buffer_free(&text);
}
