#include "base/file.h"
#include "game/player.h"
#include "game/save.h"
#include "sim/parts.h"

SUITE(save);

Test(save, a_save_mid_door_and_mid_patrol_goes_on_as_an_unbroken_run) {
    Game *unbroken = game_of(LEVEL), *broken = game_of(nullptr);
    hold(unbroken, KEY_UP, 55);
    hold(broken, KEY_UP, 55);
    pass(unbroken, 1);
    pass(broken, 1);
    cr_assert(broken->play.run.state->door_open[0] > 0 &&
              broken->play.run.state->door_open[0] < DOOR_WIDE_OPEN);
    quit(broken);
    broken = game_of(nullptr);
    cr_assert(broken->play.resumed);
    hold(unbroken, KEY_UP, 100);
    hold(broken, KEY_UP, 100);
    cr_expect_eq(state_hash(broken->play.run.state), state_hash(unbroken->play.run.state));
    cr_expect_arr_eq(broken->play.run.seen, unbroken->play.run.seen,
                     world_tile_count(broken->play.run.state->world));
    game_free(broken);
    game_free(unbroken);
}

Test(save, a_damaged_save_is_set_aside_and_a_newer_one_left_alone) {
    static const char *const SAVES[] = {"[save]\nformat = 1\nticks = 9\n[script]\n3 forw",
                                        "[save]\nformat = 99\n"};
    for (int newer = 0; newer < 2; newer++) {
        scratch_write("a.trbl", text_of(LEVEL));
        Buffer path = only_save();
        scratch_write(path_name(path.bytes).bytes, text_of(SAVES[newer]));
        Game *game = game_of(nullptr);
        cr_expect(game->home.news.length);
        buffer_clear(&game->home.news);
        hold(game, KEY_UP, 20);
        quit(game);
        buffer_printf(&path, "%s", newer ? "" : ".damaged-1");
        Buffer kept = file_contents("%s", path.bytes);
        cr_expect_str_eq(kept.bytes, SAVES[newer]);
        buffer_free(&kept);
        buffer_free(&path);
    }
}

/* Carries the run into `to` through its text. */
static Run resumed(const Run *run, const LevelFile *from, const LevelFile *to, Fit *fit) {
    Buffer text = {};
    Problems problems = {};
    Run next = run_begin(to->world);
    save_write(text_of("file:x"), from, run, &text);
    cr_assert(save_read(buffer_text(&text), to, &next, fit, &problems), "%s",
              problems_first_error(&problems));
    buffer_free(&text);
    return next;
}

/* The second level differs by a comment, which play cannot notice. */
Test(save, a_run_that_is_saved_and_resumed_all_along_keeps_to_its_recording) {
    static const char *const RUNS[][2] = {{"guards", "guards-1"},
                                          {"guards", "guards-2"},
                                          {"guards", "guards-4"},
                                          {"level", "level-1"},
                                          {"crowd", "crowd"}};
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        Buffer level = file_contents("tests/formats/1/%s.trbl", RUNS[i][0]);
        Buffer text = file_contents("tests/formats/1/%s.script", RUNS[i][1]);
        Trial trials[] = {trial_of("%s", level.bytes), trial_of("; More.\n%s", level.bytes)};
        Run run = run_begin(trials[0].world);
        Script script;
        Problems problems = {};
        cr_assert(script_read(buffer_text(&text), 1, &script, &problems));

        int version = 0;
        for (Playhead head = {}; script_play(&script, &head, run.state, &run.ticker, &problems);) {
            cr_assert(!head.drifted, "%s: %s", RUNS[i][1], problems_first_error(&problems));
            if (run.state->tick % 7 || run.state->won)
                continue;
            Fit fit;
            const int next_version = run.state->tick / 14 % 2;
            Run next = resumed(&run, &trials[version].file, &trials[next_version].file, &fit);
            cr_assert_eq(fit, version == next_version ? FIT_EXACT : FIT_CARRIED);
            run_free(&run);
            run = next;
            version = next_version;
        }
        script_free(&script);
        run_free(&run);
        trial_free(&trials[0]);
        trial_free(&trials[1]);
        buffer_free(&level);
        buffer_free(&text);
    }
}

/* A head start leaves a way half walked, and a save says nothing of a way that is empty. */
Test(save, a_guard_with_a_delay_resumes_with_nothing_left_of_its_head_start) {
    Trial trial = trial_of("[level]\nformat = 2\nstart = 0,8\n[room a]\nsize = 20x9\n[npc g]\nat = 0,0\n"
                           "delay = 2\nwaypoint = 19,0\n");
    Run run = run_begin(trial.world);
    Actor *guard = run.state->actors;
    actor_go_to(guard, (Cell){0, 3});
    Run next = resumed(&run, &trial.file, &trial.file, &(Fit){});
    for (int tick = 0; tick < 120; tick++) {
        run_tick(&run, (Input){});
        run_tick(&next, (Input){});
    }
    cr_expect_eq(state_hash(next.state), state_hash(run.state));
    run_free(&next);
    run_free(&run);
    trial_free(&trial);
}

