/* Edits of all that is selected at once: carrying it, and removing it. */
#include "plan/edits/edits.h"
#include "plan/edits/footing.h"

typedef struct {
    const World *world;
    Motion motion;
    bool *is_lost; /* set if something would land outside the rooms */
} Load;

static bool is_on(const World *world, Place place, Rect area) {
    return place.given && place.room != NONE && rect_has(area, world_place(world, place));
}

static void carry_place(Place *place, const void *context) {
    const Load *load = context;
    if (!is_on(load->world, *place, load->motion.from))
        return;
    const Place moved = place_of(
        load->world, motion_spot(load->motion, (Spot){world_place(load->world, *place), place->side}));
    *load->is_lost |= !moved.given;
    *place = moved.given ? moved : *place;
}

static void fill_area(Level *level, const World *world, Rect area) {
    Swatch solid = swatch_create(area.width, area.height, TERRAIN_SOLID);
    edit_lay_cells(level, world, &solid, (Cell){area.x, area.y});
    swatch_free(&solid);
}

/* The doors of connections stay on their walls. */
static void carry_cells(Level *level, const Load *load) {
    const Level *old = load->world->level;
    Swatch swatch = edit_lift_cells(load->world, load->motion.from);
    swatch_turn(&swatch, load->motion.turn);
    RECT_EACH(cell, swatch_bounds(&swatch))
        *load->is_lost |= swatch_is_floor(&swatch, cell) &&
                          !place_of(load->world, (Spot){cell_add(cell, load->motion.to), NO_SIDE}).given;
    fill_area(level, load->world, load->motion.from);
    edit_lay_cells(level, load->world, &swatch, load->motion.to);
    swatch_free(&swatch);

    level_each_place(level, carry_place, load);
    for (int i = 0; i < level->doors.count; i++)
        if (old->doors.items[i].between[0] != NONE)
            level->doors.items[i].at = old->doors.items[i].at;
}

bool edit_carry(Document *document, const Selection *selection, Motion motion) {
    Level *level = document_take(document);
    bool is_lost = false;
    const Load load = {document_world(document), motion, &is_lost};
    if (!level)
        return false;
    if (selection->area.width)
        carry_cells(level, &load);
    ARRAY_EACH(const Pick, pick, selection->picks)
        if (pick_place(level, *pick) && !pick_rooms(level, *pick, (int[2]){}))
            carry_place(pick_place(level, *pick), &load);

    if (is_lost) {
        document_tell(document, "That would leave part of it outside the rooms.");
        level_free(level);
        return false;
    }
    document_commit(document, level);
    return true;
}

/* The start and the exits stay, as they are not copied either. */
static void pick_all_on(const World *world, Rect area, Picks *picks) {
    const Level *level = world->level;
    for (int i = 0; i < level->doors.count; i++)
        if (level->doors.items[i].between[0] == NONE && is_on(world, level->doors.items[i].at, area))
            ARRAY_PUSH(*picks, (Pick){PICK_DOOR, i, 0});
    for (int i = 0; i < level->things.count; i++)
        if (is_on(world, level->things.items[i].at, area))
            ARRAY_PUSH(*picks, (Pick){PICK_THING, i, 0});
    for (int i = 0; i < level->npcs.count; i++)
        if (is_on(world, level->npcs.items[i].at, area))
            ARRAY_PUSH(*picks, (Pick){PICK_NPC, i, 0});
}

/* From the last backwards, and parts before wholes, so that each keeps its number until its turn. */
static int compare_picks(const void *first, const void *second) {
    const Pick *a = first, *b = second;
    if (a->kind != b->kind)
        return (int)b->kind - (int)a->kind;
    return a->index != b->index ? b->index - a->index : b->part - a->part;
}

static void remove_pick(Level *level, Pick pick) {
    int rooms[2];
    if (pick.kind == PICK_ROOM && level->rooms.count > 1)
        level_remove_room(level, pick.index);
    else if (pick.kind == PICK_START)
        level->start.given = false;
    else if (pick.kind == PICK_EXIT)
        ARRAY_REMOVE(level->exits, pick.index);
    else if (pick_rooms(level, pick, rooms) &&
             (pick.kind == PICK_JOINT || door_is_only_a_pin(&level->doors.items[pick.index])))
        level_disconnect(level, rooms[0], rooms[1]);
    else if (pick.kind == PICK_DOOR)
        level_remove_door(level, pick.index);
    else if (pick.kind == PICK_THING)
        level_remove_thing(level, pick.index);
    else if (pick.kind == PICK_NPC)
        level_remove_npc(level, pick.index);
    else if (pick.kind == PICK_WAYPOINT)
        ARRAY_REMOVE(level->npcs.items[pick.index].waypoints, pick.part);
}

void edit_remove(Document *document, const Selection *selection) {
    const World *world = document_world(document);
    Level *level = document_take(document);
    Picks picks = {};
    if (!level)
        return;
    if (selection->area.width) {
        fill_area(level, world, selection->area);
        pick_all_on(world, selection->area, &picks);
    }
    ARRAY_EACH(const Pick, pick, selection->picks)
        ARRAY_PUSH(picks, *pick);

    if (picks.count)
        qsort(picks.items, picks.count, sizeof(Pick), compare_picks);
    ARRAY_EACH(const Pick, pick, picks)
        if (pick_exists(level, *pick))
            remove_pick(level, *pick);
    free(picks.items);
    document_commit(document, level);
}
