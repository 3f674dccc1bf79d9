#include <math.h>

#include "sim/parts.h"
#include "support.h"

SUITE(motion);

static Trial hall(const char *start, const char *more) {
    return trial_of("[level]\nstart = %s\nexit = 9,7\n[room a]\nsize = 10x8\n%s\n", start, more);
}

static Trial corridor(const char *more) {
    return trial_of("[level]\nstart = 1,0 east\nexit = 7,0\n[room a]\nsize = 8x1\n%s\n", more);
}

Test(motion, walks_runs_strafes_and_turns_at_the_stated_speeds) {
    const struct {
        const char *terrain, *script;
        double x;
    } CASES[] = {{"floor", "60 forward", 2},
                 {"floor", "60 forward run", 3.2},
                 {"path", "60 forward", 2.5},
                 {"dense", "60 forward", 1.2},
                 {"poi", "1 mouse:-16384\n60 right", 2},
                 {"encounter", "1 about\n40\n60 back", 2}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Trial trial = trial_of("[level]\nstart = 0,0 east\n[room a]\nsize = 9x1\n[terrain]\n%s = 0,0-8,0\n",
                               CASES[i].terrain);
        trial_play(&trial, CASES[i].script);
        trial_play(&trial, "10");
        cr_expect_float_eq(trial_x(&trial) - 0.5, CASES[i].x, 0.12, "%s: %f", CASES[i].script,
                           trial_x(&trial));
        trial_free(&trial);
    }
    Trial trial = hall("1,1 north", "");
    trial_play(&trial, "64 turn-right");
    cr_expect_float_eq(angle_degrees(trial.state->player.body.heading), 180, 2);
    trial_free(&trial);
}

Test(motion, stops_a_radius_from_the_rim_water_chasms_and_gates) {
    static const char *const KINDS[] = {"water", "chasm", "gate"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Trial trial = trial_of("[level]\nstart = 1,0 east\nexit = 5,0\n[room a]\nsize = 6x1\n[terrain]\n%s = "
                               "3,0\n[seal s]\nat = 4,0\n",
                               KINDS[i]);
        trial_play(&trial, "200 forward run");
        cr_expect_float_eq(trial_x(&trial), 2.65, 0.001);
        trial_play(&trial, "200 back run");
        cr_expect_float_eq(trial_x(&trial), 0.35, 0.001);
        trial_free(&trial);
    }
}

Test(motion, slides_along_a_wall) {
    Trial trial = hall("1,0 north", "");
    trial_play(&trial, "1 mouse:8192\n120 forward");
    cr_expect_float_eq(trial_y(&trial), 0.35, 0.001);
    cr_expect_gt(trial_x(&trial), 4.1);
    trial_free(&trial);
}

Test(motion, takes_the_dominant_axis_at_a_corner) {
    for (int lean = -600; lean <= 600; lean += 1200) {
        Trial trial = hall("1,1 north", "[terrain]\nwater = 2,2-6,6");
        trial.state->player.body.heading = (Angle)(ANGLE_DEGREES(135) + lean);
        trial_play(&trial, "120 forward");
        cr_expect_gt(lean < 0 ? trial_x(&trial) : trial_y(&trial), 3.5);
        trial_free(&trial);
    }
}

Test(motion, does_not_snag_on_the_end_of_a_wall) {
    for (int offset = -20000; offset <= 20000; offset += 2500) {
        Trial trial = trial_of("[level]\nstart = 0,0 east\nexit = 4,0\n[plan]\n0110 0111 0101 0101 "
                               "0001\n1100 1101 0101 0101 0001\n");
        trial.state->player.body.position.y = FIXED_ONE + offset;
        trial_play(&trial, "90 forward");
        cr_expect_gt(trial_x(&trial), 3, "%d", offset);
        trial_free(&trial);
    }
}

Test(motion, never_slips_between_walls_that_touch_at_a_corner) {
    Trial trial = trial_of("S#\n#E\n");
    trial.state->player.body.heading = ANGLE_DEGREES(135);
    trial_play(&trial, "1000 forward run\n1 mouse:-32767\n1000 back run");
    cr_expect(trial_is_at(&trial, 0, 0));
    trial_free(&trial);
}

Test(motion, no_speed_passes_a_wall_or_leaves_the_map) {
    Random random = {7};
    Trial trial = trial_of("0110 0011 0010\n1100 1001 1010\n0100 0101 1001\n");
    for (int i = 0; i < 3000; i++) {
        const Angle way = (Angle)random_next(&random);
        body_move(trial.state, &trial.state->player.body, MOVER_PLAYER,
                  angle_vector(way, random_below(&random, 9 * FIXED_ONE)), &trial.ticker);
        cr_assert(fmin(trial_x(&trial), trial_y(&trial)) > 0.349 &&
                  fmax(trial_x(&trial), trial_y(&trial)) < 1.651);
    }
    trial_free(&trial);
}