static bool records(Game *game) {
    Problems problems = {};
    const bool written = play_record(&game->play, scratch("run.script"), &problems);
    problems_free(&problems);
    return written;
}

static Game *game_with(const char *more) {
    Buffer text = {};
    buffer_printf(&text, "%s%s", LEVEL, more);
    Game *game = game_of(text.bytes);
    buffer_free(&text);
    return game;
}

Test(save, a_bell_saves_and_a_tuned_level_keeps_the_run_and_any_inputs_that_replay) {
    Game *game = game_of(LEVEL);
    hold(game, KEY_UP, 150);
    game_free(game);

    game = game_with("; A comment.\n[level]\npar = 9\n");
    cr_expect(game->play.resumed && x_of(game) >= 4 && !game->home.news.length && records(game));
    const uint64_t hash = state_hash(game->play.run.state);
    quit(game);

    game = game_with("speed = 2\n");
    cr_expect(state_hash(game->play.run.state) == hash && !game->home.news.length && !records(game));
    cr_expect(game->play.run.seen[world_index(game->play.run.state->world, (Cell){0, 0})]);
    game_free(game);
}

static const char LANE[] =
    "[level]\nstart = 0,0 east\nexit = 14,0\n[room a]\nsize = 15x1\n[checkpoint c]\nat = "
    "3,0\n[key k]\nat = 5,0\n[door d]\nat = 12,0 east\nkey = k\n";

Test(save, a_changed_level_moves_the_player_only_if_they_could_not_win) {
    static const struct {
        const char *more;
        int x, bell_x;
    } CHANGES[] = {
        {"[key far]\nat = 1,0\n[door e]\nat = 13,0 east\nkey = far\n", 8, 3},
        {"[terrain]\nchasm = 8,0\n", 3, 3},
        {"[key far]\nat = 1,0\n[door e]\nat = 13,0 east\nkey = far\n[door o]\nat = 6,0 east\noneway = yes\n",
         3, 3},
        {"[key far]\nat = 1,0\n[door e]\nat = 13,0 east\nkey = far\n[door o]\nat = 2,0 east\noneway = yes\n",
         0, 0},
        {"[terrain]\nwater = 10,0\n", 8, 3},
    };
    Trial old = trial_of("%s", LANE);
    Run run = run_begin(old.world);
    while (state_cell(run.state).x < 8)
        run_tick(&run, (Input){ACTION_BIT(ACTION_FORWARD), 0});
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        Trial new = trial_of("[note first]\nat = 0,0\n%s%s", LANE, CHANGES[i].more);
        Fit fit;
        Run next = resumed(&run, &old.file, &new.file, &fit);
        cr_expect_eq(state_cell(next.state).x, CHANGES[i].x, "change %d", i);
        cr_expect_eq(next.state->checkpoint.cell.x, CHANGES[i].bell_x, "change %d", i);
        cr_expect_eq(fit, CHANGES[i].x == 8 ? FIT_CARRIED : FIT_MOVED);
        cr_expect(state_has_taken(next.state, world_thing(new.world, 2)) &&
                  next.state->tick == run.state->tick);
        run_free(&next);
        trial_free(&new);
    }
    run_free(&run);
    trial_free(&old);
}

Test(save, an_npc_that_has_lost_its_ground_or_its_way_goes_on_patrolling) {
    static const char HALL[] =
        "[level]\nstart = 0,8\n[room a]\nsize = 20x9\n[npc g]\nat = 0,0\nwaypoint = 19,0\n";
    static const char *const WATERS[] = {"2,0-6,0", "9,0-9,2"};
    Trial old = trial_of("%s", HALL);
    Run run = run_begin(old.world);
    for (int tick = 0; tick < 300; tick++)
        run_tick(&run, (Input){});
    for (int i = 0; i < COUNT_OF(WATERS); i++) {
        Trial new = trial_of("%s[terrain]\nwater = %s\n", HALL, WATERS[i]);
        Run next = resumed(&run, &old.file, &new.file, &(Fit){});
        cr_expect_eq(point_cell(next.state->actors->body.position).x, i ? 4 : 0);
        for (int tick = 0; tick < 1800; tick++)
            run_tick(&next, (Input){});
        cr_expect_eq(point_cell(next.state->actors->body.position).x, 19);
        run_free(&next);
        trial_free(&new);
    }
    run_free(&run);
    trial_free(&old);
}

