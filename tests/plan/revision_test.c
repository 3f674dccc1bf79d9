/* The rule of the second draft: an edit changes what it touches, and names whatever else must go with it. */
#include "plan/edits/edits.h"
#include "plan/edits/footing.h"
#include "support.h"

SUITE(revision);

static Document document_of(Text text) {
    Document document;
    cr_assert(document_open(&document, shared_art(), scratch_write("a.trbl", text), &(Problems){}));
    return document;
}

static Document document_with(const char *text) {
    return document_of(text_of(text));
}

typedef struct {
    Document *document;
    Random *random;
    const World *before;
    int room;  /* that the edit is aimed at */
    Cell cell; /* in it */
    bool moves_room, reshapes_room;
} Try;

static Rect room_area(const Try *try) {
    return try->before->rooms.items[try->room].area;
}

static Rect area_at_cell(const Try *try) {
    return rect_overlap(room_area(try), (Rect){try->cell.x, try->cell.y, 1 + random_below(try->random, 5),
                                               1 + random_below(try->random, 4)});
}

static int units(const Try *try, int unit) {
    return (random_below(try->random, 3) - 1) * unit;
}

static void try_painting(Try *try) {
    const Side side = (Side)random_below(try->random, SIDE_COUNT);
    const Paint paint = (Paint)random_below(try->random, PAINT_TERRAIN + 1);
    edit_paint(try->document, &(Spots){&(Spot){try->cell, side}, 1, 1}, paint,
               paint == PAINT_TERRAIN ? TERRAIN_WATER : EDGE_WALL);
}

static void try_moving_the_start(Try *try) {
    edit_move(try->document, (Pick){PICK_START, 0, 0}, (Spot){try->cell, NO_SIDE});
}

static void try_filling(Try *try) {
    edit_remove(try->document, &(Selection){.area = area_at_cell(try)});
}

static void try_joining(Try *try) {
    edit_join_rooms(try->document, try->room, random_below(try->random, try->before->level->rooms.count));
}

static void try_moving_the_room(Try *try) {
    const int across = units(try, UNIT_WIDTH);
    try->moves_room = true;
    edit_move_room(try->document, try->room, (Cell){across, units(try, UNIT_HEIGHT)});
}

static void try_resizing(Try *try) {
    Rect area = room_area(try);
    const Side side = (Side)random_below(try->random, SIDE_COUNT);
    const Cell by = {units(try, UNIT_WIDTH) * side_is_across(side),
                     units(try, UNIT_HEIGHT) * !side_is_across(side)};
    area = (Rect){area.x - by.x * (side == WEST), area.y - by.y * (side == NORTH), area.width + by.x,
                  area.height + by.y};
    try->moves_room = try->reshapes_room = true;
    if (area.width && area.height)
        edit_resize_room(try->document, try->room, area);
}

static void try_turning(Try *try) {
    try->reshapes_room = true;
    edit_turn_room(try->document, try->room, (Turn)(1 + random_below(try->random, 3)));
}

static void try_duplicating(Try *try) {
    Buffer text = {};
    edit_copy(try->document, &(Selection){.picks = {&(Pick){PICK_ROOM, try->room, 0}, 1, 1}}, false, &text);
    free(edit_paste(try->document, buffer_text(&text), try->cell).picks.items);
    buffer_free(&text);
}

static bool is_named(const Try *try, const char *name) {
    return strstr(buffer_string(&try->document->news), name);
}

static bool places_equal(Place a, Place b) {
    return a.room == b.room && cell_equal(a.cell, b.cell) && a.side == b.side;
}

static void expect_rooms_kept(const Try *try, const World *after) {
    const int anchor = try->room ? 0 : 1;
    const Rect from = try->before->rooms.items[anchor].area, to = after->rooms.items[anchor].area;
    for (int i = 0; i < try->before->level->rooms.count; i++) {
        const WorldRoom *old = &try->before->rooms.items[i], *new = &after->rooms.items[i];
        if (i != try->room || !try->moves_room)
            cr_assert(new->area.x - to.x == old->area.x - from.x &&
                          new->area.y - to.y == old->area.y - from.y,
                      "%s moved", old->name.text);
        if (i != try->room && !is_named(try, old->name.text))
            cr_assert_arr_eq(old->source->plan.cells, new->source->plan.cells,
                             (size_t)old->area.width * old->area.height);
    }
}

