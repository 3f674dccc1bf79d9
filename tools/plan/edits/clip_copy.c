#include "plan/edits/clip.h"
#include "plan/edits/transfer.h"

const char *const CLIP_HEADINGS[CLIP_KIND_COUNT] = {"; Cells from TRBL", "; Things from TRBL",
                                                    "; Rooms from TRBL"};

/* No room of a designer's is likely to have this name, so that waypoints can name theirs. */
static const char ROOM_NAME[] = "copied-part";

typedef struct {
    const World *world;
    Rect area;
} Cutout;

bool clip_carry_with_room(Place *place, const void *rooms) {
    place->room = ((const int *)rooms)[place->room];
    return place->room != NONE;
}

static bool carry_into_clip(Place *place, const void *context) {
    const Cutout *cutout = context;
    const Cell cell = world_place(cutout->world, *place);
    *place = place_at(0, (Cell){cell.x - cutout->area.x, cell.y - cutout->area.y}, place->side);
    return rect_has(cutout->area, cell);
}

static int copy_cells(const World *world, Rect area, Transfer transfer) {
    Swatch swatch = edit_lift_cells(world, area);
    swatch_make_room(&swatch, level_add_room(transfer.to, ROOM_NAME));
    swatch_free(&swatch);
    const Cutout cutout = {world, area};
    transfer.carry = carry_into_clip;
    transfer.context = &cutout;
    return transfer_items(&transfer);
}

/* An NPC brings its whole route, and its bounds. */
static int copy_items(const World *world, const Selection *selection, Transfer transfer) {
    const Level *level = world->level;
    bool *things = NEW(bool, level->things.count), *doors = NEW(bool, level->doors.count),
         *npcs = NEW(bool, level->npcs.count);
    Cutout cutout = {world, selection_bounds(world, selection)};
    const Cell held = {cutout.area.x, cutout.area.y};
    ARRAY_EACH(const Pick, pick, selection->picks) {
        if (pick->kind == PICK_THING || pick->kind == PICK_DOOR)
            (pick->kind == PICK_THING ? things : doors)[pick->index] = true;
        if (pick->kind != PICK_NPC && pick->kind != PICK_WAYPOINT)
            continue;
        const Npc *npc = &level->npcs.items[pick->index];
        npcs[pick->index] = true;
        if (npc->bounds.width && npc->at.given) {
            const Rect room = world->rooms.items[npc->at.room].area;
            cutout.area = rect_union(cutout.area, rect_move(npc->bounds, (Cell){room.x, room.y}));
        }
        for (int part = NONE; part < npc->waypoints.count; part++) {
            Spot spot;
            if (pick_spot(world, (Pick){part == NONE ? PICK_NPC : PICK_WAYPOINT, pick->index, part}, &spot))
                cutout.area = rect_union(cutout.area, rect_around(spot.cell, 0));
        }
    }

    level_add_room(transfer.to, ROOM_NAME)->plan = plan_hall(cutout.area.width, cutout.area.height);
    transfer.to->start = place_at(0, (Cell){held.x - cutout.area.x, held.y - cutout.area.y}, NO_SIDE);
    transfer.carry = carry_into_clip;
    transfer.context = &cutout;
    transfer.things = things;
    transfer.doors = doors;
    transfer.npcs = npcs;
    const int left_out = transfer_items(&transfer);
    free(things);
    free(doors);
    free(npcs);
    return left_out;
}

static int copy_rooms(const World *world, const Selection *selection, Transfer transfer) {
    const Level *level = world->level;
    int *rooms = NEW(int, level->rooms.count);
    memset(rooms, NONE, level->rooms.count * sizeof(int));
    ARRAY_EACH(const Pick, pick, selection->picks) {
        if (pick->kind != PICK_ROOM)
            continue;
        const Rect area = world->rooms.items[pick->index].area;
        rooms[pick->index] = transfer_room(transfer.to, &level->rooms.items[pick->index]);
        ARRAY_LAST(transfer.to->rooms)->pin = (Pin){true, {area.x, area.y}, WHOLE_FILE};
    }
    buffer_add(&transfer.to->theme.text, buffer_text(&level->theme.text));
    transfer.carry = clip_carry_with_room;
    transfer.context = transfer.rooms = rooms;
    const int left_out = transfer_items(&transfer);
    free(rooms);
    return left_out;
}

static bool is_only_rows(const Level *clip) {
    const Room *room = &clip->rooms.items[0];
    return !room->patches.count && !room->fences.count && !clip->things.count && !clip->doors.count &&
           !clip->npcs.count;
}

static bool has_floor(const World *world, Rect area) {
    RECT_EACH(cell, area)
        if (world_tile(world, cell)->terrain != TERRAIN_SOLID)
            return true;
    return false;
}

void edit_copy(Document *document, const Selection *selection, bool is_cut, Buffer *out) {
    const World *world = document_world(document);
    if (!world || !selection_bounds(world, selection).width)
        return;
    if (selection->area.width && !has_floor(world, selection->area))
        return;
    Level *clip = NEW(Level, 1);
    const Transfer transfer = {
        .from = world->level, .to = clip, .makes_references = true, .keeps_all_links = is_cut};
    ClipKind kind = CLIP_CELLS;
    int left_out;
    if (selection->area.width) {
        left_out = copy_cells(world, selection->area, transfer);
    } else {
        kind = selection->picks.items[0].kind == PICK_ROOM ? CLIP_ROOMS : CLIP_ITEMS;
        left_out = (kind == CLIP_ROOMS ? copy_rooms : copy_items)(world, selection, transfer);
    }

    if (kind == CLIP_CELLS && is_only_rows(clip)) {
        plan_write(&clip->rooms.items[0].plan, out);
    } else if (kind != CLIP_ITEMS || !is_only_rows(clip)) {
        buffer_printf(out, "%s\n", CLIP_HEADINGS[kind]);
        level_write(clip, out);
    }
    if (left_out)
        document_tell(document, "The copy is without %d of its waypoints and bounds, which lie outside it.",
                      left_out);
    level_free(clip);
}