Test(save, a_run_of_more_than_a_day_is_saved) {
    Game *game = game_of(LEVEL);
    game->play.run.state->tick = SCRIPT_TICK_LIMIT;
    hold(game, KEY_UP, 30);
    quit(game);
    game = game_of(nullptr);
    cr_expect(game->play.run.state->tick == SCRIPT_TICK_LIMIT + 30 && x_of(game) > 1 && !records(game));
    game_free(game);
}

Test(save, format_1_is_replayed_in_its_own_level_and_carried_into_todays) {
    Buffer level = file_contents("data/released/04-a-stones-throw.trbl"), text = {};
    Trial old = trial_of("%s", level.bytes);
    Trial new = trial_of("[npc new]\nkind = dummy\nat = %s %d,%d\n%s",
                         old.world->rooms.items[old.world->level->start.room].name.text,
                         old.world->level->start.cell.x, old.world->level->start.cell.y, level.bytes);
    Run run = run_begin(old.world), next = run_begin(new.world);
    for (int tick = 0; tick < 200; tick++)
        run_tick(&run, (Input){ACTION_BIT(ACTION_FORWARD), 20});
    buffer_printf(&text, "[save]\nformat = 1\nfingerprint = %016llx\nticks = 200\n[script]\n",
                  (unsigned long long)hash_bytes(level.bytes, level.length));
    script_write(&run.script, &text);

    Fit fit;
    cr_assert(save_read(buffer_text(&text), &new.file, &next, &fit, &new.problems));
    cr_expect(fit == FIT_CARRIED && next.state->tick == 200 &&
              point_equal(next.state->player.body.position, run.state->player.body.position));
    run_free(&run);
    run_free(&next);
    trial_free(&old);
    trial_free(&new);
    buffer_free(&level);
    buffer_free(&text);
}

static void win_level(Game *game, int index) {
    game_start(game, buffer_text(&game->campaign->levels.items[index].name));
    game_show(game, SCREEN_PLAY);
    state_place_player(game->play.run.state, cell_centre(game->play.run.state->world->exits.items[0]), 0);
    pass(game, 1);
}

Test(save, two_open_games_keep_each_others_wins_and_options) {
    Game *idle = game_of(LEVEL), *busy = game_of(nullptr);
    win_level(busy, 0);
    settings_step(&busy->home.settings, SETTING_MOVEMENT, 1);
    settings_bind(&busy->home.settings, CONTROL_HINT, KEY_F2);
    home_save_settings(&busy->home);
    quit(busy);

    game_start(idle, text_of("endless:1"));
    hold(idle, KEY_UP, 5);
    settings_step(&idle->home.settings, SETTING_VOLUME, 1);
    home_save_settings(&idle->home);
    quit(idle);

    Home home = home_open(scratch(""));
    cr_expect_eq(home.progress.records.count, 1);
    cr_expect_str_eq(home.progress.last.bytes, "endless:1");
    cr_expect(home.settings.values[SETTING_MOVEMENT] == MOVEMENT_GRID &&
              home.settings.values[SETTING_VOLUME] == 80 && home.settings.keys[CONTROL_HINT][0] == KEY_F2);
    home_free(&home);
}

Test(save, of_two_games_in_one_level_the_longer_run_goes_on_and_the_other_is_kept) {
    for (int first = 0; first < 2; first++) {
        Game *games[] = {game_of(LEVEL), game_of(nullptr)};
        hold(games[0], KEY_UP, 40);
        hold(games[1], KEY_UP, 5);
        quit(games[first]);
        quit(games[!first]);
        Game *game = game_of(nullptr);
        Buffer path = only_save(), other = file_contents("%s.other", path.bytes);
        cr_expect(game->play.run.state->tick == 40 && strstr(other.bytes, "ticks = 5\n"));
        play_restart(&game->play, &game->home);
        game_free(game);
        buffer_free(&path);
        buffer_free(&other);
    }
}

Test(save, a_win_and_a_bell_count_under_any_number_of_keys) {
    Buffer text = {};
    buffer_printf(&text,
                  "[level]\nstart = 0,0 east\nexit = 3,0\n[room a]\nsize = 4x1\n[checkpoint c]\nat = 1,0\n");
    for (int i = 0; i < 80; i++)
        buffer_printf(&text, "[key k%d]\nat = %d,0\n", i, i % 2 ? 1 : 3);
    Game *game = game_of(text.bytes);
    Buffer path = only_save();
    cr_expect(strstr(say(game, "f"), "k79") && file_exists(path.bytes));
    cr_expect(strstr(say(game, "f 2"), "You got out.") && game->home.progress.records.count == 1);
    game_free(game);
    buffer_free(&text);
    buffer_free(&path);
}
