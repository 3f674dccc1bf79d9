/* A sample of each released format, which every later release must open. Never change the samples. */
#include "game/campaign.h"
#include "game/progress.h"
#include "game/save.h"
#include "game/settings.h"
#include "sim/run.h"
#include "support.h"
#include "tiles/recipe.h"

SUITE(stored);

Test(stored, level_1_is_won_by_script_1_and_resumed_by_save_1) {
    Buffer level = file_contents("tests/formats/1/level.trbl"),
           script = file_contents("tests/formats/1/run.script"),
           save = file_contents("tests/formats/1/run.save");
    Trial trial = trial_of("%s", level.bytes);
    trial_play(&trial, script.bytes);
    cr_expect(trial.state->won && !trial.problems.list.count);
    Fit fit;
    Run run = run_begin(trial.world);
    cr_assert(save_read(buffer_text(&save), &trial.file, &run, &fit, &trial.problems));
    cr_expect(fit == FIT_EXACT && run.state->tick == 181 && run_check_script(&run));
    run_free(&run);
    trial_free(&trial);
    buffer_free(&level);
    buffer_free(&script);
    buffer_free(&save);
}

Test(stored, theme_1_and_pack_1_hold_the_same_pictures) {
    Pack built, stored;
    Buffer sources = {};
    Problems problems = {};
    cr_assert(pack_open(nullptr, "tests/formats/1/theme.ini", &built, &sources, &problems) &&
              pack_open(nullptr, "tests/formats/1/theme.pack", &stored, &sources, &problems));
    Theme *first = theme_compose(&built, 1), *second = theme_compose(&stored, 1);
    cr_assert(first->pictures.count > 4 && first->pictures.count == second->pictures.count);
    for (int i = 0; i < first->pictures.count; i++) {
        const Picture *a = &first->pictures.items[i], *b = &second->pictures.items[i];
        for (int at = 0; at < a->width * a->height * a->frames; at++)
            cr_assert_eq(first->colours[a->pixels[at]], second->colours[b->pixels[at]]);
    }
    theme_free(first);
    theme_free(second);
    pack_free(&built);
    pack_free(&stored);
    buffer_free(&sources);
}

Test(stored, settings_1_and_progress_1_open_whole) {
    Buffer text = file_contents("tests/formats/1/settings.ini"),
           done = file_contents("tests/formats/1/progress.ini");
    Settings settings;
    Progress progress;
    Problems problems = {};
    cr_assert(settings_read(buffer_text(&text), &settings, &problems) &&
              progress_read(buffer_text(&done), &progress, &problems));
    cr_expect(settings.values[SETTING_MOVEMENT] == MOVEMENT_GRID && settings.values[SETTING_FIELD] == 90 &&
              settings.keys[CONTROL_MAP][0] == KEY_TAB);
    cr_expect(progress.endless == 3 && progress.records.count == 1 &&
              progress.records.items[0].best == 4000 && progress.records.items[0].unseen);
    progress_free(&progress);
    buffer_free(&text);
    buffer_free(&done);
}

Test(stored, save_2_resumes_in_the_state_that_its_inputs_lead_to) {
    Buffer level = file_contents("tests/formats/1/guards.trbl"),
           save = file_contents("tests/formats/2/run.save");
    Trial trial = trial_of("%s", level.bytes);
    Fit fit;
    Run run = run_begin(trial.world);
    cr_assert(save_read(buffer_text(&save), &trial.file, &run, &fit, &trial.problems));
    run.carried = true;
    cr_expect(fit == FIT_EXACT && run.state->sightings && run_check_script(&run));
    run_free(&run);
    trial_free(&trial);
    buffer_free(&level);
    buffer_free(&save);
}

Test(stored, theme_2_and_pack_2_keep_their_mood_and_their_own_cover) {
    static const char *const PATHS[] = {"tests/formats/2/theme.ini", "tests/formats/2/theme.pack"};
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        Pack pack;
        Buffer sources = {};
        Problems problems = {};
        cr_assert(pack_open(nullptr, PATHS[i], &pack, &sources, &problems));
        Theme *own = theme_compose(&pack, 0), *wild = theme_compose(&pack, 1);
        cr_expect(own->mood.wind == 40 && !own->mood.hum && wild->mood.accent == ACCENT_DRIPS);
        cr_expect_eq(themes_cover(shared_art(), own).picture, theme_find(own, PICTURE_SPRITE, "statue"));
        cr_expect_eq(themes_cover(shared_art(), wild).picture, art_sprite(shared_art()->things, "ferns"));
        theme_free(own);
        theme_free(wild);
        pack_free(&pack);
        buffer_free(&sources);
    }
}

Test(stored, recordings_2_replay_to_the_letter_with_the_verbs_and_guards_of_format_2) {
    static const char *const NAMES[] = {"unwinding", "snuffing", "lantern", "listener"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Buffer level = file_contents("tests/formats/2/%s.trbl", NAMES[i]),
               script = file_contents("tests/formats/2/%s.script", NAMES[i]);
        Trial trial = trial_of("%s", level.bytes);
        trial_play(&trial, script.bytes);
        cr_expect(trial.state->won && !trial.problems.list.count, "%s", NAMES[i]);
        trial_free(&trial);
        buffer_free(&level);
        buffer_free(&script);
    }
}

Test(stored, settings_2_and_progress_2_open_whole) {
    Buffer text = file_contents("tests/formats/2/settings.ini"),
           done = file_contents("tests/formats/2/progress.ini");
    Settings settings;
    Progress progress;
    Problems problems = {};
    cr_assert(settings_read(buffer_text(&text), &settings, &problems));
    cr_expect(settings.values[SETTING_MUSIC] == 30 && !settings.values[SETTING_MINIMAP] &&
              settings.values[SETTING_SPEED] == 80 && settings.values[SETTING_BRIGHTNESS] == 20 &&
              settings.values[SETTING_LARGE_TEXT]);

    cr_assert(progress_read(buffer_text(&done), &progress, &problems));
    const Record *won = progress_find(&progress, text_of("campaign:01-first")),
                 *skipped = progress_find(&progress, text_of("campaign:02-second"));
    cr_assert(won && skipped);
    cr_expect(won->hinted && record_has_stamp(won, text_of("airmail")) && skipped->best == SKIPPED_TIME);
    cr_expect_eq(progress.scores[1], 1250);
    progress_free(&progress);
    buffer_free(&text);
    buffer_free(&done);
}

Test(stored, campaign_1_opens_with_its_levels_and_its_tune) {
    Problems problems = {};
    Campaign *campaign = campaign_open(shared_art(), "tests/formats/2/campaign.zip", &problems);
    cr_expect(!problems.list.count && campaign->levels.count == 3 && campaign->tunes.count);
    campaign_free(campaign);
    problems_free(&problems);
}
