#include "generate/generate.h"
#include "solve/review.h"
#include "support.h"

SUITE(review);

static void review_all(Review *review, const Trial *trial, ReviewStage until) {
    *review = review_begin(trial->world);
    cr_assert(review_advance(review, until, WHOLE_SLICE));
}

/* A small maze with a few guards of every kind. */
static Trial guarded_maze(int seed, Cell size, int guards) {
    static const char *const KINDS[] = {"guard", "guard", "listener", "lantern"};
    Random random = {(uint64_t)seed};
    Plan plan = maze_generate(size.x, size.y, STYLE_WINDING, size.y > 2 ? 40 : 0, &random);
    Buffer text = {};
    buffer_printf(&text, "[level]\nformat = 2\nstart = 0,0\nexit = %d,%d\n[plan]\n", size.x - 1, size.y - 1);
    plan_write(&plan, &text);
    for (int i = 0; i < guards; i++) {
        const int kind = random_below(&random, COUNT_OF(KINDS));
        const int x = 2 + random_below(&random, size.x - 3), y = random_below(&random, size.y);
        buffer_printf(&text, "[npc n%d]\nkind = %s\nat = %d,%d %s\n", i, KINDS[kind], x, y,
                      SIDE_NAMES[random_below(&random, SIDE_COUNT)]);
        if (kind < 3 && random_chance(&random, 60))
            buffer_printf(&text, "waypoint = %d,%d wait 2\nwaypoint = %d,%d wait 1\n", size.x - 2,
                          size.y - 1 - y, x, y);
    }
    Trial trial = trial_of("%s", text.bytes);
    plan_free(&plan);
    buffer_free(&text);
    return trial;
}

Test(review, the_verdict_agrees_with_a_replay_of_its_run) {
    int counts[STEALTH_COUNT] = {};
    for (int seed = 0; seed < 40; seed++) {
        Trial trial = guarded_maze(seed, (Cell){8, 5}, 1 + seed % 3);
        Review review;
        review_all(&review, &trial, REVIEW_DANGER);
        const Stealth *stealth = &review.stealth;
        for (Playhead head = {}; script_play(&stealth->run, &head, trial.state, &trial.ticker, nullptr);)
            continue;
        cr_expect_eq(trial.state->won, stealth->verdict <= STEALTH_SEEN, "seed %d", seed);
        cr_expect_eq(trial.state->sightings > 0, stealth->verdict == STEALTH_SEEN, "seed %d", seed);
        cr_expect(trial.state->tick == stealth->run.ticks && !trial.state->captures);
        cr_expect_eq(problems_find(&review.problems, "guarded") != nullptr,
                     stealth->verdict == STEALTH_BLOCKED);
        counts[stealth->verdict]++;
        review_free(&review);
        trial_free(&trial);
    }
    cr_expect(counts[STEALTH_UNSEEN] && counts[STEALTH_SEEN] && counts[STEALTH_BLOCKED] &&
              !counts[STEALTH_UNDECIDED]);
}

/* Every sequence of the pilot's moves, breadth first, with nothing taken as alike but what is the same. */
static bool can_be_won_by_force(Trial *trial) {
    enum { MOST_STATES = 9000 };
    ARRAY(Excerpt *) states = {};
    Timetable timetable = timetable_create(trial->world);
    Table seen = TABLE_OF(uint64_t);
    bool has_won = false;
    ARRAY_PUSH(states, excerpt_create(&timetable, FARTHEST_SIGHT));
    for (int next = 0; next < states.count && states.count < MOST_STATES && !has_won; next++)
        for (int move = 0; move < MOVE_COUNT; move++) {
            Pilot pilot = {.excerpt = excerpt_copy(states.items[next]), .is_bold = true};
            pilot_move(&pilot, move);
            State *state = pilot.excerpt->state;
            state->tick = 0;
            has_won |= state->won;
            if (!pilot.has_failed && table_insert(&seen, &(uint64_t){state_hash(state)}))
                ARRAY_PUSH(states, pilot.excerpt);
            else
                excerpt_free(pilot.excerpt);
        }
    for (int i = 0; i < states.count; i++)
        excerpt_free(states.items[i]);
    timetable_free(&timetable);
    free(states.items);
    table_free(&seen);
    return has_won;
}

