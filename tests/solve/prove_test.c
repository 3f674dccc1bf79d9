#include "base/file.h"
#include "solve/stealth.h"
#include "support.h"

SUITE(prove);

/* Every state, by plain search, with no regions and no cleverness. */
typedef struct {
    Table states;
    int steps;
    Verdict verdict;
    Ints winnable;
} Census;

static bool is_exit(const World *world, const Standpoint *at) {
    return world_tile(world, at->cell)->marks & MARK_EXIT;
}

static int after_move(const World *world, Census *census, int state, int move, int *cells) {
    Standpoint at = *(const Standpoint *)table_key(&census->states, state);
    *cells = 0;
    if (is_exit(world, &at) || (move == MOVE_PULL && world_find_thing(world, at.cell, IS_PULLED) == NONE))
        return state;
    *cells = standpoint_move(world, &at, move);
    return table_add(&census->states, &at);
}

static Census take_census(const World *world) {
    enum { FAR = 1 << 20 };
    Census census = {.states = TABLE_OF(Standpoint)};
    const Standpoint start = standpoint_at_start(world);
    int cells;
    table_add(&census.states, &start);
    for (int state = 0; state < census.states.count; state++) {
        ARRAY_PUSH(census.winnable, is_exit(world, table_key(&census.states, state)) ? 0 : FAR);
        for (int move = 0; move <= MOVE_PULL; move++)
            after_move(world, &census, state, move, &cells);
    }
    int *distances = census.winnable.items;
    for (bool changed = true; changed;) {
        changed = false;
        for (int state = census.states.count - 1; state >= 0; state--)
            for (int move = 0; move <= MOVE_PULL; move++) {
                const int next = after_move(world, &census, state, move, &cells);
                if (distances[next] + cells < distances[state]) {
                    distances[state] = distances[next] + cells;
                    changed = true;
                }
            }
    }
    census.steps = distances[0] == FAR ? NONE : distances[0];
    for (int state = 0; state < census.states.count; state++) {
        distances[state] = distances[state] < FAR;
        if (!distances[state])
            census.verdict = census.steps == NONE ? VERDICT_NO_WAY_OUT : VERDICT_TRAP;
    }
    return census;
}

static void expect_route_wins(const World *world, const Route *route) {
    Script script = {};
    cr_assert(pilot_fly(world, route, &script));
    script_free(&script);
}

static void expect_random_play_is_covered(Trial *trial, const Census *census, Random *random) {
    Input input = {};
    for (int tick = 0; tick < 1500 && !trial->state->won; tick++) {
        if (tick % 12 == 0) {
            input.actions = (uint32_t)random_next(random) & (tick % 240 ? 0x3FD : 0x1FFFF);
            input.turn = (int16_t)random_below(random, 300);
        }
        state_tick(trial->state, input, &trial->ticker);
        if (trial->state->player.glide != GLIDE_LEAP &&
            table_find(&census->states, &(Standpoint){state_cell(trial->state), trial->state->holding}) ==
                NONE)
            cr_assert_fail("%s", trial->file.source.bytes);
    }
}

Test(prove, agrees_with_brute_force_and_with_the_game) {
    int verdicts[4] = {};
    for (uint64_t seed = 0; seed < 1200; seed++) {
        Random random = {seed};
        Buffer text = {};
        random_level(&random, &text);
        Trial trial = trial_of("%s", text.bytes);
        Census census = take_census(trial.world);
        Proof proof =
            prove(trial.world, (ProofOptions){.question = seed % 2 ? ASK_VERDICT : ASK_ALL}, &trial.problems);
        cr_assert(proof.verdict == census.verdict && (seed % 2 || proof.steps == census.steps),
                  "verdict %d, not %d, for\n%s", proof.verdict, census.verdict, text.bytes);
        Standpoint at = standpoint_at_start(trial.world);
        ARRAY_EACH(const uint8_t, move, proof.trap)
            standpoint_move(trial.world, &at, *move);
        if (proof.verdict == VERDICT_TRAP)
            cr_assert(!census.winnable.items[table_find(&census.states, &at)], "%s", text.bytes);
        if (census.steps != NONE)
            expect_route_wins(trial.world, &proof.solution);
        expect_random_play_is_covered(&trial, &census, &random);
        verdicts[proof.verdict]++;
        proof_free(&proof);
        table_free(&census.states);
        free(census.winnable.items);
        trial_free(&trial);
        buffer_free(&text);
    }
    cr_expect(verdicts[VERDICT_OK] > 100 && verdicts[VERDICT_TRAP] > 100 &&
              verdicts[VERDICT_NO_WAY_OUT] > 100);
}

