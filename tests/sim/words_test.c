#include "sim/describe.h"
#include "sim/run.h"
#include "support.h"

SUITE(words);

static void expect_words(Trial trial, const char *first, const char *second) {
    Description view = describe_view(trial.state);
    cr_expect(strstr(view.text.bytes, first) && strstr(view.text.bytes, second), "%s", view.text.bytes);
    description_free(&view);
    trial_free(&trial);
}

Test(words, a_corridor_is_measured_with_its_openings) {
    Trial trial = trial_of("##.###\nS....#\n####.#\n");
    Description view = describe_view(trial.state);
    cr_expect(view.ahead == 4 && view.left.count == 1 && view.left.items[0] == 2 && view.right.count == 1 &&
              view.right.items[0] == 4);
    description_free(&view);
    expect_words(trial, "runs 8 m to a right turn", "Left: an opening 4 m ahead");
}

Test(words, a_room_is_a_room_and_a_wide_corridor_a_corridor) {
    expect_words(
        trial_of("[level]\nstart = a 2,3 north\n[room a]\nsize = 5x4\nnorth = b\n[room b]\nsize = 5x4\n"),
        "A room, 10 m wide and 8 m long", "Ahead: a door 2 m left");
    expect_words(trial_of("[level]\nstart = 0,0 east\n[room a]\nsize = 12x2\n"), "A corridor 4 m wide",
                 "22 m ahead");
}

Test(words, things_npcs_and_locks_are_named) {
    expect_words(trial_of("[level]\nstart = 0,0 east\n[room a]\nsize = 9x1\n[key brass]\nat = 1,0\n[npc "
                          "g]\nat = 3,0 east\n[decor d]\nat = 2,0 north\nart = clock\n"),
                 "a guard facing away, 6 m ahead", "the brass key (ring), 2 m ahead; the clock");
    expect_words(trial_of("[level]\nstart = 0,0 east\n[room a]\nsize = 4x1\n[key tin]\nat = 2,0\n[lever "
                          "l]\nat = 0,0\n[door d]\nat = 0,0 east\nkey = tin\nlever = l\n"),
                 "a locked door", "Needs the tin key (ring) and lever 1 on");
    expect_words(
        trial_of("[level]\nstart = 0,0 east\n[room a]\nsize = 4x1\n[door d]\nat = 1,0 west\noneway = yes\n"),
        "one-way door", "other side");
    expect_words(trial_of("[level]\nstart = 0,0 east\n[room a]\nsize = 4x1\n[terrain]\ngate = 1,0\npath = "
                          "0,0\n[seal s]\nat = 2,0\n"),
                 "1 more seal", "Underfoot: a path");
}

Test(words, lamplight_is_named_in_a_level_with_guards_wherever_they_are) {
    static const struct {
        const char *more;
        bool named;
    } CASES[] = {{"[npc g]\nat = 6,0 east", true},
                 {"[npc g]\nat = 9,0 east", true},
                 {"[npc g]\nat = 6,0\nkind = friend", false},
                 {"[npc g]\nat = 6,0\n[terrain]\ndense = 0,0", false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Trial trial = trial_of("[room a]\nsize = 12x1\n[lamp l]\nat = 0,0\n%s\n", CASES[i].more);
        Description view = describe_view(trial.state);
        cr_expect_eq(strstr(view.text.bytes, "in lamplight") != nullptr, CASES[i].named, "%s", CASES[i].more);
        description_free(&view);
        trial_free(&trial);
    }
}

Test(words, a_recording_replays_and_a_drift_names_its_first_tick) {
    Trial trial = trial_of("[level]\nstart = 0,0 east\n[room a]\nsize = 9x2\n"),
          changed = trial_of("[level]\nstart = 0,0 east\n[room a]\nsize = 9x2\n[terrain]\ndense = 2,0\n");
    Run run = run_begin(trial.world);
    Buffer text = {}, wanted = {};
    for (int tick = 1; tick <= 100; tick++) {
        if (!wanted.length && state_cell(run.state).x == 2)
            buffer_printf(&wanted, "tick %d;", tick);
        run_tick(&run, (Input){ACTION_BIT(ACTION_FORWARD), tick == 80 ? 99 : 0});
    }
    script_write(&run.script, &text);
    trial_play(&trial, text.bytes);
    trial_play(&changed, text.bytes);
    cr_expect(state_hash(trial.state) == state_hash(run.state) && !trial.problems.errors);
    cr_expect(strstr(problems_first_error(&changed.problems), wanted.bytes), "%s",
              problems_first_error(&changed.problems));
    run_free(&run);
    trial_free(&trial);
    trial_free(&changed);
    buffer_free(&text);
    buffer_free(&wanted);
}

Test(words, bad_scripts_name_their_line) {
    const char *CASES[][2] = {{"; note\n5 forwrd", "'forward'"},
                              {"\nforward 5", "ticks"},
                              {"1\n999999999", "24 hours"},
                              {"\nformat = 3", "3"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Script script;
        Problems problems = {};
        cr_assert(!script_read(text_of(CASES[i][0]), 1, &script, &problems));
        cr_expect(problems.list.items[0].position.line == 2 &&
                  strstr(problems_first_error(&problems), CASES[i][1]));
        script_free(&script);
        problems_free(&problems);
    }
}

Test(words, nothing_is_seen_through_the_corner_of_a_sealed_cell) {
    Trial trial = trial_of(".#.\n#S#\n.#E\n");
    Run run = run_begin(trial.world);
    for (int i = 0; i < 200; i++)
        run_tick(&run, (Input){ACTION_BIT(ACTION_TURN_LEFT), 0});
    RECT_EACH(cell, world_bounds(trial.world))
        cr_expect_eq(run.seen[world_index(trial.world, cell)], cell.x == 1 && cell.y == 1);
    run_free(&run);
    trial_free(&trial);
}

Test(words, a_far_glimpse_leaves_no_island_on_the_map) {
    for (int seed = 0; seed < 50; seed++) {
        Buffer rows = {};
        Plan plan = maze_generate(12, 12, STYLE_ROOMS, 80, &(Random){(uint64_t)seed});
        plan_write(&plan, &rows);
        Trial trial = trial_of("[level]\nstart = 6,6\nexit = 0,0\n[plan]\n%s", rows.bytes);
        Run run = run_begin(trial.world);
        RECT_EACH(cell, world_bounds(trial.world)) {
            const Rect around = rect_overlap(rect_around(cell, 1), world_bounds(trial.world));
            int seen = 0;
            RECT_EACH(other, around)
                seen += run.seen[world_index(trial.world, other)];
            cr_assert(!run.seen[world_index(trial.world, cell)] || seen > 1, "seed %d", seed);
        }
        run_free(&run);
        trial_free(&trial);
        plan_free(&plan);
        buffer_free(&rows);
    }
}
