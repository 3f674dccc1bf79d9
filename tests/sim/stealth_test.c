/* Each verb and each kind of guard, beside a control that lacks it. */
#include "sim/run.h"
#include "sim/snapshot.h"
#include "support.h"

SUITE(stealth);

#define LEVEL "[level]\nformat = 2\n"
#define SENTRY LEVEL "start = 0,0 east\nexit = 9,0\n[room a]\nsize = 10x1\n[npc g]\nat = 3,0 %s\n"

static Trial example(const char *name) {
    Buffer text = file_contents("maps/examples/%s.trbl", name);
    Trial trial = trial_of("%s", text.bytes);
    buffer_free(&text);
    return trial;
}

static Mode mode_of(const Trial *trial, int npc) {
    return trial->state->actors[npc].mode;
}

Test(stealth, an_unwound_guard_lets_one_by_and_then_comes_to) {
    for (int unwinds = 0; unwinds < 2; unwinds++) {
        Trial trial = example("unwinding");
        trial_play(&trial, "120 step-forward\n5");
        cr_assert_eq(state_offer(trial.state, false).kind, OFFER_UNWIND);
        trial_play(&trial, unwinds ? "1 unwind\n50\n120 step-forward" : "51\n120 step-forward");
        cr_expect_eq(trial.state->sightings, !unwinds);
        cr_expect_eq(mode_of(&trial, 0) == MODE_UNWOUND, unwinds);
        trial_play(&trial, "720");
        cr_expect(mode_of(&trial, 0) != MODE_UNWOUND && !trial.state->unwound);
        trial_free(&trial);
    }
}

Test(stealth, the_key_is_only_in_reach_from_close_behind) {
    static const char *const CASES[][2] = {
        {"east", "30 step-forward"}, {"west", "60 step-forward"}, {"north", "60 step-forward"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Trial trial = trial_of(SENTRY, CASES[i][0]);
        trial_play(&trial, CASES[i][1]);
        trial_play(&trial, "1 unwind");
        cr_expect_neq(mode_of(&trial, 0), MODE_UNWOUND, "%d", i);
        trial_free(&trial);
    }
}

Test(stealth, unwinding_takes_time_in_which_the_player_cannot_move) {
    Trial trial = trial_of(SENTRY, "east");
    trial_play(&trial, "60 step-forward\n1 unwind\n40 forward");
    cr_expect(trial_is_at(&trial, 2, 0) && mode_of(&trial, 0) == MODE_UNWOUND);
    trial_free(&trial);
}

Test(stealth, a_colleague_who_sees_it_winds_it_up) {
    for (int sees = 0; sees < 2; sees++) {
        Trial trial = trial_of(LEVEL "start = 2,0 east\nexit = 9,0\n[room a]\nsize = 10x5\n[terrain]\ndense "
                                     "= 2,0\n[npc g]\nat = 3,0 east\n[npc h]\nat = 3,4 %s\n",
                               sees ? "north" : "south");
        trial_play(&trial, "1 unwind\n330");
        cr_expect_eq(mode_of(&trial, 0), sees ? MODE_SEARCH : MODE_UNWOUND);
        trial_free(&trial);
    }
}

Test(stealth, a_snuffed_lamp_no_longer_gives_one_away) {
    for (int snuffs = 0; snuffs < 2; snuffs++) {
        Trial trial = trial_of(
            LEVEL "start = 0,0 east\n[room a]\nsize = 9x2\ndark = yes\n[lamp l]\nat = 0,0\n[npc g]\nat = 4,0 "
                  "east\nwaypoint = 4,0 wait 1 face east\nwaypoint = 4,0 wait 9 face west\n");
        trial_play(&trial, snuffs ? "1 snuff\n200" : "201");
        cr_expect_eq(trial.state->sightings, !snuffs);
        cr_expect_eq(trial.state->lamps_out, snuffs);
        trial_free(&trial);
    }
}

Test(stealth, only_a_guard_who_passes_relights_it) {
    static const char *const PASSERS[] = {"waypoint = 8,0", "waypoint = 3,0",
                                          "kind = listener\nwaypoint = 3,0"};
    for (int i = 0; i < COUNT_OF(PASSERS); i++) {
        Trial trial = trial_of(LEVEL "start = 1,0 east\n[room a]\nsize = 12x2\n[terrain]\ndense = 0,1\n[lamp "
                                     "l]\nat = 1,0\n[npc g]\nat = 11,0 east\n%s\n",
                               PASSERS[i]);
        trial_play(&trial, "1 snuff\n30\n30 step-back\n1\n50 step-right\n900");
        cr_expect_eq(trial.state->lamps_out, i != 1, "%d", i);
        trial_free(&trial);
    }
}

Test(stealth, peeking_moves_the_eye_and_not_the_body) {
    static const char *const WAYS[] = {"[door d]\nat = 0,0 east", "[edges]\nwall = 0,0 south"};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Trial trial = trial_of(LEVEL "start = 0,0 east\nexit = 4,3\n[room a]\nsize = 5x4\n[edges]\nwall = "
                                     "0,1-0,3 east\n%s\n[npc g]\nat = 1,3 north\n",
                               WAYS[i]);
        trial_play(&trial, "60 peek forward");
        const Body eye = state_eye(trial.state);
        cr_expect(trial_x(&trial) == 0.5 && !trial.state->sightings);
        cr_expect(
            gaze_covers(trial.world, state_openings(trial.state), state_gaze(trial.state, 0), eye.position));
        cr_expect_eq(angle_side(eye.heading), i ? SOUTH : EAST);
        trial_play(&trial, "10");
        cr_expect(point_equal(state_eye(trial.state).position, trial.state->player.body.position));
        trial_free(&trial);
    }
}

