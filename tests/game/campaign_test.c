#include <math.h>

#include "base/file.h"
#include "formats/archive.h"
#include "formats/link.h"
#include "game/player.h"
#include "plan/packing.h"
#include "solve/stealth.h"

SUITE(campaigns);

static const char WALK[] = "[level]\nstart = 0,0 east\nexit = 2,0\n[room a]\nsize = 3x1\n";

/* Names and contents by turns, and then nullptr. */
static const char *archive_of(const char *name, const char *const *files) {
    Bundle bundle = {};
    Buffer bytes = {};
    for (; *files; files += 2) {
        bundle_add(&bundle, text_of(""), text_of(files[1]));
        buffer_set(&ARRAY_LAST(bundle)->name, text_of(files[0]));
    }
    archive_write(&bundle, &bytes);
    const char *path = scratch_write(name, buffer_text(&bytes));
    bundle_free(&bundle);
    buffer_free(&bytes);
    return path;
}

static Game *player_of(const char *path) {
    Problems problems = {};
    Game *game = game_create(shared_art(), scratch(""), 1);
    const bool is_open = game_open(game, path, &problems);
    cr_assert(is_open, "%s", problems_first_error(&problems));
    return game;
}

static void expect_refusal(const char *path, const char *words) {
    Problems problems = {};
    campaign_free(campaign_open(shared_art(), path, &problems));
    cr_expect(strstr(problems_first_error(&problems), words), "%s", problems_first_error(&problems));
    problems_free(&problems);
}

static void win(Game *game) {
    const World *world = game->play.stage.file.world;
    Proof proof = prove(world, (ProofOptions){}, nullptr);
    Stealth stealth = stealth_of(world, &proof.solution, SCOUT_VERDICT);
    cr_assert_eq(stealth.verdict, STEALTH_UNSEEN);
    ARRAY_EACH(const Beat, beat, stealth.run.beats)
        for (int i = 0; i < beat->ticks; i++)
            play_tick(&game->play, &game->home, beat->input);
    game_show(game, SCREEN_OUTRO);
    stealth_free(&stealth);
    proof_free(&proof);
}

Test(campaigns, the_example_is_packed_and_played_to_its_ending_with_its_own_guard_and_tune) {
    Problems problems = {};
    Buffer bytes = {}, sources = {};
    Campaign *folder = campaign_open(shared_art(), "maps/examples/mint", &problems);
    cr_assert(campaign_pack(folder, &bytes, &sources, &problems) && !problems.list.count);
    Game *game = player_of(scratch_write("any name", buffer_text(&bytes)));
    const Campaign *campaign = game->campaign;
    cr_expect(art_npc(&campaign->art, "guard", true, 3).theme == campaign->art.own[0] &&
              campaign->sounds[EVENT_CHASE].length);
    cr_expect(campaign_tune(campaign, "vault").module.bytes == campaign->tunes.items[1].module.bytes);
    for (int level = 0; level < 3; level++) {
        say(game, "1");
        game_draw(game);
        win(game);
    }
    cr_expect(strstr(say(game, "1"), "one new penny"));
    game_free(game);
    campaign_free(folder);
    buffer_free(&bytes);
    buffer_free(&sources);
}

Test(campaigns, progress_is_its_own_and_survives_a_new_edition_under_another_name) {
    Game *game = player_of(archive_of(
        "a.zip",
        (const char *[]){"campaign.ini", "[campaign]\ntitle = One\nlevel = 01-a.trbl\nlevel = 02-b.trbl\n",
                         "01-a.trbl", WALK, "02-b.trbl", WALK, nullptr}));
    say(game, "1");
    say(game, "east 2");
    game_free(game);
    static const char *const TITLES[] = {"[campaign]\ntitle = One\nlevel = 01-new.trbl\nlevel = 02-a.trbl\n",
                                         "[campaign]\ntitle = Two\nlevel = 01-new.trbl\nlevel = 02-a.trbl\n"};
    for (int i = 0; i < COUNT_OF(TITLES); i++) {
        game = player_of(archive_of("b.zip", (const char *[]){"campaign.ini", TITLES[i], "01-new.trbl", WALK,
                                                              "02-a.trbl", WALK, nullptr}));
        cr_expect_eq(campaign_reached(game->campaign, &game->home.progress), i ? 0 : 2);
        game_choose(game, "");
        cr_expect_eq(campaign_reached(game->campaign, &game->home.progress), 0);
        cr_expect(strstr(say(game, "4"), "b.zip"));
        game_free(game);
    }
}

