#include <glob.h>

#include "base/file.h"
#include "support.h"

SUITE(campaign);

static Trial flawless(const Art *art, const char *text) {
    Trial trial = trial_of("%s", text);
    Themes themes = themes_load(art, trial.file.level, "", &trial.problems);
    Proof proof = prove(trial.world, (ProofOptions){.question = ASK_VERDICT}, &trial.problems);
    cr_expect_eq(trial.problems.list.count, 0, "%.80s", text);
    proof_free(&proof);
    themes_free(&themes);
    return trial;
}

Test(campaign, each_level_is_won_unseen_and_under_par_by_its_script) {
    Art art = art_load();
    int ticks = 0;
    for (const Embedded *file = CAMPAIGN_FILES; text_ends(text_of(file->name), ".trbl"); file++) {
        Buffer path = {};
        buffer_printf(&path, "maps/%.*s.script", TEXT_ARGS(path_stem(file->name)));
        Buffer script = file_contents("%s", path.bytes);
        Trial trial = flawless(&art, file->contents.bytes);
        trial_play(&trial, script.bytes);
        cr_expect(trial.state->won && !trial.state->sightings &&
                      trial.state->tick * 1000 < trial.file.level->par * TICKS_A_SECOND,
                  "%s", file->name);
        ticks += trial.state->tick;
        trial_free(&trial);
        buffer_free(&script);
        buffer_free(&path);
    }
    cr_expect(ticks >= 12 * 60 * TICKS_A_SECOND);
    art_free(&art);
}

Test(campaign, each_example_is_proven_without_a_warning) {
    Art art = art_load();
    glob_t found;
    cr_assert(glob("maps/examples/*.trbl", 0, nullptr, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Buffer text = file_contents("%s", found.gl_pathv[i]);
        Trial trial = flawless(&art, text.bytes);
        trial_free(&trial);
        buffer_free(&text);
    }
    globfree(&found);
    art_free(&art);
}