Test(review, brute_force_wins_no_level_that_is_called_blocked) {
    int blocked = 0, forced = 0;
    for (int seed = 0; seed < 24; seed++) {
        Trial trial = guarded_maze(seed, (Cell){5 + seed % 2, 1}, 1 + seed % 2);
        Review review;
        review_all(&review, &trial, REVIEW_DANGER);
        const bool is_blocked = review.stealth.verdict == STEALTH_BLOCKED,
                   is_forced = can_be_won_by_force(&trial);
        cr_expect(!(is_blocked && is_forced), "seed %d", seed);
        blocked += is_blocked;
        forced += is_forced;
        review_free(&review);
        trial_free(&trial);
    }
    cr_expect(blocked >= 3 && forced >= 3, "%d and %d", blocked, forced);
}

Test(review, the_danger_map_agrees_with_standing_there) {
    for (int seed = 0; seed < 6; seed++) {
        Trial trial = guarded_maze(seed, (Cell){6, 4}, 2);
        Review review;
        review_all(&review, &trial, REVIEW_MARGIN);
        RECT_EACH(cell, world_bounds(trial.world)) {
            /* One who has been noticed is gone at once, and the guards forget. */
            State *state = state_create(trial.world);
            int longest = 0;
            state_place_player(state, cell_centre(cell), 0);
            for (int calm = 0; state->tick < DANGER_TICKS && !world_is_exit(trial.world, cell);) {
                State *alone = state_copy(state);
                state_tick(state, (Input){}, &trial.ticker);
                calm = state->sightings ? 0 : calm + 1;
                longest = int_max(longest, calm);
                if (state->sightings) {
                    alone->unattended = true;
                    state_tick(alone, (Input){}, &trial.ticker);
                    alone->unattended = false;
                }
                state_free(state->sightings ? state : alone);
                state = calm ? state : alone;
            }
            const int mapped = review.danger.longest[world_index(trial.world, cell)];
            cr_expect(world_is_exit(trial.world, cell) || abs(mapped - longest) <= 2 * DANGER_GRAIN,
                      "seed %d at %d,%d: %d, not %d", seed, cell.x, cell.y, mapped, longest);
            state_free(state);
        }
        review_free(&review);
        trial_free(&trial);
    }
}

Test(review, the_margin_shrinks_with_the_gap_and_a_late_player_is_indeed_unseen) {
    static const char *const PAUSES[] = {"12", "6", "4.5"};
    int last = INT32_MAX;
    for (int i = 0; i < COUNT_OF(PAUSES); i++) {
        Trial trial = trial_of("[level]\nformat = 2\nstart = 0,0 east\nexit = 10,0\n[room a]\nsize = "
                               "11x4\n[terrain]\nwater = 0,1-10,2\n[edges]\n"
                               "glass = 0,0-10,0 south\n[npc g]\nat = 5,3 north\nwaypoint = 5,3 wait 4 face "
                               "north\nwaypoint = 5,3 wait %s face south\n",
                               PAUSES[i]);
        Review review;
        review_all(&review, &trial, REVIEW_DONE);
        const Stealth *careful = &review.careful;
        cr_assert(careful->verdict == STEALTH_UNSEEN && careful->margin < last, "%d: %d", i, careful->margin);
        cr_expect_eq(careful->guard, i ? 0 : NONE);
        for (int tick = 0; tick < careful->margin - 2 * TRAIL_GRAIN; tick++)
            trial_play(&trial, "1");
        for (Playhead head = {}; script_play(&careful->run, &head, trial.state, &trial.ticker, nullptr);)
            continue;
        cr_expect(trial.state->won && !trial.state->sightings);
        last = careful->margin;
        review_free(&review);
        trial_free(&trial);
    }
}

Test(review, slices_of_any_size_give_the_same_run) {
    Trial trial = guarded_maze(1, (Cell){8, 5}, 2);
    Review whole, sliced = review_begin(trial.world);
    review_all(&whole, &trial, REVIEW_DONE);
    while (!review_advance(&sliced, REVIEW_DONE, 100))
        continue;
    cr_expect(whole.stealth.run.ticks && whole.stealth.run.ticks == sliced.stealth.run.ticks &&
              whole.careful.margin == sliced.careful.margin);
    review_free(&whole);
    review_free(&sliced);
    trial_free(&trial);
}