Test(campaigns, a_folder_zipped_whole_on_any_system_plays) {
    Game *game = player_of(archive_of(
        "a.zip", (const char *[]){"__MACOSX/Job/._campaign.ini", "junk", "Job/", "", "Job\\Campaign.INI",
                                  "\xEF\xBB\xBF[Campaign]\r\nTitle = Job\r\nLevel = levels\\A.trbl\r\n",
                                  "Job\\Levels\\a.trbl", WALK, nullptr}));
    say(game, "1");
    cr_expect(strstr(say(game, "east 2"), "You got out"));
    game_free(game);
}

Test(campaigns, a_name_with_accents_is_found_as_windows_and_macos_zip_it) {
    static const char MANIFEST[] = "title = T\nlevel = caf\xC3\xA9.trbl\n";
    static const char *const NAMES[] = {"caf\x82.trbl", "cafe\xCC\x81.trbl"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Problems problems = {};
        campaign_free(campaign_open(
            shared_art(),
            archive_of("a.zip", (const char *[]){"campaign.ini", MANIFEST, NAMES[i], WALK, nullptr}),
            &problems));
        cr_expect(!problems.errors, "%s", problems_first_error(&problems));
        problems_free(&problems);
    }

    /* Another letter is another name, and two that may be meant are not guessed between. */
    expect_refusal(
        archive_of("a.zip", (const char *[]){"campaign.ini", MANIFEST, "caf\xC3\xA8.trbl", WALK, nullptr}),
        "no such file");
    expect_refusal(archive_of("a.zip", (const char *[]){"campaign.ini", MANIFEST, "caf\x8A.trbl", WALK,
                                                        "caf\x82.trbl", WALK, nullptr}),
                   "no such file");
}

Test(campaigns, packing_keeps_names_that_differ_by_case_and_writes_none_that_leads_out) {
    Problems problems = {};
    Buffer bytes = {}, sources = {};
    Campaign *source = campaign_open(
        shared_art(),
        archive_of("a.zip", (const char *[]){"campaign.ini", "title = T\nlevel = a.trbl\nlevel = A.trbl\n",
                                             "a.trbl", WALK, "A.trbl", "[room b]\nsize = 5x1\n", nullptr}),
        &problems);
    cr_assert(campaign_pack(source, &bytes, &sources, &problems));
    Campaign *packed = campaign_unpack(shared_art(), buffer_text(&bytes), &problems);
    cr_expect(strstr(bundle_find(&packed->bundle, "A.trbl")->contents.bytes, "5x1"));
    campaign_free(packed);
    campaign_free(source);

    folder_make_for(scratch("in/x"));
    scratch_write("in/a.trbl", text_of(WALK));
    source = campaign_open(shared_art(),
                           scratch_write("in/campaign.ini", text_of("title = T\nlevel = ../in/a.trbl\n")),
                           &problems);
    buffer_clear(&sources);
    cr_expect(!problems.errors && !campaign_pack(source, &bytes, &sources, &problems));
    campaign_free(source);
    problems_free(&problems);
    buffer_free(&bytes);
    buffer_free(&sources);
}

Test(campaigns, a_palette_plays_the_tune_of_its_theme) {
    Game *game = player_of("maps/examples/mint");
    say(game, "1");
    win(game);
    say(game, "1");
    cr_assert(name_is(&themes_of_room(&game->play.stage.themes, 0)->name, "dusk"));
    game_advance(game, 0);
    cr_expect_eq(game->mixer.music.decks[0].tune.module.bytes,
                 campaign_tune(game->campaign, "vault").module.bytes);
    game_free(game);
}

