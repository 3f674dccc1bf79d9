#include "support.h"
#include "world/placing.h"

SUITE(layout);

/* A ring from west to east must cross one from north to south. */
static const char CROSSED_RINGS[] =
    "[room a]\nsize = 5x4\nnorth = b\nsouth = c\neast = d\nwest = e\n[room b]\nsize = 5x4\nnorth = "
    "c\n[room c]\nsize = 5x4\n[room d]\nsize = 5x4\neast = e\n[room e]\nsize = 5x4\n";

static void expect_room(const World *world, int room, int x, int y) {
    cr_expect(world->rooms.items[room].area.x == x && world->rooms.items[room].area.y == y,
              "room %d is at %d,%d", room, world->rooms.items[room].area.x, world->rooms.items[room].area.y);
}

static void expect_door(const World *world, int door, int x, int y, Side side) {
    const WorldDoor *it = &world->doors.items[door];
    cr_expect(cell_equal(it->cell, (Cell){x, y}) && it->side == side, "door %d is at %d,%d", door, it->cell.x,
              it->cell.y);
}

Test(layout, north_is_centred_rounding_west_and_east_shares_the_top) {
    Trial trial =
        trial_of("[room a]\nsize = 10x8\nnorth = b\neast = c\n[room b]\nsize = 5x4\n[room c]\nsize = 5x12\n");
    expect_room(trial.world, 0, 0, 4);
    expect_room(trial.world, 1, 0, 0);
    expect_room(trial.world, 2, 10, 4);
    expect_door(trial.world, 0, 1, 4, NORTH);
    expect_door(trial.world, 1, 9, 5, EAST);
    trial_free(&trial);
}

Test(layout, rooms_on_one_side_stand_in_order_with_doors_by_parity) {
    Trial trial =
        trial_of("[room a]\nsize = 10x4\nnorth = b, c\n[room b]\nsize = 5x4\n[room c]\nsize = 5x4\n");
    expect_room(trial.world, 1, 0, 0);
    expect_room(trial.world, 2, 5, 0);
    expect_door(trial.world, 0, 1, 4, NORTH);
    expect_door(trial.world, 1, 8, 4, NORTH);
    trial_free(&trial);
}

Test(layout, a_door_moves_to_the_nearest_floor_or_to_its_pin) {
    Trial trial =
        trial_of("[room a]\nsize = 5x4\nnorth = b\neast = c\n[terrain a]\nwater = 0,0-2,0\n[room b]\nsize = "
                 "5x4\n[room c]\nsize = 5x4\n[door d]\nbetween = a c\nat = c 0,3 west\n");
    expect_door(trial.world, 0, 3, 4, NORTH);
    expect_door(trial.world, 1, 5, 7, WEST);
    trial_free(&trial);
}

Test(layout, faults_name_their_rooms) {
    expect_problem("[room a]\nsize = 7x5\nnorth = b\n[room b]\nsize = 5x4\n", "off-grid", 2, "5x4 and 10x8");
    expect_problem("[room a]\nsize = 5x4\nnorth = b\n[room b]\nsize = 5x4\neast = a\n", "bad-connection", 6,
                   "line 3");
    expect_problem("[room a]\nsize = 5x4\nnorth = a\n", "bad-connection", 3, "itself");
    expect_problem("[room a]\nsize = 5x4\n[room b]\nsize = 5x4\n", "unreachable-room", 3, "room b");
    expect_problem("[room a]\nsize = 5x4\nnorth = b\n[terrain a]\nwater = 0,0-4,0\n[room b]\nsize = 5x4\n",
                   "bad-door", 3, "north edge of a");
    expect_problem(
        "[room a]\nsize = 5x4\nnorth = b\n[room b]\nsize = 5x4\n[door d]\nbetween = a b\nat = a 1,1 north\n",
        "bad-door", 8, "north edge");
    expect_problem("[room a]\nsize = 5x4\n[room b]\nsize = 5x4\n[door d]\nbetween = a b\n", "bad-door", 5,
                   "not connected");
    expect_problem(CROSSED_RINGS, "no-layout", NONE, "join");
}

Test(layout, a_corridor_that_cannot_be_laid_is_given_up_without_roaming_the_board) {
    Problems problems = {};
    Level *level = level_read(text_of(CROSSED_RINGS), &problems);
    Graph graph = graph_of_level(level, &problems);
    Board board = board_create(&graph);
    cr_expect_neq(place_nodes(&board, 0), NONE);
    cr_expect_lt(board.work, 6000000, "%ld squares", (long)board.work);
    board_free(&board);
    graph_free(&graph);
    level_free(level);
}