Test(stealth, a_shut_door_is_opened_or_peeked_through_and_never_thrown_at) {
    static const char *const LOCKS[] = {"", "key = k", "secret = yes"};
    static const OfferKind WANTED[] = {OFFER_OPEN, OFFER_PEEK, OFFER_SECRET};
    for (int i = 0; i < COUNT_OF(LOCKS); i++) {
        Trial trial = trial_of("[level]\nstart = 0,0 east\nexit = 2,0\n[room a]\nsize = 3x2\n[key k]\nat = "
                               "0,1\n[door d]\nat = 0,0 east\n%s\n",
                               LOCKS[i]);
        cr_expect_eq(state_offer(trial.state, false).kind, WANTED[i]);
        cr_expect_eq(state_can_peek(trial.state), i < 2);
        trial_play(&trial, "1 open\n30");
        cr_expect_eq(trial.state->door_open[0] > 0, i == 0);
        trial_free(&trial);
    }
}

Test(stealth, a_listener_hears_a_walker_but_not_on_the_path) {
    static const char *const RUNS[] = {"130 step-forward", "60 step-right\n1\n230 step-forward",
                                       "60 step-right\n1\n100 step-forward run"};
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        Trial trial = example("listener");
        trial_play(&trial, RUNS[i]);
        cr_expect_eq(trial.state->sightings, i == 0, "%d", i);
        cr_expect_eq(mode_of(&trial, 0) == MODE_PATROL, i == 1, "%d", i);
        trial_free(&trial);
    }
}

Test(stealth, a_listener_walks_by_one_who_stands_still_out_of_its_way) {
    for (int row = 0; row < 2; row++) {
        Trial trial = trial_of(LEVEL "start = 4,%d\nexit = 9,1\n[room a]\nsize = 10x2\n[lamp l]\nat = "
                                     "4,1\n[npc e]\nkind = listener\nat = 8,0\nwaypoint = 0,0 wait 9\n",
                               row);
        trial_play(&trial, "500");
        cr_expect_eq(trial.state->sightings, row == 0);
        trial_free(&trial);
    }
}