Test(campaigns, a_bad_one_is_refused_with_its_cause_and_reaches_no_file_outside) {
    Buffer manifest = {};
    buffer_printf(&manifest, "[campaign]\ntitle = T\nlevel = %s\n",
                  scratch_write("outside.trbl", text_of(WALK)));
    expect_refusal(archive_of("a.zip", (const char *[]){"campaign.ini", manifest.bytes, nullptr}),
                   "no such file");
    expect_refusal(archive_of("a.zip", (const char *[]){"a.trbl", WALK, nullptr}), "no campaign.ini");
    expect_refusal(archive_of("a.zip", (const char *[]){"campaign.ini", "[campaign]\nformat = 2\n", nullptr}),
                   "2");
    expect_refusal(
        archive_of("a.zip", (const char *[]){"campaign.ini", "[sounds]\nchaes = a.wav\n", nullptr}),
        "'chase'");
    expect_refusal(archive_of("a.zip", (const char *[]){"campaign.ini", "[sounds]\nwon = a.wav\n", "a.wav",
                                                        "no", nullptr}),
                   "WAV");
    expect_refusal(archive_of("a.zip", (const char *[]){"campaign.ini", "[music]\ntitle = a.xm\n", "a.xm",
                                                        "no", nullptr}),
                   "module");
    folder_make_for(scratch("in/x"));
    expect_refusal(
        scratch_write("in/campaign.ini", text_of("[campaign]\ntitle = T\nlevel = ../outside.trbl\n")),
        "leads out");

    /* Its directory claims two gigabytes. */
    Buffer bytes = file_contents("%s", archive_of("a.zip", (const char *[]){"campaign.ini", "x", nullptr}));
    expect_refusal(scratch_write("cut.zip", text_slice(buffer_text(&bytes), 0, bytes.length - 9)),
                   "cut short");
    bytes.bytes[text_search(buffer_text(&bytes), "PK\1\2") + 27] = 0x7F;
    expect_refusal(scratch_write("large.zip", buffer_text(&bytes)), "at most");
    memset(bytes.bytes + text_search(buffer_text(&bytes), "PK\1\2") + 24, 0xFF, 4);
    expect_refusal(scratch_write("wide.zip", buffer_text(&bytes)), "ZIP64");
    expect_refusal(scratch("outside.trbl"), "not a campaign");
    buffer_free(&bytes);
    buffer_free(&manifest);
}

/* As `zip -fz` writes it: a size is all ones, and the real one is in an extra field. */
Test(campaigns, a_zip64_archive_opens_and_its_damage_is_noticed) {
    enum {
        CRC_AT = 16,
        SIZE_AT = 24,
        EXTRA_LENGTH_AT = 30,
        NAME_AT = 46,
        DIRECTORY_SIZE_AT = 12,
        LOCAL_CRC_AT = 14,
        LOCAL_SIZE_AT = 22
    };
    static const char MANIFEST[] = "title = T\nlevel = a.trbl\n",
                      EXTRA[12] = {1, 0, 8, 0, sizeof MANIFEST - 1};
    Buffer bytes = file_contents(
        "%s", archive_of("a.zip", (const char *[]){"campaign.ini", MANIFEST, "a.trbl", WALK, nullptr}));
    const int entry = text_search(buffer_text(&bytes), "PK\1\2"),
              extra = entry + NAME_AT + (int)strlen("campaign.ini");
    memset(bytes.bytes + LOCAL_SIZE_AT, 0xFF, 4);
    memset(bytes.bytes + entry + SIZE_AT, 0xFF, 4);
    bytes.bytes[entry + EXTRA_LENGTH_AT] = sizeof EXTRA;
    bytes.bytes[text_search(buffer_text(&bytes), "PK\5\6") + DIRECTORY_SIZE_AT] += (char)sizeof EXTRA;
    buffer_splice(&bytes, extra, extra, (Text){EXTRA, sizeof EXTRA});
    Game *game = player_of(scratch_write("wide.zip", buffer_text(&bytes)));
    cr_expect_eq(game->campaign->levels.count, 1);

    bytes.bytes[LOCAL_CRC_AT] ^= 1;
    bytes.bytes[entry + CRC_AT] ^= 1;
    expect_refusal(scratch_write("spoilt.zip", buffer_text(&bytes)), "damaged");
    game_free(game);
    buffer_free(&bytes);
}