/* Two rows of cells, with five levers and a key. Few doors are shut at first, so that much can be reached. */
static void random_lever_level(Random *random, int oneway_chance, Buffer *text) {
    enum { WIDTH = 7, LEVERS = 5 };
    const int off_chance = random_below(random, 3) * 25, first = random_below(random, 2 * WIDTH);
    buffer_printf(text, "[level]\nstart = 0,0\nexit = %d,0\n[room a]\nsize = %dx2\n", WIDTH, WIDTH + 1);
    for (int i = 0; i <= LEVERS; i++) {
        const int place = (first + 3 * i) % (2 * WIDTH);
        buffer_printf(text, "[%s t%d]\nat = %d,%d\n", i < LEVERS ? "lever" : "key", i, place / 2, place % 2);
    }
    for (int edge = 0; edge < 3 * WIDTH; edge++) {
        if (random_chance(random, 25))
            continue;
        buffer_printf(text, "[door d%d]\nat = %d,%d %s\noneway = %s\n", edge, edge / 3, edge % 3 > 0,
                      edge % 3 == 2 ? "north" : "east", random_chance(random, oneway_chance) ? "yes" : "no");
        for (int i = 0; i < LEVERS; i++)
            if (random_chance(random, 15))
                buffer_printf(text, "lever = %st%d\n", random_chance(random, off_chance) ? "not " : "", i);
        if (random_chance(random, 8))
            buffer_printf(text, "key = t%d\n", LEVERS);
    }
}

/* Every move must be allowed. */
static Standpoint follow(const World *world, Standpoint at, const Route *route) {
    ARRAY_EACH(const uint8_t, move, *route)
        if (!standpoint_move(world, &at, *move) && *move != MOVE_PULL)
            cr_assert_fail("stopped at %d,%d", at.cell.x, at.cell.y);
    return at;
}

static void expect_way_from(const World *world, Standpoint from, Question question, bool is_winnable) {
    Proof proof = prove(world, (ProofOptions){question, .from = &from}, nullptr);
    const Standpoint end = follow(world, from, &proof.solution);
    cr_assert(is_exit(world, &end) == is_winnable && (proof.verdict != VERDICT_NO_WAY_OUT) == is_winnable);
    proof_free(&proof);
}

Test(prove, agrees_with_brute_force_among_many_levers) {
    int verdicts[4] = {};
    for (uint64_t seed = 0; seed < 1500; seed++) {
        Random random = {seed};
        Buffer text = {};
        random_lever_level(&random, seed % 3 ? 25 : 0, &text);
        Trial trial = trial_of("%s", text.bytes);
        Census census = take_census(trial.world);
        Proof proof = prove(trial.world, (ProofOptions){}, nullptr);
        cr_assert(proof.verdict == census.verdict && proof.steps == census.steps,
                  "verdict %d, not %d, for\n%s", proof.verdict, census.verdict, text.bytes);
        const Standpoint stuck = follow(trial.world, standpoint_at_start(trial.world), &proof.trap);
        if (proof.verdict == VERDICT_TRAP)
            cr_assert(!census.winnable.items[table_find(&census.states, &stuck)], "%s", text.bytes);

        const int state = random_below(&random, census.states.count);
        const Standpoint from = *(const Standpoint *)table_key(&census.states, state);
        expect_way_from(trial.world, from, ASK_WAY, census.winnable.items[state]);
        expect_way_from(trial.world, from, ASK_VERDICT, census.winnable.items[state]);

        verdicts[proof.verdict]++;
        proof_free(&proof);
        table_free(&census.states);
        free(census.winnable.items);
        trial_free(&trial);
        buffer_free(&text);
    }
    cr_expect(verdicts[VERDICT_OK] > 100 && verdicts[VERDICT_TRAP] > 100);
}

