/* The rules only add: what release 1.0 recorded, lit and generated must come out the same for ever. Never
 * change the recordings or the numbers here. */
#include <glob.h>

#include "generate/generate.h"
#include "support.h"

SUITE(rules);

Test(rules, released_recordings_replay_to_the_letter) {
    static const char *const RUNS[][2] = {
        {"guards", "guards-1"}, {"guards", "guards-2"}, {"guards", "guards-3"}, {"guards", "guards-4"},
        {"level", "level-1"},   {"level", "level-2"},   {"crowd", "crowd"}};
    int modes[MODE_COUNT] = {}, captures = 0, pebbles = 0;
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        Buffer level = file_contents("tests/formats/1/%s.trbl", RUNS[i][0]);
        Buffer text = file_contents("tests/formats/1/%s.script", RUNS[i][1]);
        Trial trial = trial_of("%s", level.bytes);
        Script script;
        cr_assert(script_read(buffer_text(&text), 1, &script, &trial.problems));
        cr_assert_eq(script.marks.count, script.ticks);

        for (Playhead head = {}; script_play(&script, &head, trial.state, &trial.ticker, &trial.problems);) {
            modes[trial.state->actors[0].mode]++;
            pebbles += trial.state->pebble.ticks == PEBBLE_TICKS - 1;
        }
        cr_expect(!trial.problems.errors, "%s: %s", RUNS[i][1], problems_first_error(&trial.problems));
        captures += trial.state->captures;

        script_free(&script);
        trial_free(&trial);
        buffer_free(&level);
        buffer_free(&text);
    }
    cr_expect(modes[MODE_CHASE] && modes[MODE_SEARCH] && captures && pebbles);
}

Test(rules, a_crowd_shares_the_search_for_paths_as_released) {
    GenerateOptions options = GENERATE_DEFAULTS;
    Buffer text = {};
    options.size = (Cell){112, 100};
    cr_assert(generate_level(options, &text, &(Problems){}));
    for (int i = 1; i <= 24; i++) {
        buffer_printf(&text, "[npc far-%d]\nat = %d,%d\nwaypoint = %d,%d\n", i, 8 + 4 * i, 90 - 3 * i,
                      110 - i, 4 * i);
        buffer_printf(&text, "[npc near-%d]\nat = %d,%d\npatrol = wander\n", i, 8 + 4 * i, 20 + 3 * i);
    }
    Trial trial = trial_of("%s", text.bytes);
    trial_play(&trial, "600");
    expect_pinned(state_hash(trial.state), 0x7D80BC25ABCAE73DU);
    trial_free(&trial);
    buffer_free(&text);
}

Test(rules, lamps_give_the_player_away_in_the_same_cells) {
    glob_t levels;
    uint64_t hash = 0;
    cr_assert(glob("data/released/*.trbl", 0, nullptr, &levels) == 0 && levels.gl_pathc == 12);
    for (size_t i = 0; i < levels.gl_pathc; i++) {
        Buffer text = file_contents("%s", levels.gl_pathv[i]);
        Trial trial = trial_of("%s", text.bytes);
        RECT_EACH(cell, world_bounds(trial.world))
            hash = hash_add(
                hash,
                (uint64_t)NPC_KINDS[NPC_GUARD].eyes.reach[world_exposure(trial.world, (Openings){}, cell)]);
        trial_free(&trial);
        buffer_free(&text);
    }
    expect_pinned(hash, 0x804F5F2F9852AD24U);
    globfree(&levels);
}

/* Walls, locks and patrols, but nothing that is only seen. */
static uint64_t hash_of_play(const char *text) {
    Trial trial = trial_of("%s", text);
    Proof proof = prove(trial.world, (ProofOptions){}, &trial.problems);
    Plan plan = world_plan(trial.world, true);
    trial_play(&trial, "900");
    uint64_t hash =
        hash_add(hash_bytes(plan.cells, (size_t)plan.width * plan.height), state_hash(trial.state));
    hash = hash_add(hash, (uint64_t)proof.steps);
    plan_free(&plan);
    proof_free(&proof);
    trial_free(&trial);
    return hash;
}

Test(rules, a_seed_keeps_its_walls_locks_and_patrols) {
    uint64_t hash = 0;
    for (int seed = 1; seed <= 15; seed++) {
        GenerateOptions options = GENERATE_DEFAULTS;
        Buffer text = {};
        options.seed = seed;
        options.rooms = seed % 3 ? 2 + seed / 2 : 1;
        options.difficulty = 1 + seed % DIFFICULTY_LIMIT;
        options.loops = seed;
        cr_assert(generate_level(options, &text, &(Problems){}));
        hash = hash_add(hash, hash_of_play(text.bytes));
        buffer_free(&text);
    }
    expect_pinned(hash, 0xC7F293A3A7842B0U);
}