Test(stealth, a_lantern_rings_for_one_in_its_beam_and_guards_come) {
    for (int hides = 0; hides < 2; hides++) {
        Trial trial = example("lantern");
        bool has_rung = false;
        state_place_player(trial.state, cell_centre((Cell){hides ? 6 : 7, 5}), 0);
        for (int tick = 0; tick < 1200 && !trial.state->captures; tick++) {
            trial_play(&trial, "1");
            has_rung |= mode_of(&trial, 0) == MODE_RINGING;
        }
        cr_expect_eq(has_rung, !hides);
        cr_expect_eq(trial.state->captures, !hides);
        cr_expect(cell_equal(point_cell(trial.state->actors[0].body.position), (Cell){6, 0}));
        trial_free(&trial);
    }
}

Test(stealth, a_delay_is_a_head_start_after_a_capture_too) {
    static const char ROUND[] = LEVEL "start = 0,9\n[room a]\nsize = 10x10\n[npc g]\nat = 1,0 east\nwaypoint "
                                      "= 8,0 wait 1\nwaypoint = 1,0\ndelay = %s\n";
    Trial early = trial_of(ROUND, "9.5"), late = trial_of(ROUND, "0");
    trial_play(&late, "570");
    cr_expect(point_equal(early.state->actors->body.position, late.state->actors->body.position));
    trial_play(&early, "100");
    state_return_to_checkpoint(early.state);
    cr_expect(point_equal(early.state->actors->body.position, late.state->actors->body.position));
    trial_free(&early);
    trial_free(&late);
}

Test(stealth, a_bell_may_say_which_way_one_comes_back) {
    for (int faces = 0; faces < 2; faces++) {
        Trial trial = trial_of(LEVEL "start = 0,0 east\n[room a]\nsize = 5x2\n[checkpoint c]\nat = 1,0\n%s",
                               faces ? "face = south\n" : "");
        trial_play(&trial, "60 step-forward");
        state_return_to_checkpoint(trial.state);
        cr_expect_eq(angle_side(trial.state->player.body.heading), faces ? SOUTH : EAST);
        trial_free(&trial);
    }
}

Test(stealth, a_save_keeps_stamps_lamps_and_unwound_guards_and_a_capture_only_the_stamps) {
    Trial trial = trial_of(SENTRY "[stamp s]\nat = 1,0\n[lamp l]\nat = 2,0\n", "east");
    Run run = run_begin(trial.world), resumed = run_begin(trial.world);
    Buffer text = {};
    bool moved;
    trial_play(&trial, "60 step-forward\n1 unwind\n50\n1 snuff\n9");
    cr_assert(trial.state->stamps == 1 && trial.state->lamps_out == 1 && trial.state->unwound == 1);
    snapshot_write(&(Run){.state = trial.state, .seen = run.seen}, &text);
    IniReader ini = ini_begin(buffer_text(&text));
    cr_assert(snapshot_read(&ini, false, &resumed, &moved, &trial.problems));
    cr_expect(state_hash(resumed.state) == state_hash(trial.state) && resumed.state->unwound == 1);

    state_return_to_checkpoint(trial.state);
    cr_expect(trial.state->stamps == 1 && !trial.state->lamps_out && !trial.state->unwound);
    buffer_free(&text);
    run_free(&run);
    run_free(&resumed);
    trial_free(&trial);
}

Test(stealth, the_aim_names_just_those_who_then_hear_the_pebble) {
    Trial trial = trial_of(LEVEL "start = 0,0 east\n[room a]\nsize = 14x3\n[npc near]\nat = 8,0 east\n[npc "
                                 "far]\nat = 11,2 east\n[npc keen]\nkind = listener\nat = 11,0\n");
    const Aim aim = state_aim(trial.state, &trial.ticker);
    trial_play(&trial, "1 throw\n40");
    cr_expect(aim.count == 2 && aim.hearers[0] == 0 && aim.hearers[1] == 2 &&
              point_equal(aim.landing, trial.state->pebble.to));
    cr_expect(mode_of(&trial, 0) == MODE_SUSPICIOUS && mode_of(&trial, 1) == MODE_PATROL &&
              mode_of(&trial, 2) == MODE_SUSPICIOUS);
    trial_free(&trial);
}