/* A corridor with a side passage for each lever, whose door comes next. A closet may want the lever off. */
static Trial lever_corridor(int lever_row, bool has_closets, const char *more) {
    Buffer text = {};
    buffer_printf(
        &text,
        "[level]\nstart = 0,0\nexit = 130,0\n[room a]\nsize = 131x3\n[terrain]\nwater = 128,1-130,2\n");
    for (int i = 0; i < LEVER_LIMIT; i++)
        buffer_printf(&text, "water = %d,1-%d,2\n", 2 * i + 1, 2 * i + 1);
    for (int i = 0; i < LEVER_LIMIT; i++) {
        buffer_printf(&text, "[lever l%d]\nat = %d,%d\n[door d%d]\nat = %d,0 east\nlever = l%d\n", i, 2 * i,
                      lever_row, i, 2 * i + 1, i);
        if (has_closets)
            buffer_printf(&text, "[door c%d]\nat = %d,1 south\nlever = not l%d\n", i, 2 * i, i);
    }
    Trial trial = trial_of("%s%s", text.bytes, more);
    buffer_free(&text);
    return trial;
}

Test(prove, every_lever_that_a_level_may_have_is_decided_with_the_shortest_way) {
    for (int row = 0; row < 2; row++) {
        Trial trial = lever_corridor(row, false, "");
        Proof proof = prove(trial.world, (ProofOptions){}, nullptr);
        cr_expect(proof.verdict == VERDICT_OK && proof.steps == 130 + 2 * row * LEVER_LIMIT);
        cr_expect_eq(proof.solution.count, proof.steps + LEVER_LIMIT);
        expect_route_wins(trial.world, &proof.solution);
        proof_free(&proof);
        trial_free(&trial);
    }
}

Test(prove, levers_that_are_wanted_both_ways_are_forgotten_where_they_cannot_matter) {
    Trial trial = lever_corridor(1, true, "[door drop]\nat = 128,0 east\noneway = yes\n");
    Proof proof = prove(trial.world, (ProofOptions){.question = ASK_VERDICT}, nullptr);
    cr_expect_eq(proof.verdict, VERDICT_OK);
    cr_expect_eq(proof.solution.count, 130 + 3 * LEVER_LIMIT);
    expect_route_wins(trial.world, &proof.solution);
    proof_free(&proof);
    trial_free(&trial);
}

/* As a player does who asks again after each key and lever. */
static bool hints_lead_out(const World *world, Standpoint at, int most) {
    for (; most && !is_exit(world, &at); most--) {
        const Holding before = at.holding;
        Proof proof = prove(world, (ProofOptions){ASK_VERDICT, .from = &at}, nullptr);
        for (int i = 0; i < proof.solution.count && holding_equal(&at.holding, &before); i++)
            standpoint_move(world, &at, proof.solution.items[i]);
        proof_free(&proof);
    }
    return is_exit(world, &at);
}

Test(prove, hints_lead_out_of_levels_where_every_move_can_be_undone) {
    for (uint64_t seed = 0; seed < 2000; seed++) {
        Buffer text = {};
        random_lever_level(&(Random){seed}, 0, &text);
        Trial trial = trial_of("%s", text.bytes);
        const bool is_winnable =
            prove(trial.world, (ProofOptions){.question = ASK_WINNABLE}, nullptr).verdict == VERDICT_OK;
        cr_expect(hints_lead_out(trial.world, standpoint_at_start(trial.world), 40) == is_winnable, "%d",
                  (int)seed);
        trial_free(&trial);
        buffer_free(&text);
    }
}

/* Each closet keeps a lever from far along the corridor in mind, so that none can be forgotten. */
Test(prove, every_lever_is_decided_though_wanted_both_ways_far_from_home) {
    Buffer closets = {};
    for (int i = 0; i < LEVER_LIMIT; i++)
        buffer_printf(&closets, "[door c%d]\nat = %d,1 south\nlever = not l%d\n", i, 2 * i,
                      (i + 30) % LEVER_LIMIT);
    Trial trial = lever_corridor(1, false, closets.bytes);
    Proof proof = prove(trial.world, (ProofOptions){.question = ASK_VERDICT}, nullptr);
    cr_assert_eq(proof.verdict, VERDICT_OK);
    cr_expect_eq(proof.solution.count, 130 + 3 * LEVER_LIMIT);
    cr_expect(hints_lead_out(trial.world, standpoint_at_start(trial.world), LEVER_LIMIT + 1));
    proof_free(&proof);
    trial_free(&trial);
    buffer_free(&closets);
}

