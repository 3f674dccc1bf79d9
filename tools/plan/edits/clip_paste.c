#include "plan/edits/clip.h"
#include "plan/edits/footing.h"
#include "plan/edits/joinery.h"
#include "plan/edits/reshape.h"
#include "plan/edits/transfer.h"

typedef struct {
    const World *world;
    Cell corner;
} Site;

static bool carry_into_level(Place *place, const void *context) {
    const Site *site = context;
    *place = place_of(site->world, (Spot){cell_add(site->corner, place->cell), place->side});
    return place->given;
}

static void tell_of_losses(Document *document, int left_out) {
    if (left_out)
        document_tell(document,
                      "Left out %d of its things, waypoints, bounds and locks, which have no place here.",
                      left_out);
}

static void pick_the_new(const Level *old, const Level *level, Picks *picks) {
    for (int i = old->things.count; i < level->things.count; i++)
        ARRAY_PUSH(*picks, (Pick){PICK_THING, i, 0});
    for (int i = old->doors.count; i < level->doors.count; i++)
        ARRAY_PUSH(*picks, (Pick){PICK_DOOR, i, 0});
    for (int i = old->npcs.count; i < level->npcs.count; i++)
        ARRAY_PUSH(*picks, (Pick){PICK_NPC, i, 0});
}

static Selection paste_in_place(Document *document, const Level *clip, ClipKind kind, Cell at) {
    const World *world = document_world(document);
    const Room *room = &clip->rooms.items[0];
    const Cell held = kind == CLIP_ITEMS && clip->start.given ? clip->start.cell : (Cell){0, 0};
    const Site site = {world, {at.x - held.x, at.y - held.y}};
    Level *level = document_take(document);
    Selection added = {};
    if (!level)
        return added;

    if (kind == CLIP_CELLS) {
        Swatch swatch = swatch_create(room->plan.width, room->plan.height, NO_GROUND);
        swatch_lift(&swatch, room, (Cell){0, 0});
        edit_lay_cells(level, world, &swatch, at);
        swatch_free(&swatch);
        added.area = rect_overlap(rect_move(plan_bounds(&room->plan), at), world_bounds(world));
        if (added.area.width != room->plan.width || added.area.height != room->plan.height)
            document_tell(document, "Part of it lies outside the level, and is left out.");
    }
    tell_of_losses(document, transfer_items(&(Transfer){
                                 .from = clip, .to = level, .carry = carry_into_level, .context = &site}));
    if (kind == CLIP_ITEMS)
        pick_the_new(world->level, level, &added.picks);
    document_commit(document, level);
    return added;
}

static bool is_free(const Level *level, const Level *clip, Cell shift) {
    ARRAY_EACH(const Room, room, clip->rooms)
        if (joinery_obstacle(level, rect_move(pinned_area(room), shift), NONE) != NONE)
            return false;
    return true;
}

/* The nearest to `wanted`, ring by ring. */
static Cell free_shift(const Level *level, const Level *clip, Cell wanted) {
    for (int reach = 0;; reach++)
        for (int turn = 0; turn < int_max(1, 4 * reach); turn++) {
            const Side side = (Side)(turn % SIDE_COUNT);
            const Cell unit = cell_move(cell_move((Cell){0, 0}, side, reach - turn / SIDE_COUNT),
                                        side_turn(side, 1), turn / SIDE_COUNT);
            const Cell shift = {wanted.x + unit.x * UNIT_WIDTH, wanted.y + unit.y * UNIT_HEIGHT};
            if (is_free(level, clip, shift))
                return shift;
        }
}

static Selection paste_rooms(Document *document, Level *clip, Cell at) {
    const Rect first = document_world(document)->rooms.items[0].area;
    Level *level = document_take_pinned(document);
    Selection added = {};
    if (!level)
        return added;
    reshape_to_units(level, 0);
    reshape_to_units(clip, 0);
    const Cell own = level->rooms.items[0].pin.cell, held = clip->rooms.items[0].pin.cell;
    const Cell shift = free_shift(level, clip,
                                  (Cell){int_round_down(at.x, UNIT_WIDTH) + own.x - first.x - held.x,
                                         int_round_down(at.y, UNIT_HEIGHT) + own.y - first.y - held.y});

    int *rooms = NEW(int, clip->rooms.count);
    for (int i = 0; i < clip->rooms.count; i++) {
        rooms[i] = transfer_room(level, &clip->rooms.items[i]);
        Room *room = ARRAY_LAST(level->rooms);
        room->pin = (Pin){true, cell_add(room->pin.cell, shift), WHOLE_FILE};
        if (!room->theme.text.length &&
            !text_equal(buffer_text(&clip->theme.text), buffer_text(&level->theme.text)))
            buffer_add(&room->theme.text,
                       clip->theme.text.length ? buffer_text(&clip->theme.text) : text_of(USUAL_THEME));
        ARRAY_PUSH(added.picks, (Pick){PICK_ROOM, rooms[i], 0});
    }
    const int old_doors = level->doors.count;
    tell_of_losses(
        document,
        transfer_items(&(Transfer){
            .from = clip, .to = level, .carry = clip_carry_with_room, .context = rooms, .rooms = rooms}));
    free(rooms);

    /* A door in a copied room's outer wall led to a room that may not have come along. */
    for (int i = level->doors.count - 1; i >= old_doors; i--) {
        const Place place = level->doors.items[i].at;
        if (level->doors.items[i].between[0] != NONE || place.side == NO_SIDE)
            continue;
        const Cell beyond =
            cell_step(cell_add(level->rooms.items[place.room].pin.cell, place.cell), place.side);
        if (joinery_obstacle(level, rect_around(beyond, 0), NONE) < added.picks.items[0].index) {
            document_tell(document, "Left out door %s, which led to another room.",
                          level->doors.items[i].name.text);
            level_remove_door(level, i);
        }
    }
    document_commit(document, level);
    return added;
}

static bool has_plans(const Level *level) {
    ARRAY_EACH(const Room, room, level->rooms)
        if (!room->plan.cells)
            return false;
    return level->rooms.count;
}

/* Our own clips have references, which a level may not, so their errors are let pass. nullptr after any
 * others.
 */
static Level *read_clip(Text text, ClipKind *kind, Problems *problems) {
    for (*kind = 0; *kind < CLIP_KIND_COUNT; ++*kind)
        if (text_starts(text, CLIP_HEADINGS[*kind]))
            return level_read(text, problems);

    LevelFile file;
    Level *level = nullptr;
    if (level_file_load(&file, "clipboard", text, problems)) {
        *kind = file.level->rooms.count > 1 ? CLIP_ROOMS : CLIP_CELLS;
        for (int i = 0; i < file.level->rooms.count; i++)
            file.level->rooms.items[i].pin = (Pin){
                true, {file.world->rooms.items[i].area.x, file.world->rooms.items[i].area.y}, WHOLE_FILE};
        level = file.level;
        file.level = nullptr;
    }
    level_file_close(&file);
    return level;
}

Selection edit_paste(Document *document, Text text, Cell at) {
    Problems problems = {};
    ClipKind kind;
    Level *clip = read_clip(text, &kind, &problems);
    Selection added = {};
    if (!clip || !has_plans(clip) || (kind != CLIP_ROOMS && clip->rooms.count > 1))
        document_tell(document, "Not pasted: %s.",
                      problems.errors ? problems_first_error(&problems) : "it has been changed");
    else if (document_world(document))
        added =
            kind == CLIP_ROOMS ? paste_rooms(document, clip, at) : paste_in_place(document, clip, kind, at);
    level_free(clip);
    problems_free(&problems);
    return added;
}