static void expect_items_kept(const Try *try, const Level *after) {
    const Level *before = try->before->level;
    ARRAY_EACH(const Thing, thing, before->things) {
        const int index = level_find(after, (int)thing->kind, thing->name.text);
        cr_assert(index == NONE ? thing->at.room == try->room && is_named(try, thing->name.text)
                                : places_equal(thing->at, after->things.items[index].at) ||
                                      (try->reshapes_room && thing->at.room == try->room),
                  "%s", thing->name.text);
    }
    ARRAY_EACH(const Npc, npc, before->npcs) {
        const int index = level_find(after, SECTION_NPC, npc->name.text);
        cr_assert((index != NONE && after->npcs.items[index].waypoints.count == npc->waypoints.count) ||
                      is_named(try, npc->name.text),
                  "%s", npc->name.text);
    }
    ARRAY_EACH(const Door, door, before->doors) {
        const int index = level_find(after, SECTION_DOOR, door->name.text);
        cr_assert((index != NONE && after->doors.items[index].needs.count == door->needs.count) ||
                      is_named(try, door->name.text),
                  "%s", door->name.text);
    }
}

/* Those that do not touch the room stand on the same edges. */
static void expect_doors_kept(const Try *try, const World *after) {
    ARRAY_EACH(const WorldDoor, door, try->before->doors) {
        const Place place = world_place_of(try->before, door->cell, door->side);
        if (!door->doorway && door->rooms[0] != try->room && door->rooms[1] != try->room)
            cr_assert_neq(world_door_at(after, world_place(after, place), door->side), NONE,
                          "%s: the door at %d,%d is gone, after an edit at %d,%d: %s",
                          after->level->title.bytes, door->cell.x, door->cell.y, try->cell.x, try->cell.y,
                          buffer_string(&try->document->news));
    }
}

Test(revision, a_random_edit_of_the_campaign_changes_only_what_it_touches_or_names) {
    static void (*const TRIES[])(Try *) = {try_painting, try_moving_the_start, try_filling,
                                           try_joining,  try_moving_the_room,  try_resizing,
                                           try_turning,  try_duplicating};
    Random random = {18};
    int changes = 0;
    for (const Embedded *file = CAMPAIGN_FILES; text_ends(text_of(file->name), ".trbl"); file++) {
        Document document = document_of(file->contents);
        Trial original = trial_of("%s", file->contents.bytes);
        for (int round = 0; round < 3 * COUNT_OF(TRIES); round++) {
            Try try = {&document, &random, original.world,
                       .room = random_below(&random, original.file.level->rooms.count)};
            try.cell.x = room_area(&try).x + random_below(&random, room_area(&try).width);
            try.cell.y = room_area(&try).y + random_below(&random, room_area(&try).height);
            buffer_clear(&document.news);
            document_begin_gesture(&document);
            TRIES[round % COUNT_OF(TRIES)](&try);

            expect_rooms_kept(&try, document_world(&document));
            expect_items_kept(&try, document.stage.file.level);
            expect_doors_kept(&try, document_world(&document));
            changes += document_undo(&document);
            cr_assert(text_equal(buffer_text(&document.text), file->contents));
        }
        trial_free(&original);
        document_free(&document);
    }
    cr_expect_gt(changes, 150);
}

static void expect_same_world(const World *before, const World *after) {
    cr_assert(before->width == after->width && before->height == after->height);
    RECT_EACH(cell, world_bounds(before)) {
        const Tile *old = world_tile(before, cell), *new = world_tile(after, cell);
        cr_assert(old->terrain == new->terrain && old->edges == new->edges && old->marks == new->marks,
                  "%s %d,%d: %x %x %x, not %x %x %x", before->level->title.bytes, cell.x, cell.y,
                  new->terrain, new->edges, new->marks, old->terrain, old->edges, old->marks);
    }
    ARRAY_EACH(const WorldDoor, door, before->doors) {
        if (door->doorway)
            continue;
        const int index = world_door_at(after, door->cell, door->side);
        cr_assert_neq(index, NONE, "%s: the door at %d,%d is gone", before->level->title.bytes, door->cell.x,
                      door->cell.y);
        const Door *other = after->doors.items[index].source;
        cr_assert(!door->source || (other && other->needs.count == door->source->needs.count &&
                                    other->oneway == door->oneway));
    }
    ARRAY_EACH(const Npc, npc, before->level->npcs)
        cr_assert_eq(
            after->level->npcs.items[level_find(after->level, SECTION_NPC, npc->name.text)].waypoints.count,
            npc->waypoints.count);
}