Test(prove, every_lever_is_decided_though_each_is_in_a_room_of_its_own_and_in_any_order) {
    Buffer text = {};
    buffer_printf(
        &text,
        "[level]\nstart = 0,0\nexit = 129,0\n[room a]\nsize = 130x3\n[terrain]\nwater = 128,1-129,2\n");
    for (int i = 0; i < LEVER_LIMIT; i++)
        buffer_printf(&text, "water = %d,1-%d,2\n", 2 * i + 1, 2 * i + 1);
    for (int i = 0; i < LEVER_LIMIT; i++)
        buffer_printf(&text, "[lever l%d]\nat = %d,2\n[door d%d]\nat = %d,0 south\nlever = not l%d\n", i,
                      2 * i, i, 2 * i, (i + 1) % LEVER_LIMIT);
    buffer_printf(&text, "[door last]\nat = 128,0 east\n");
    for (int i = 1; i < LEVER_LIMIT; i++)
        buffer_printf(&text, "lever = l%d\n", i);
    Trial trial = trial_of("%s", text.bytes);
    Proof proof = prove(trial.world, (ProofOptions){.question = ASK_VERDICT}, nullptr);
    cr_assert_eq(proof.verdict, VERDICT_OK);
    expect_route_wins(trial.world, &proof.solution);
    proof_free(&proof);
    trial_free(&trial);
    buffer_free(&text);
}

/* The key cannot be had without the lever, so the trap is only for a player who pulls it back. */
Test(prove, a_lever_that_is_pulled_off_again_before_a_one_way_door_is_a_trap) {
    expect_problem(
        "[level]\nstart = 1,0\nexit = 4,0\n[room a]\nsize = 5x1\n[key k]\nat = 0,0\n[lever l]\nat = 1,0\n"
        "[door closet]\nat = 0,0 east\nlever = l\n[door drop]\nat = 2,0 east\noneway = yes\nkey = k\n"
        "[door last]\nat = 3,0 east\nlever = l\n",
        "trap", 13, "take key k, east 1, pull lever l, east 2");
}

Test(prove, a_trap_is_found_beyond_every_lever_that_a_level_may_have) {
    Trial trial = lever_corridor(1, false,
                                 "[door drop]\nat = 128,0 east\noneway = yes\n[door last]\nat = 129,0 "
                                 "east\nkey = k\n[key k]\nat = 0,2\n");
    Proof proof = prove(trial.world, (ProofOptions){.question = ASK_VERDICT}, nullptr);
    cr_expect(proof.verdict == VERDICT_TRAP && cell_equal(proof.trap_cell, (Cell){129, 0}));
    proof_free(&proof);
    trial_free(&trial);
}

Test(prove, the_shortest_way_pulls_no_lever_that_it_does_not_need) {
    Trial trial = trial_of("[level]\nstart = 1,0\nexit = 3,0\n[room a]\nsize = 4x1\n[lever l]\nat = "
                           "2,0\n[door d]\nat = 0,0 east\nlever = l\n");
    Proof proof = prove(trial.world, (ProofOptions){}, nullptr);
    cr_expect_eq(proof.solution.count, 2);
    proof_free(&proof);
    trial_free(&trial);
}

Test(prove, a_key_that_can_be_skipped_before_a_one_way_door_is_a_trap) {
    expect_problem("[level]\nstart = 1,0\nexit = 5,0\n[room a]\nsize = 6x1\n[key k]\nat = 0,0\n[door "
                   "drop]\nat = 2,0 east\noneway = yes\n[door lock]\nat = 4,0 east\nkey = k\n",
                   "trap", 8, "east 2");
}

Test(prove, a_key_behind_its_own_door_is_no_way_out) {
    static const char LEVEL[] =
        "[level]\nexit = 5,0\n[room a]\nsize = 6x1\n[key k]\nat = 4,0\n[door lock]\nat = 2,0 east\nkey = k\n";
    expect_problem(LEVEL, "no-way-out", 2, "exit");
    expect_problem(LEVEL, "out-of-reach", 5, "key k");
}