Test(motion, two_taps_in_one_grid_step_give_two_cells_and_a_held_key_leaves_no_backlog) {
    Trial trial = corridor("");
    trial_play(&trial, "1 step-forward\n5\n1 step-forward\n200");
    cr_expect_eq(trial_x(&trial), 3.5);
    trial_play(&trial, "25 step-forward\n200");
    cr_expect_eq(trial_x(&trial), 4.5);
    trial_play(&trial, "1 step-left\n100\n1 quarter-left\n30\n1 step-left\n60");
    cr_expect(trial_x(&trial) == 3.5 && trial_y(&trial) == 0.5);
    trial_free(&trial);
}

Test(motion, a_leap_crosses_one_chasm_and_nothing_else) {
    const struct {
        const char *more;
        int x;
    } CASES[] = {{"[terrain]\nchasm = 2,0", 3},
                 {"[terrain]\nchasm = 2,0-3,0", 1},
                 {"[terrain]\nwater = 2,0", 1},
                 {"", 1},
                 {"[terrain]\nchasm = 2,0\n[door d]\nat = 2,0 east", 1},
                 {"[terrain]\nchasm = 2,0\ngate = 3,0\n[seal s]\nat = 1,0", 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Trial trial = corridor(CASES[i].more);
        trial_play(&trial, CASES[i].x == 3 ? "1 leap\n30 back turn-left\n30" : "1 leap\n60");
        cr_expect_eq(trial_x(&trial), CASES[i].x + 0.5, "%s", CASES[i].more);
        trial_free(&trial);
    }
}

Test(motion, each_lock_opens_to_its_own_condition_only) {
    const struct {
        const char *more, *script;
    } CASES[] = {
        {"[door d]\nat = 2,0 east\nkey = k\n[key k]\nat = 0,0", "200 back"},
        {"[door d]\nat = 2,0 east\nlever = a, not b\n[lever a]\nat = 2,0\n[lever b]\nat = 0,0", "1 use"},
        {"[door d]\nat = 2,0 east\nsecret = yes", "1 use"},
        {"[terrain]\ngate = 3,0\n[seal s]\nat = 0,0\n[seal t]\nat = 2,0", "200 back"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Trial trial = corridor(CASES[i].more);
        trial_play(&trial, "300 forward");
        cr_expect(trial_is_at(&trial, 2, 0));
        trial_play(&trial, CASES[i].script);
        trial_play(&trial, "400 forward");
        cr_expect(trial.state->won, "%s", CASES[i].more);
        trial_free(&trial);
    }
}

Test(motion, a_one_way_door_refuses_the_way_back_however_open_it_looks) {
    Trial trial = corridor("[door d]\nat = 1,0 east\noneway = yes");
    while (trial_is_at(&trial, 1, 0))
        trial_play(&trial, "1 forward");
    trial_play(&trial, "100 back");
    cr_expect(trial_is_at(&trial, 2, 0) && trial.state->door_open[0]);
    trial_play(&trial, "400 forward");
    cr_expect(trial.state->won);
    trial_free(&trial);
}

Test(motion, a_closing_door_never_traps_the_player) {
    for (int wait = 0; wait < 130; wait++) {
        Trial trial = corridor("[door d]\nat = 1,0 east");
        trial_play(&trial, "1 forward");
        for (int tick = 0; tick < wait; tick++)
            trial_play(&trial, "1");
        while (trial_x(&trial) < 1.8)
            trial_play(&trial, "1 forward");
        trial_play(&trial, "300");
        cr_assert_eq(trial.state->door_open[0], DOOR_WIDE_OPEN);
        trial_play(&trial, "300 forward");
        cr_assert(trial.state->won);
        trial_free(&trial);
    }
}

Test(motion, a_letter_is_read_from_the_next_cell_but_not_through_a_wall) {
    for (int walled = 0; walled < 2; walled++) {
        Trial trial = trial_of("[level]\nstart = 0,0 east\n[room a]\nsize = 3x2\n[note n]\nat = 1,0\n%s",
                               walled ? "[edges]\nwall = 0,0 east\n" : "");
        cr_expect_eq(state_offer(trial.state, false).kind == OFFER_READ, !walled);
        trial_free(&trial);
    }
}