static Buffer sneaky_adventure(int rooms, int seed) {
    GenerateOptions options = GENERATE_DEFAULTS;
    Buffer text = {};
    options.rooms = rooms;
    options.seed = seed;
    options.difficulty = DIFFICULTY_LIMIT;
    options.is_sneaky = true;
    cr_assert(generate_level(options, &text, &(Problems){}));
    return text;
}

Test(review, a_long_adventure_is_won_unseen_and_the_whole_simulation_agrees) {
    Buffer text = sneaky_adventure(150, 1);
    Trial trial = trial_of("%s", text.bytes);
    Review review;
    review_all(&review, &trial, REVIEW_DANGER);
    cr_assert_eq(review.stealth.verdict, STEALTH_UNSEEN);
    for (Playhead head = {}; script_play(&review.stealth.run, &head, trial.state, &trial.ticker, nullptr);)
        continue;
    cr_expect(trial.state->won && !trial.state->sightings);
    review_free(&review);
    trial_free(&trial);
    buffer_free(&text);
}

/* One who runs on from the first sighting is caught by a listener, many rooms later. */
Test(review, a_run_that_must_be_seen_once_is_wary_of_the_guards_that_follow) {
    Buffer text = sneaky_adventure(30, 8);
    const char *start = strstr(text.bytes, "start = ") + strlen("start = ");
    Trial trial =
        trial_of("%s[npc first]\nkind = lantern\nat = %.*s\n", text.bytes, (int)strcspn(start, "\n"), start);
    Review review;
    review_all(&review, &trial, REVIEW_DANGER);
    cr_expect(review.stealth.verdict == STEALTH_SEEN && review.stealth.guard == trial.world->npcs.count - 1);
    review_free(&review);
    trial_free(&trial);
    buffer_free(&text);
}

Test(review, a_spent_budget_blames_nobody) {
    Trial trial = guarded_maze(1, (Cell){8, 5}, 2);
    Proof proof = prove(trial.world, (ProofOptions){}, nullptr);
    Sneak *sneak = sneak_begin(trial.world, &proof.solution, (SneakOptions){.budget = 100});
    cr_assert(sneak_advance(sneak, WHOLE_SLICE));
    cr_expect_eq(sneak_finish(sneak).end, SNEAK_SPENT);
    proof_free(&proof);
    trial_free(&trial);
}

Test(review, advice_is_kept_apart_from_the_warnings) {
    static const char *const CASES[][2] = {
        {"[npc far]\nat = 9,3 south\n", "idle-guard"},
        {"[key k]\nat = 1,0\n[door d]\nat = 3,0 east\nkey = k\n", "idle-lock"},
        {"[edges]\nbars = 0,3 north 0,3 east\n[stamp s]\nat = 0,3\n", "out-of-reach"},
        {"", "no-bell"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const int length = *CASES[i][0] ? 20 : 150;
        Trial trial = trial_of("[level]\nformat = 2\nstart = 0,0\nexit = %d,0\n[room a]\nsize = %dx4\n[npc "
                               "near]\nat = 15,2 north\n%s",
                               length - 1, length, CASES[i][0]);
        Review review;
        review_all(&review, &trial, REVIEW_MARGIN);
        cr_expect(review.advice.list.count == 1 && problems_find(&review.advice, CASES[i][1]), "%s",
                  CASES[i][1]);
        cr_expect(!review.problems.list.count);
        review_free(&review);
        trial_free(&trial);
    }
}

Test(review, a_checkpoint_behind_a_wall_is_not_too_near_and_the_start_counts_as_one) {
    static const char LEVEL[] = "[level]\nformat = 2\nstart = 0,0\nexit = 9,0\n[room a]\nsize = "
                                "10x2\n[checkpoint c]\nat = 5,0\n[npc g]\nat = 5,1 east\n";
    expect_problem(LEVEL, "bad-spawn", 10, "within 4 cells");
    Trial trial = trial_of("%s[edges]\nwall = 2,0-9,0 south\n", LEVEL);
    trial_free(&trial);
    expect_problem("[level]\nstart = 0,0\n[room a]\nsize = 9x1\n[npc g]\nat = 3,0 west\n",
                   "watched-checkpoint", 5, "the start");
}
