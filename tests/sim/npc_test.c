#include "generate/generate.h"
#include "support.h"

SUITE(npcs);

/* Three rooms in a row, with the player shut away in a fourth. */
static Trial rooms(const char *more) {
    return trial_of("[level]\nstart = box 0,0\nexit = box 4,3\n[room a]\nsize = 5x4\neast = b\nsouth = "
                    "box\n[room b]\nsize = 5x4\neast = c\n[room c]\nsize = 5x4\n[room box]\nsize = 5x4\n%s\n",
                    more);
}

static Trial hall(const char *start, const char *more) {
    return trial_of("[level]\nstart = %s\nexit = 14,7\n[room a]\nsize = 15x8\n%s\n", start, more);
}

static Cell cell_of(const Trial *trial, int npc) {
    return point_cell(trial->state->actors[npc].body.position);
}

static void tick(Trial *trial) {
    state_tick(trial->state, (Input){}, &trial->ticker);
}

/* Returns the waypoint at which it next arrives. */
static int next_arrival(Trial *trial) {
    const Actor *actor = trial->state->actors;
    for (int ticks = 0; ticks < 3000; ticks++) {
        const bool walked = actor->walking;
        tick(trial);
        if (walked && !actor->walking)
            return actor->stop;
    }
    return NONE;
}

Test(npcs, waypoints_are_walked_in_order_for_ever_with_their_waits) {
    Trial trial =
        rooms("[npc g]\nat = a 0,0\nwaypoint = a 4,0 wait 2 face south\nwaypoint = a 4,3\nwaypoint = a 0,3");
    for (int i = 0; i < 9; i++) {
        cr_assert_eq(next_arrival(&trial), i % 3);
        cr_expect(cell_equal(cell_of(&trial, 0), trial.world->npcs.items[0].stops.items[i % 3].cell));
    }
    next_arrival(&trial);
    trial_play(&trial, "119");
    cr_expect(!trial.state->actors->walking && trial.state->actors->body.heading == side_angle(SOUTH));
    trial_play(&trial, "3");
    cr_expect(trial.state->actors->walking);
    trial_free(&trial);
}

Test(npcs, a_random_patrol_visits_every_waypoint_out_of_order) {
    Trial trial =
        rooms("[npc g]\nat = a 2,2\npatrol = random\nwaypoint = a 4,0\nwaypoint = a 4,3\nwaypoint = a 0,3");
    int visited = 0, skips = 0;
    for (int i = 0, last = NONE; i < 30; i++) {
        const int stop = next_arrival(&trial);
        cr_assert(stop != NONE && stop != last);
        visited |= 1 << stop;
        skips += stop != (last + 1) % 3;
        last = stop;
    }
    cr_expect(visited == 7 && skips > 5);
    trial_free(&trial);
}

Test(npcs, a_wanderer_covers_its_bounds_and_keeps_to_them) {
    Trial trial =
        rooms("[npc g]\nkind = friend\nat = b 1,1\npatrol = wander\nbounds = 1,1-3,2\ninterval = 3");
    unsigned visited = 0;
    for (int i = 0; i < 9000; i++) {
        tick(&trial);
        const Cell cell = cell_of(&trial, 0);
        cr_assert(rect_has((Rect){6, 1, 3, 2}, cell));
        visited |= 1U << (cell.x - 6 + 3 * (cell.y - 1));
    }
    cr_expect_eq(visited, 63);
    trial_free(&trial);
}

Test(npcs, a_route_goes_through_each_room_without_a_jump) {
    Trial trial = rooms("[npc g]\nat = a 0,0\nwaypoint = c 4,3\nwaypoint = a 0,0");
    int changes = 0;
    for (int i = 0, room = 0; i < 2600; i++) {
        tick(&trial);
        const Body *body = &trial.state->actors->body;
        cr_assert(point_is_near(body->position, body->last_position, FIXED_ONE / 30));
        const int now = world_tile(trial.world, cell_of(&trial, 0))->room;
        changes += now != room;
        room = now;
    }
    cr_expect_geq(changes, 4);
    trial_free(&trial);
}

Test(npcs, a_search_that_takes_several_ticks_gives_the_same_run_with_any_ticker) {
    Plan plan = maze_generate(200, 200, STYLE_WINDING, 0, &(Random){1});
    Buffer rows = {};
    plan_write(&plan, &rows);
    Trial trial = trial_of("%s[npc g]\nkind = friend\nat = 199,0\nwaypoint = 0,199\n", rows.bytes);
    State *copy = state_copy(trial.state);
    bool waited = false;
    for (int i = 0; i < 60; i++) {
        Ticker fresh = ticker_create(trial.world);
        state_tick(copy, (Input){}, &fresh);
        ticker_free(&fresh);
        tick(&trial);
        waited |= copy->actors->long_search > 10000;
    }
    cr_expect(waited && copy->actors->way_count == WAYS_KEPT && state_hash(copy) == state_hash(trial.state));
    state_free(copy);
    trial_free(&trial);
    plan_free(&plan);
    buffer_free(&rows);
}