Test(revision, cells_that_are_cut_and_pasted_in_place_are_as_they_were) {
    Random random = {3};
    for (const Embedded *file = CAMPAIGN_FILES; text_ends(text_of(file->name), ".trbl"); file++) {
        Document document = document_of(file->contents);
        Trial original = trial_of("%s", file->contents.bytes);
        for (int round = 0; round < 12; round++) {
            Try try = {&document, &random, original.world,
                       .room = random_below(&random, original.file.level->rooms.count)};
            try.cell = (Cell){room_area(&try).x + random_below(&random, 5),
                              room_area(&try).y + random_below(&random, 4)};
            const Selection selection = {.area = area_at_cell(&try)};
            Buffer text = {};
            document_begin_gesture(&document);

            edit_copy(&document, &selection, true, &text);
            edit_remove(&document, &selection);
            edit_paste(&document, buffer_text(&text), try.cell);
            expect_same_world(original.world, document_world(&document));
            document_undo(&document);
            buffer_free(&text);
        }
        trial_free(&original);
        document_free(&document);
    }
}

static const char HOUSE[] =
    "[level]\nstart = hall 0,0\nexit = vault 4,3\n[room hall]\nsize = 10x8\neast = vault\n[room vault]\nsize "
    "= 5x4\n"
    "[door strong]\nbetween = hall vault\nkey = gold\n[key gold]\nat = hall 1,6\n"
    "[npc warden]\nat = hall 7,6\nwaypoint = hall 7,6\nwaypoint = hall 8,2\nwaypoint = hall 5,5\n";

Test(revision, an_inserted_room_leaves_the_lock_before_the_far_one) {
    Document document = document_with(HOUSE);
    const Pick room = edit_insert_room(&document, 0, 1);
    const Door *strong = &document.stage.file.level->doors.items[0];
    cr_assert(room.kind && !document.problems.list.count, "%s", document.text.bytes);
    cr_expect(door_is_between(strong, room.index, 1) && strong->needs.count == 1);
    cr_expect(document_world(&document)->rooms.count == 3 &&
              document_world(&document)->rooms.items[1].area.x == 20);
    document_free(&document);
}

Test(revision, between_rooms_that_lie_apart_the_corridor_is_the_room) {
    Document document = document_with(HOUSE);
    edit_move_room(&document, 1, (Cell){5, 0});
    const Pick room = edit_insert_room(&document, 0, 1);
    const Level *level = document.stage.file.level;
    cr_assert(room.index == 2 && level->rooms.count == 3 && !document.problems.list.count, "%s",
              document.text.bytes);
    cr_expect(level->doors.items[0].needs.count == 1 &&
              document_world(&document)->rooms.items[1].area.x == 15);
    document_free(&document);
}

Test(revision, a_room_goes_into_another_level_with_its_guard_and_new_names) {
    Document from = document_with(HOUSE), to = document_with(HOUSE);
    Buffer text = {};
    edit_copy(&from, &(Selection){.picks = {(Pick[]){{PICK_ROOM, 0, 0}, {PICK_ROOM, 1, 0}}, 2, 2}}, false,
              &text);
    free(edit_paste(&to, buffer_text(&text), (Cell){0, 8}).picks.items);
    cr_assert(to.neighbours[0] != NONE);
    edit_join_rooms(&to, to.neighbours[0], to.neighbours[1]);
    cr_expect_eq(to.problems.errors, 0, "%s", to.text.bytes);
    cr_expect(strstr(to.text.bytes, "key = gold-1") && strstr(to.text.bytes, "waypoint = hall-1 8,2"), "%s",
              to.text.bytes);
    buffer_free(&text);
    document_free(&from);
    document_free(&to);
}