Test(campaigns, one_with_a_level_that_cannot_be_won_is_not_packed) {
    Problems problems = {};
    Buffer bytes = {}, sources = {};
    scratch_write(
        "a.trbl",
        text_of("[level]\nstart = 0,0\nexit = 2,0\n[room a]\nsize = 3x1\n[terrain]\nwater = 1,0\n"));
    Campaign *campaign = campaign_open(
        shared_art(), scratch_write("campaign.ini", text_of("title = T\nlevel = a.trbl\n")), &problems);
    cr_expect(!problems.errors && !campaign_pack(campaign, &bytes, &sources, &problems) && !bytes.length);
    campaign_free(campaign);
    problems_free(&problems);
    buffer_free(&sources);
}

Test(campaigns, an_endless_round_has_every_guard_and_the_fourth_capture_ends_the_run) {
    Game *game = game_create(shared_art(), scratch(""), 1);
    game_show_title(game);
    game_show(game, SCREEN_ENDLESS);
    say(game, "seed 42");
    say(game, "3");
    unsigned kinds = 0;
    ARRAY_EACH(const WorldNpc, npc, game->play.stage.file.world->npcs)
        kinds |= 1U << npc->source->kind;
    cr_expect_eq(kinds, 1 << NPC_GUARD | 1 << NPC_LISTENER | 1 << NPC_LANTERN);
    win(game);
    cr_expect(strstr(say(game, "1"), "Round 2") && game->home.progress.scores[0] >= 200);
    for (int captures = 3; captures <= 4; captures++) {
        game->play.run.state->captures = captures;
        game->play.run.state->capture_ticks = 1;
        cr_expect_eq(strstr(say(game, "wait"), "The run ends in round 2") != nullptr, captures == 4);
    }
    cr_expect(!game->home.progress.last.length);
    game_free(game);
}

static Game *player_at_title(void) {
    Game *game = game_create(shared_art(), scratch(""), 1);
    game_show_title(game);
    return game;
}

Test(campaigns, an_endless_run_waits_on_its_page_while_a_campaign_is_played) {
    static const char *const RUNS[] = {"run:42,0,2,200,1", "endless:1"};
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        Game *game = player_at_title();
        game_start(game, text_of(RUNS[i]));
        game_show(game, SCREEN_PLAY);
        say(game, "wait");
        quit(game);

        game = player_of(archive_of("a.zip", (const char *[]){"campaign.ini", "title = T\nlevel = a.trbl\n",
                                                              "a.trbl", WALK, nullptr}));
        game_start(game, buffer_text(&game->campaign->levels.items->name));
        cr_assert(strstr(say(game, "east 2"), "You got out"));
        quit(game);

        game = player_at_title();
        game_show(game, SCREEN_ENDLESS);
        const bool promises_restart = strstr(say(game, "1"), "start the level again");
        cr_expect_str_eq(game->play.name.bytes, RUNS[i]);
        cr_expect(game->play.resumed);
        cr_expect_eq(promises_restart, strstr(say(game, "menu"), "Start the level again") != nullptr);
        game_free(game);
    }
}

Test(campaigns, a_recording_replaces_no_file_of_the_campaign) {
    static const char MANIFEST[] = "title = T\nlevel = a.trbl\nlevel = b.trbl\n";
    static const char *const FILES[] = {"campaign.ini", "theme.png", "a.zip"};
    for (int i = 0; i < 2; i++) {
        Buffer theme = file_contents("tests/formats/2/theme.%s", i ? "png" : "ini");
        scratch_write(i ? "theme.png" : "theme.ini", buffer_text(&theme));
        buffer_free(&theme);
    }
    scratch_write("campaign.ini", text_of(MANIFEST));
    scratch_write("a.trbl", text_of(WALK));
    scratch_write("b.trbl", text_of("[room a]\nsize = 3x1\ntheme = theme.ini\n"));
    archive_of("a.zip", (const char *[]){"campaign.ini", MANIFEST, "a.trbl", WALK, "b.trbl", WALK, nullptr});
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Game *game = player_of(scratch(i == 2 ? FILES[i] : ""));
        say(game, "1");
        say(game, "east");
        cr_expect(game_record(game, scratch("run.script")));
        cr_expect(!game_record(game, scratch(FILES[i])), "%s", FILES[i]);
        game_free(game);
    }
}