static bool leads_to(const World *world, int room, Side side, int goal, int came_by) {
    for (int i = 0; i < world->doors.count; i++)
        for (int end = 0; end < 2; end++) {
            const WorldDoor *door = &world->doors.items[i];
            const int other = door->rooms[!end];
            const Side way = side_turn(door->side, 2 * end);
            if (i == came_by || door->rooms[end] != room || (came_by == NONE && way != side))
                continue;
            if (other == goal ? way == side
                              : world->rooms.items[other].added && leads_to(world, other, side, goal, i))
                return true;
        }
    return false;
}

static void expect_sound(const char *text) {
    Trial trial = trial_of("%s", text);
    const World *world = trial.world;
    int area = 0;
    ARRAY_EACH(const WorldRoom, room, world->rooms) {
        cr_assert(room->area.x % UNIT_WIDTH == 0 && room->area.y % UNIT_HEIGHT == 0);
        RECT_EACH(cell, room->area)
            cr_assert(world_room_at(world, cell) == room);
        area += room->area.width * room->area.height;
        if (!room->added)
            ARRAY_EACH(const Link, link, room->source->links)
                cr_assert(leads_to(world, (int)(room - world->rooms.items), link->side, link->room, NONE),
                          "%s", text);
    }
    cr_expect_eq(area, world->floor_cells);
    ARRAY_EACH(const WorldDoor, door, world->doors)
        cr_assert(world_allows(world, MOVER_NPC, nullptr, door->cell, door->side));
    trial_free(&trial);
}

static void add_room(Random *random, int number, Buffer *text) {
    const int width = 1 + random_below(random, 4), height = 1 + random_below(random, 3);
    buffer_printf(text, "[room r%d]\nsize = %dx%d\n", number, 5 * width, 4 * height);
}

Test(layout, random_trees_are_laid_out) {
    for (uint64_t seed = 0; seed < 150; seed++) {
        Random random = {seed};
        Buffer text = {};
        for (int room = 0; room < 2 + (int)seed / 3; room++) {
            add_room(&random, room, &text);
            const int side = random_below(&random, SIDE_COUNT);
            if (room)
                buffer_printf(&text, "%s = r%d\n", SIDE_NAMES[side], random_below(&random, room));
        }
        expect_sound(text.bytes);
        buffer_free(&text);
    }
}

Test(layout, random_loops_are_laid_out) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        Random random = {seed};
        Buffer text = {};
        Plan links = maze_generate(2 + (int)seed % 5, 2 + (int)seed / 25, STYLE_BRANCHING, 80, &random);
        RECT_EACH(cell, plan_bounds(&links)) {
            const int room = cell.y * links.width + cell.x;
            add_room(&random, room, &text);
            if (plan_is_open(&links, cell, EAST))
                buffer_printf(&text, "east = r%d\n", room + 1);
            if (plan_is_open(&links, cell, SOUTH))
                buffer_printf(&text, "south = r%d\n", room + links.width);
        }
        expect_sound(text.bytes);
        buffer_free(&text);
        plan_free(&links);
    }
}

Test(layout, pinned_rooms_keep_their_places_whatever_the_start_and_others_go_round_them) {
    for (int start = 0; start < 3; start++) {
        Trial trial = trial_of("[level]\nstart = %c 0,0\n[room a]\nat = 100,-40\nsize = 10x8\neast = "
                               "b\nnorth = c\n[room b]\nat = 120,-36\nsize = 5x4\n[room c]\nsize = 10x4\n",
                               'a' + start);
        const WorldRoom *rooms = trial.world->rooms.items;
        cr_expect(rooms[0].area.y == 4 && rooms[1].area.x == 20 && rooms[1].area.y == 8 &&
                  rooms[2].area.y == 0 && rooms[3].added);
        trial_free(&trial);
    }
    expect_problem("[room a]\nat = 0,0\nsize = 10x8\neast = b\n[room b]\nat = 5,4\nsize = 5x4\n", "overlap",
                   6, "room a");
    expect_problem("[room a]\nat = 0,0\nsize = 5x4\n[room b]\nat = 5,0\nsize = 5x4\n", "unreachable-room", 4,
                   "room b");
    expect_problem("[level]\nformat = 2\n[room a]\nat = 3,0\nsize = 5x4\n", "bad-value", 4, "multiples");
    expect_problem("[room a]\nat = the top of the house\nsize = 5x4\n", "unknown-entry", 2, "ignored");
}