/* A corridor with sixteen one-way loops that each hold a key, and eight levers, all needed at the end. */
static Trial many_locks(void) {
    Buffer text = {};
    buffer_printf(&text,
                  "[level]\nstart = 0,0\nexit = 49,0\n[room a]\nsize = 50x2\n[terrain]\nwater = 48,1-49,1\n");
    for (int i = 0; i < 16; i++)
        buffer_printf(&text, "water = %d,1\n", 3 * i + 2);
    for (int i = 0; i < 16; i++)
        buffer_printf(&text,
                      "[key k%d]\nat = %d,1\n[door in%d]\nat = %d,0 south\noneway = yes\n[door out%d]\nat = "
                      "%d,1 north\noneway = yes\n",
                      i, 3 * i, i, 3 * i, i, 3 * i + 1);
    for (int i = 0; i < 8; i++)
        buffer_printf(&text, "[lever l%d]\nat = %d,0\n", i, 5 * i + 2);
    buffer_printf(&text, "[door last]\nat = 48,0 east\n");
    for (int i = 0; i < 24; i++)
        buffer_printf(&text, i < 16 ? "key = k%d\n" : "lever = l%d\n", i % 16);
    Trial trial = trial_of("%s", text.bytes);
    buffer_free(&text);
    return trial;
}

Test(prove, sixteen_keys_and_eight_levers_are_decided_and_a_small_budget_is_undecided) {
    Trial trial = many_locks();
    Proof proof = prove(trial.world, (ProofOptions){.question = ASK_VERDICT}, &trial.problems),
          starved =
              prove(trial.world, (ProofOptions){.question = ASK_VERDICT, .budget = 100}, &trial.problems);
    cr_expect(proof.verdict == VERDICT_OK && starved.verdict == VERDICT_UNDECIDED);
    expect_route_wins(trial.world, &proof.solution);
    proof_free(&proof);
    proof_free(&starved);
    trial_free(&trial);
}

static bool routes_equal(const Route *a, const Route *b) {
    return a->count == b->count && (!a->count || memcmp(a->items, b->items, a->count) == 0);
}

Test(prove, the_size_of_the_slices_changes_nothing_and_it_can_be_cancelled_after_any) {
    int most_slices = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        Buffer text = {};
        random_level(&(Random){seed}, &text);
        Trial trial = trial_of("%s", text.bytes);
        Prover *prover = prover_begin(trial.world, (ProofOptions){});
        int slices = 0;
        while (!prover_advance(prover, 1))
            slices++;
        Proof sliced = prover_finish(prover, nullptr), whole = prove(trial.world, (ProofOptions){}, nullptr);
        cr_assert(sliced.verdict == whole.verdict && sliced.steps == whole.steps &&
                      routes_equal(&sliced.solution, &whole.solution) &&
                      routes_equal(&sliced.trap, &whole.trap),
                  "%s", text.bytes);
        most_slices = int_max(most_slices, slices);

        /* The sanitizer reports whatever this leaves behind. */
        prover = prover_begin(trial.world, (ProofOptions){});
        for (int i = 0; i < slices * (int)(seed % 10) / 10; i++)
            prover_advance(prover, 1);
        prover_cancel(prover);
        proof_free(&sliced);
        proof_free(&whole);
        trial_free(&trial);
        buffer_free(&text);
    }
    cr_expect_gt(most_slices, 50);
}

Test(prove, of_two_one_way_doors_the_first_that_dooms_the_player_is_blamed) {
    expect_problem("[level]\nstart = 2,0\nexit = 3,1\nexit = 5,0\n[room a]\nsize = 6x2\n[terrain]\nwater = "
                   "0,1-2,1 4,1-5,1\n"
                   "[key k]\nat = 1,0\n[key j]\nat = 0,0\n[door closet]\nat = 0,0 east\nkey = k\n"
                   "[door first]\nat = 2,0 east\noneway = yes\n[door second]\nat = 3,0 east\noneway = yes\n"
                   "[door side]\nat = 3,0 south\nkey = j\n[door back]\nat = 4,0 east\nkey = k\n",
                   "trap", 16, "east 1");
}

Test(prove, a_guard_who_never_looks_away_is_passed_with_a_pebble) {
    Trial trial = trial_of("[level]\nstart = 0,2 east\nexit = 8,0\n[room a]\nsize = 9x5\n[terrain]\nwater = "
                           "0,0-6,1 0,3-5,4 8,1-8,4 7,4\n[npc g]\nat = 7,1 south\n");
    Proof proof = prove(trial.world, (ProofOptions){}, nullptr);
    Stealth stealth = stealth_of(trial.world, &proof.solution, SCOUT_VERDICT);
    Script script = stealth.run;
    Buffer text = {};
    cr_expect_eq(stealth.verdict, STEALTH_UNSEEN);
    script_write(&script, &text);
    cr_expect(strstr(text.bytes, "throw"), "%s", text.bytes);
    buffer_free(&text);
    script_free(&script);
    proof_free(&proof);
    trial_free(&trial);
}