Test(npcs, bad_waypoints_and_routes_warn_and_fall_back) {
    const struct {
        const char *more, *code;
        int stops;
    } CASES[] = {{"waypoint = a 9,9", "bad-waypoint", 0},
                 {"waypoint = a 2,2\n[terrain a]\nwater = 2,2", "bad-waypoint", 0},
                 {"waypoint = nowhere 1,1", "bad-route", 1},
                 {"waypoint = b 1,1\n[door d]\nbetween = a b\nsecret = yes", "bad-route", 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Buffer more = {};
        buffer_printf(&more, "[npc g]\nat = a 0,0\nwaypoint = a 4,0\n%s", CASES[i].more);
        Trial trial = rooms(more.bytes);
        cr_expect(problems_find(&trial.problems, CASES[i].code) &&
                  trial.problems.list.items[0].position.line == 18);
        cr_expect(trial.world->npcs.items[0].stops.count == CASES[i].stops &&
                  (trial.world->npcs.items[0].patrol == PATROL_WANDER) == !CASES[i].stops);
        trial_free(&trial);
        buffer_free(&more);
    }
}

Test(npcs, spawns_keep_off_water_safe_rooms_and_checkpoints) {
    expect_problem("[room a]\nsize = 9x9\n[terrain]\nwater = 2,2\n[npc d]\nkind = dummy\nat = 2,2\n",
                   "bad-spawn", 7, "water");
    expect_problem("[room a]\nsize = 9x9\nsafe = yes\n[npc g]\nat = 2,2\n", "bad-spawn", 5, "safe");
    expect_problem("[room a]\nsize = 9x9\n[checkpoint c]\nat = 6,2\n[npc g]\nat = 2,2\n", "bad-spawn", 6,
                   "checkpoint c");
    expect_problem("[room a]\nsize = 22x3\n[checkpoint c]\nat = 19,1\n[npc g]\nat = 11,1\nwaypoint = "
                   "17,1\nwaypoint = 11,1\n",
                   "watched-checkpoint", 5, "checkpoint c");
    expect_problem(
        "[room a]\nsize = 22x3\n[checkpoint c]\nat = 19,1\n[npc g]\nat = 11,1\nbounds = 9,0-21,2\n",
        "watched-checkpoint", 5, "checkpoint c");
    Trial trial =
        hall("0,0", "[checkpoint c]\nat = 9,0\n[npc f]\nkind = friend\nat = 9,1\n[npc g]\nat = 1,0 south");
    cr_expect_eq(trial.problems.list.count, 0);
    trial_free(&trial);
}

Test(npcs, opposed_patrols_through_one_door_finish_ten_laps) {
    for (int offset = 0; offset < 40; offset++) {
        Buffer more = {};
        buffer_printf(&more,
                      "[npc g]\nat = a 3,1\nwaypoint = a 3,1 wait %d.%d\nwaypoint = b 1,1\n[npc h]\nat = b "
                      "1,1\nwaypoint = b 1,1\nwaypoint = a 3,1",
                      offset / 10, offset % 10);
        Trial trial = rooms(more.bytes);
        int legs[2] = {0, 0};
        for (int i = 0; i < 8000; i++) {
            const int stops[] = {trial.state->actors[0].stop, trial.state->actors[1].stop};
            tick(&trial);
            for (int npc = 0; npc < 2; npc++)
                legs[npc] += stops[npc] != trial.state->actors[npc].stop;
        }
        cr_assert(legs[0] > 20 && legs[1] > 20, "%d and %d legs", legs[0], legs[1]);
        trial_free(&trial);
        buffer_free(&more);
    }
}

Test(npcs, a_guard_sees_in_a_cone_farther_by_lamplight_and_not_into_growth) {
    const struct {
        const char *start, *more;
        int sightings;
    } CASES[] = {{"4,3", "", 1},
                 {"1,6", "", 0},
                 {"7,3", "", 0},
                 {"7,3", "[lamp l]\nat = 7,3", 1},
                 {"9,3", "[lamp l]\nat = 9,3", 0},
                 {"4,3", "[terrain]\ndense = 4,3", 0},
                 {"4,3", "[terrain]\nwater = 2,0-2,7", 1},
                 {"4,3", "asleep = yes", 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Buffer more = {};
        buffer_printf(&more, "[npc g]\nat = 1,3 east\n%s", CASES[i].more);
        Trial trial = hall(CASES[i].start, more.bytes);
        trial_play(&trial, "30");
        cr_expect_eq(trial.state->sightings, CASES[i].sightings, "case %d", i);
        trial_free(&trial);
        buffer_free(&more);
    }
}

Test(npcs, a_guard_sees_through_a_door_only_while_it_is_open) {
    Trial trial = trial_of(
        "[level]\nstart = 0,0 east\n[room a]\nsize = 6x1\n[door d]\nat = 0,0 east\n[npc g]\nat = 3,0 west\n");
    trial_play(&trial, "200");
    cr_expect_eq(trial.state->sightings, 0);
    trial_play(&trial, "20 forward");
    cr_expect_eq(trial.state->sightings, 1);
    trial_free(&trial);
}

Test(npcs, a_noise_leads_to_suspicion_a_search_and_back) {
    static const char *const NOISES[] = {"1 throw\n40", "30 forward run"};
    for (int i = 0; i < COUNT_OF(NOISES); i++) {
        Trial trial = hall("3,3 east", "[npc g]\nat = 7,3 east");
        trial_play(&trial, "20 forward\n20 back");
        cr_expect_eq(trial.state->actors->mode, MODE_PATROL);
        trial_play(&trial, NOISES[i]);
        cr_expect_eq(trial.state->actors->mode, MODE_SUSPICIOUS);
        state_place_player(trial.state, cell_centre((Cell){14, 0}), 0);
        trial_play(&trial, "70");
        cr_expect_eq(trial.state->actors->mode, MODE_SEARCH);
        trial_play(&trial, "900");
        cr_expect(trial.state->actors->mode == MODE_PATROL && cell_equal(cell_of(&trial, 0), (Cell){7, 3}));
        trial_free(&trial);
    }
}

Test(npcs, a_guard_doubts_a_glimpse_but_searches_after_a_good_look) {
    static const struct {
        const char *seen_for;
        Mode then;
    } CASES[] = {{"20", MODE_PATROL}, {"50", MODE_SEARCH}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Trial trial = hall("4,3 east", "[npc g]\nat = 7,3 west");
        trial_play(&trial, CASES[i].seen_for);
        cr_expect(trial.state->actors->mode == MODE_SUSPICIOUS && trial.state->sightings == 1);
        state_place_player(trial.state, cell_centre((Cell){14, 0}), 0);
        trial_play(&trial, "70");
        cr_expect_eq(trial.state->actors->mode, CASES[i].then);
        trial_free(&trial);
    }
}

Test(npcs, a_player_who_is_noticed_has_time_to_turn_and_step_aside) {
    Trial trial = trial_of("[level]\nstart = 0,0 east\nexit = 0,2\n[plan]\n0110 0101 0101 0001\n1010 0000 "
                           "0000 0000\n1000 0000 0000 0000\n[npc g]\nat = 3,0 west\n");
    trial_play(&trial, "24\n34 turn-right\n30 forward\n10");
    cr_expect(trial.state->sightings == 1 && trial.state->actors->mode == MODE_SUSPICIOUS);
    trial_free(&trial);
}

Test(npcs, nobody_walks_through_a_guard_from_the_front) {
    Trial trial = trial_of("[level]\nstart = 2,0 east\n[room a]\nsize = 20x1\n[npc g]\nat = 4,0 west\n");
    trial_play(&trial, "300 forward");
    cr_expect_gt(trial.state->captures, 0);
    trial_free(&trial);
}

Test(npcs, capture_restores_the_checkpoint_and_the_clock_goes_on) {
    Trial trial =
        hall("0,3 east",
             "[key a]\nat = 1,3\n[checkpoint c]\nat = 2,3\n[key b]\nat = 4,3\n[npc g]\nat = 10,3 west");
    trial_play(&trial, "200 forward\n100");
    cr_expect_eq(trial.state->actors->mode, MODE_CHASE);
    trial_play(&trial, "200");
    cr_expect(trial.state->captures == 1 && trial_is_at(&trial, 2, 3) && trial.state->tick == 500 &&
              trial.state->holding.items.words[0] == 1);
    cr_expect(trial.state->actors->mode == MODE_PATROL && cell_equal(cell_of(&trial, 0), (Cell){10, 3}));
    trial_free(&trial);
}

Test(npcs, no_chase_enters_a_safe_room) {
    Trial trial = trial_of("[level]\nstart = a 4,1 east\nexit = a 0,3\n[room a]\nsize = 5x4\neast = b\n[room "
                           "b]\nsize = 5x4\nsafe = yes\n[npc g]\nat = a 1,1 east\n");
    trial_play(&trial, "50\n32 forward\n900");
    cr_expect(trial.state->sightings && !trial.state->captures && cell_of(&trial, 0).x < 5);
    trial_free(&trial);
}

Test(npcs, an_encounter_wakes_sleepers_and_a_friend_turns_to_talk) {
    Trial trial = hall("0,0 east", "[terrain]\nencounter = 1,0\n[npc g]\nat = 9,7 south\nasleep = yes\n[npc "
                                   "f]\nkind = friend\nat = 4,0 east\ntext = Hello");
    trial_play(&trial, "100");
    cr_expect_eq(trial.state->actors[0].mode, MODE_ASLEEP);
    trial_play(&trial, "80 forward\n60");
    cr_expect(trial.state->actors[0].mode == MODE_PATROL &&
              angle_side(trial.state->actors[1].body.heading) == WEST &&
              state_offer(trial.state, false).kind == OFFER_TALK);
    trial_free(&trial);
}

static void add_crowd(Buffer *text) {
    Random random = {9};
    for (int room = 0; room < 4; room++) {
        Plan plan = maze_generate(10, 8, STYLE_ROOMS, 40, &random);
        buffer_printf(text, "[room r%d]\nsafe = %s\n%s = r%d\n[plan r%d]\n", room, room ? "no" : "yes",
                      SIDE_NAMES[room], (room + 1) % 4, room);
        plan_write(&plan, text);
        plan_free(&plan);
    }
    for (int npc = 0; npc < 50; npc++) {
        buffer_printf(text, "[npc n%d]\nat = r%d %d,%d\nspeed = %d.5\npatrol = %s\n", npc, 1 + npc % 3,
                      npc % 10, npc % 8, npc % 3, PATROL_NAMES[1 + npc % 3]);
        for (int stop = 0; npc % 3 && stop < 3; stop++) {
            const int x = random_below(&random, 10);
            buffer_printf(text, "waypoint = r%d %d,%d\n", 1 + stop, x, random_below(&random, 8));
        }
    }
}

static uint64_t soak(const char *text) {
    enum { MINUTE = 60 * TICKS_A_SECOND };
    Trial trial = trial_of("%s", text);
    int last_moves[50] = {};
    for (int now = 0; now < 30 * MINUTE; now++) {
        tick(&trial);
        for (int npc = 0; npc < 50; npc++) {
            const Cell from = point_cell(trial.state->actors[npc].body.last_position),
                       to = cell_of(&trial, npc), by = {to.x, from.y};
            if (now - last_moves[npc] > MINUTE / 4)
                cr_assert_fail("npc %d stalls at tick %d", npc, now);
            if (cell_equal(from, to))
                continue;
            last_moves[npc] = now;
            if ((from.x != to.x && !world_is_open(trial.world, from, side_towards(from, by))) ||
                (from.y != to.y && !world_is_open(trial.world, by, side_towards(by, to))) ||
                world_tile(trial.world, to)->marks & MARK_SAFE)
                cr_assert_fail("npc %d trespasses", npc);
        }
    }
    const uint64_t hash = state_hash(trial.state);
    trial_free(&trial);
    return hash;
}

Test(npcs, fifty_patrol_for_half_an_hour_and_do_the_same_again) {
    Buffer text = {};
    add_crowd(&text);
    cr_expect_eq(soak(text.bytes), soak(text.bytes));
    buffer_free(&text);
}

Test(npcs, a_gate_that_was_open_at_the_bell_is_open_after_a_capture) {
    Trial trial = trial_of("[level]\nstart = 0,0 east\nexit = 5,0\n[room a]\nsize = 6x1\n[terrain]\ngate = "
                           "2,0\n[seal s]\nat = 1,0\n[checkpoint c]\nat = 3,0\n");
    trial_play(&trial, "100 forward");
    cr_assert(trial.state->gate_open && trial.state->checkpoint.thing != NONE);
    state_return_to_checkpoint(trial.state);
    cr_expect(trial.state->gate_open);
    trial_free(&trial);
}

Test(npcs, nobody_is_caught_in_mid_leap) {
    Trial trial = trial_of("[level]\nstart = 0,0 east\nexit = 8,0\n[room a]\nsize = 9x1\n[terrain]\nchasm = "
                           "1,0\n[npc g]\nat = 2,0 west\n");
    trial.state->actors[0].mode = MODE_CHASE;
    trial_play(&trial, "1 leap\n34");
    cr_expect(trial.state->player.glide == GLIDE_LEAP && !trial.state->captures);
    trial_play(&trial, "3");
    cr_expect_eq(trial.state->captures, 1);
    trial_free(&trial);
}