Test(revision, growing_a_drawn_room_keeps_its_walls_and_shrinking_names_what_is_lost) {
    Document document = document_with(
        "[level]\nstart = 0,0\n[plan]\n0110 0011\n1010 1010\n1000 1000\n[lamp far]\nat = 1,2\n");
    edit_resize_room(&document, 0, (Rect){-1, -1, 4, 5});
    const World *world = document_world(&document);
    cr_expect(cell_equal(world->start, (Cell){1, 1}) && !world_is_open(world, (Cell){1, 3}, SOUTH) &&
              !world_is_open(world, (Cell){2, 2}, EAST));
    edit_resize_room(&document, 0, (Rect){0, 0, 4, 3});
    cr_expect(!document_world(&document)->things.count && strstr(document.news.bytes, "lamp far"));
    document_free(&document);
}

Test(revision, pinning_keeps_halls_and_corridors_and_arranging_undoes_the_pins) {
    Document document = document_with("[room a]\nsize = 5x4\nnorth = b c d\n[room b]\nsize = 10x4\n[room "
                                      "c]\nsize = 10x4\n[room d]\nsize = 10x4\n");
    Trial original = trial_of("%s", document.text.bytes);
    cr_assert_gt(original.world->rooms.count, 4);
    document_commit(&document, document_take_pinned(&document));
    cr_assert(strstr(document.text.bytes, "format = 2") && !document.problems.errors, "%s",
              document.text.bytes);
    RECT_EACH(cell, world_bounds(original.world))
        cr_assert_eq(world_tile(original.world, cell)->edges,
                     world_tile(document_world(&document), cell)->edges);
    edit_arrange(&document);
    cr_expect(!strstr(document.text.bytes, "at = 0,0\n") && !document.problems.errors, "%s",
              document.text.bytes);
    trial_free(&original);
    document_free(&document);
}

Test(revision, mirroring_and_turning_carry_walls_ground_and_facings) {
    static const char TEXT[] = "[level]\nstart = 0,0 east\nexit = 2,1\n[plan]\n0110 0001 0010\n1100 0101 "
                               "1001\n[terrain]\npath = 1,0\n";
    Document document = document_with(TEXT);
    edit_turn_room(&document, 0, TURN_MIRROR);
    const World *world = document_world(&document);
    cr_expect(cell_equal(world->start, (Cell){2, 0}) && world->start_facing == WEST &&
              !world_is_open(world, (Cell){1, 0}, WEST));
    edit_turn_room(&document, 0, TURN_RIGHT);
    world = document_world(&document);
    cr_expect(world->width == 2 && cell_equal(world->start, (Cell){1, 2}) && world->start_facing == NORTH);
    cr_expect_eq(world_tile(world, (Cell){1, 1})->terrain, TERRAIN_PATH);
    document_free(&document);
}

Test(revision, a_wanderer_is_copied_with_its_bounds_or_their_loss_is_told) {
    Document document = document_with("[room a]\nsize = 20x9\n[npc snail]\nat = 5,5\nbounds = 3,4-7,6\n");
    Buffer text = {};
    edit_copy(&document, &(Selection){.picks = {&(Pick){PICK_NPC, 0, 0}, 1, 1}}, false, &text);
    free(edit_paste(&document, buffer_text(&text), (Cell){15, 5}).picks.items);
    cr_expect(strstr(document.text.bytes, "bounds = 13,4-17,6") && !document.news.length, "%s",
              document.text.bytes);

    free(edit_paste(&document, buffer_text(&text), (Cell){19, 5}).picks.items);
    cr_expect(strstr(buffer_string(&document.news), "bounds"));
    buffer_clear(&document.news);
    edit_copy(&document, &(Selection){.area = {5, 5, 2, 2}}, false, &text);
    cr_expect(strstr(buffer_string(&document.news), "bounds"));
    buffer_free(&text);
    document_free(&document);
}

Test(revision, the_locks_that_go_with_a_crowded_room_are_named_before_its_furniture) {
    Buffer text = {};
    buffer_printf(&text, "%s", HOUSE);
    for (int i = 0; i < 10; i++)
        buffer_printf(&text, "[lamp l%d]\nat = vault %d,%d\n", i, i % 5, i / 5);
    Document document = document_of(buffer_text(&text));
    edit_remove(&document, &(Selection){.picks = {&(Pick){PICK_ROOM, 1, 0}, 1, 1}});
    cr_expect(strstr(document.news.bytes, "door strong"), "%s", document.news.bytes);
    buffer_free(&text);
    document_free(&document);
}