Test(campaigns, a_skip_moves_continue_on_and_earns_no_stamp) {
    static const char STAMPED[] =
        "[level]\nformat = 2\nstart = 0,0 east\nexit = 2,0\n[room a]\nsize = 3x1\n[stamp s]\nat = 1,0\n";
    const char *const files[] = {
        "campaign.ini", "title = T\nlevel = a.trbl\nlevel = b.trbl\n", "a.trbl", STAMPED, "b.trbl", WALK,
        nullptr};
    Game *game = player_of(archive_of("a.zip", files));
    say(game, "1");
    say(game, "east");
    game->play.run.state->captures = 3;
    say(game, "menu");
    say(game, "3");
    quit(game);

    game = player_of(scratch("a.zip"));
    cr_expect(strstr(say(game, "?"), "1: Continue, level 2"), "%s", say(game, "?"));
    cr_expect(strstr(say(game, "2"), "1: 1. a, skipped\n"), "%s", say(game, "?"));
    cr_expect(strstr(say(game, "3"), "1: a, 0 of 1\n"), "%s", say(game, "?"));

    game_show(game, SCREEN_LEVELS);
    say(game, "1");
    say(game, "east");
    game_show(game, SCREEN_ALBUM);
    cr_expect(strstr(say(game, "?"), "1: a, 1 of 1\n"), "%s", say(game, "?"));
    game_free(game);
}

Test(campaigns, a_link_holds_a_level_and_a_cut_one_is_refused) {
    Buffer link = {};
    LevelFile file;
    buffer_printf(&link, "Try this: https://example.org/trbl/");
    link_write(text_of(WALK), &link);
    cr_expect(level_file_open(&file, link.bytes, &(Problems){}) && strcmp(file.source.bytes, WALK) == 0);
    level_file_close(&file);
    link.bytes[link.length - 7] = '\0';
    expect_problem(link.bytes, "bad-link", NONE, "cut short");
    buffer_free(&link);
}

typedef struct {
    float loudness, peak, largest_step;
} Levels;

static Levels listen(Music *music, int seconds) {
    float *sums = NEW(float, 2 * SAMPLE_RATE * seconds);
    Levels levels = {};
    music_mix(music, 1, sums, SAMPLE_RATE * seconds);
    for (int i = 2; i < 2 * SAMPLE_RATE * seconds; i++) {
        levels.loudness += sums[i] * sums[i] / (float)(2 * SAMPLE_RATE * seconds);
        levels.peak = fmaxf(levels.peak, fabsf(sums[i]));
        levels.largest_step = fmaxf(levels.largest_step, fabsf(sums[i] - sums[i - 2]));
    }
    levels.loudness = sqrtf(levels.loudness);
    free(sums);
    return levels;
}

Test(campaigns, the_tunes_are_evenly_loud_never_clip_and_swell_in_a_chase) {
    Campaign *campaign = campaign_built_in(shared_art());
    for (const Embedded *file = MUSIC_FILES; file->name; file++) {
        const Name name = name_of(path_stem(file->name));
        Music calm = {}, chase = {.tension = TENSION_CHASE};
        music_play(&calm, campaign_tune(campaign, name.text));
        music_play(&chase, campaign_tune(campaign, name.text));
        const Levels low = listen(&calm, 30), high = listen(&chase, 30);
        cr_expect(low.loudness > 0.03F && low.loudness < 0.06F && high.peak < 0.7F, "%s: %f, %f", name.text,
                  low.loudness, high.peak);
        cr_expect(high.loudness > 1.05F * low.loudness || name_is(&name, "title") || name_is(&name, "ending"),
                  "%s", name.text);

        /* Into another tune, with no click. */
        music_play(&calm, campaign_tune(campaign, name_is(&name, "roof") ? "canal" : "roof"));
        cr_expect_lt(listen(&calm, 3).largest_step, 0.15F, "%s", name.text);
        music_free(&calm);
        music_free(&chase);
    }
    campaign_free(campaign);
}
