#include <inttypes.h>

#include "generate/generate.h"
#include "support.h"

SUITE(generate);

static GenerateOptions options_for(int seed) {
    GenerateOptions options = GENERATE_DEFAULTS;
    options.seed = seed;
    options.rooms = 1 + seed % 9;
    options.difficulty = 1 + seed % 5;
    options.loops = seed % 4 * 20;
    options.size = (Cell){15, 12};
    return options;
}

Test(generate, a_thousand_seeds_have_no_problem_at_all) {
    Art art = art_load();
    for (int seed = 0; seed < 1000; seed++) {
        Buffer text = {};
        Problems problems = {};
        cr_assert(generate_level(options_for(seed), &text, &problems), "seed %d: %s", seed,
                  problems_first_error(&problems));
        Trial trial = trial_of("%s", text.bytes);
        Themes themes = seed % 10 ? (Themes){} : themes_load(&art, trial.file.level, "", &trial.problems);
        Proof proof = prove(trial.world, (ProofOptions){.question = ASK_VERDICT}, &trial.problems);
        cr_assert(!trial.problems.list.count && proof.solution.count > 0, "seed %d", seed);
        proof_free(&proof);
        themes_free(&themes);
        trial_free(&trial);
        buffer_free(&text);
    }
    art_free(&art);
}

Test(generate, seeds_are_the_same_on_every_machine) {
    static const uint64_t HASHES[] = {0x17D0CC3930BD7D12, 0xB06FA9527193027C, 0xF06576EBE21180CE};
    for (int i = 0; i < COUNT_OF(HASHES); i++) {
        Buffer text = {};
        generate_level(options_for(4 * i), &text, &(Problems){});
        cr_expect_eq(hash_bytes(text.bytes, text.length), HASHES[i], "pin %d is 0x%016" PRIX64, i,
                     hash_bytes(text.bytes, text.length));
        buffer_free(&text);
    }
}

static int dead_ends(MazeStyle style, int loops) {
    Plan plan = maze_generate(40, 40, style, loops, &(Random){1});
    int count = 0;
    RECT_EACH(cell, plan_bounds(&plan))
        count += maze_is_dead_end(&plan, cell);
    plan_free(&plan);
    return count;
}

Test(generate, styles_differ_and_loops_remove_dead_ends) {
    cr_expect_gt(dead_ends(STYLE_BRANCHING, 0), 2 * dead_ends(STYLE_WINDING, 0));
    cr_expect_eq(dead_ends(STYLE_BRANCHING, 100), 0);
}

Test(generate, no_lantern_stands_where_a_passage_opens_into_its_hall) {
    GenerateOptions options = options_for(4);
    Buffer text = {};
    options.rooms = 40;
    options.is_sneaky = true;
    cr_assert(generate_level(options, &text, &(Problems){}));
    Trial trial = trial_of("%s", text.bytes);
    ARRAY_EACH(const WorldNpc, npc, trial.world->npcs) {
        const Tile *tile = world_tile(trial.world, npc->cell);
        cr_expect(!npc_is(npc->source, NPC_SWEEPS) || tile_is(tile, GROUND_HIDES) ||
                  __builtin_popcount((unsigned)tile_sides(tile, EDGE_WALKED)) == 2);
    }
    trial_free(&trial);
    buffer_free(&text);
}
