/* Stealth as a player meets it: by the arrows and Space, and in words. */
#include "game/player.h"

SUITE(sneaking);

#define HEAD "[level]\nformat = 2\nstart = 0,0 east\n"
static const char OFFICE[] =
    HEAD "exit = 7,0\n[room a]\nsize = 8x1\n[door d]\nat = 0,0 east\n[npc g]\nat = 4,0 east\n";

Test(sneaking, a_tap_opens_a_door_and_a_hold_peeks_through_it) {
    for (int holds = 0; holds < 2; holds++) {
        Game *game = game_of(OFFICE);
        const State *state = game->play.run.state;
        key(game, SIGNAL_KEY_DOWN, KEY_SPACE);
        pass(game, holds ? 40 : 5);
        cr_expect_eq(state->player.peek > 0, holds);
        key(game, SIGNAL_KEY_UP, KEY_SPACE);
        pass(game, 20);
        cr_expect(!state->player.peek && !state->player.pebble_wait && (state->door_open[0] > 0) == !holds);
        game_free(game);
    }
}

Test(sneaking, a_hold_at_an_open_door_throws_nothing_and_peeks_once_it_shuts) {
    Game *game = game_of(OFFICE);
    const State *state = game->play.run.state;
    hold(game, KEY_SPACE, 3);
    pass(game, 30);
    key(game, SIGNAL_KEY_DOWN, KEY_SPACE);
    pass(game, 30);
    cr_expect(state->door_open[0] && !state->player.pebble_wait);
    pass(game, 300);
    cr_expect(state->player.peek);
    game_free(game);
}

Test(sneaking, a_friend_is_heard_out_after_a_guard_has_noticed_the_player) {
    Game *game = game_of(HEAD "exit = 11,0\n[room a]\nsize = 12x1\n[npc g]\nat = 6,0 west\n"
                              "[npc f]\nkind = friend\nat = 4,0\ntext = Hello.\n");
    const State *state = game->play.run.state;
    hold(game, KEY_UP, 80);
    cr_assert(state->actors[0].aware && game->hud.speech.seconds > 0);
    const double left = game->hud.speech.seconds;
    pass(game, 30);
    cr_expect_eq(game->hud.speech.seconds, left);
    game_free(game);
}

Test(sneaking, a_caption_turns_with_the_player) {
    Game *game = game_of(OFFICE);
    const State *state = game->play.run.state;
    game->home.settings.values[SETTING_SOUND_CAPTIONS] = true;
    hud_event(&game->hud, state, &game->home.settings,
              &(Event){EVENT_WAKE, state->actors[0].body.position, 0});
    cr_expect(strstr(game->hud.sound.text.bytes, "8 m ahead"));
    hold(game, KEY_LEFT, 32);
    cr_expect(strstr(game->hud.sound.text.bytes, "8 m right"), "%s", game->hud.sound.text.bytes);
    game_free(game);
}

Test(sneaking, the_caption_keeps_to_the_nearest_boots) {
    Game *game = game_of(HEAD "exit = 9,0\n[room a]\nsize = 10x1\n[npc near]\nat = 5,0 east\n"
                              "[npc far]\nat = 6,0 east\n");
    const State *state = game->play.run.state;
    game->home.settings.values[SETTING_SOUND_CAPTIONS] = true;
    for (int step = 0; step < 3; step++) {
        const int npc = 1 - step % 2;
        hud_event(&game->hud, state, &game->home.settings,
                  &(Event){EVENT_GUARD_STEP, state->actors[npc].body.position, npc});
        pass(game, 30);
    }
    cr_expect_str_eq(game->hud.sound.text.bytes, "Boots, 10 m ahead.");
    game_free(game);
}

Test(sneaking, space_unwinds_and_snuffs_as_it_says) {
    Game *game =
        game_of(HEAD "exit = 7,0\n[room a]\nsize = 8x1\n[lamp l]\nat = 0,0\n[npc g]\nat = 4,0 east\n");
    hold(game, KEY_SPACE, 3);
    pass(game, 40);
    hold(game, KEY_UP, 90);
    hold(game, KEY_SPACE, 3);
    cr_expect(game->play.run.state->lamps_out == 1 && game->play.run.state->unwound == 1);
    game_free(game);
}

Test(sneaking, words_stop_at_a_wall_and_at_being_noticed) {
    Game *game = game_of(HEAD "exit = 14,0\n[room a]\nsize = 15x1\n[npc g]\nat = 9,0 west\n");
    cr_expect(!strstr(strstr(say(game, "back 5"), "cannot") + 1, "cannot"));
    cr_expect(strstr(say(game, "east 11"), "suspicious"));
    cr_expect(x_of(game) < 6 && game->play.run.state->actors->mode == MODE_SUSPICIOUS);
    game_free(game);
}

Test(sneaking, words_do_not_repeat_the_view_after_a_typo_or_a_friend_at_each_pass) {
    Game *game = game_of(HEAD "[room a]\nsize = 9x1\n[npc porter]\nkind = friend\nat = 3,0\ntext = Hello.\n");
    cr_expect(strstr(say(game, "f 2"), "Porter says: Hello."));
    cr_expect(!strstr(say(game, "b 2, f 2"), "Hello"));
    cr_expect(!strstr(say(game, "froward"), "Facing"));
    cr_expect(strstr(say(game, "look"), "Facing"));
    game_free(game);
}

Test(sneaking, words_tell_what_lies_beyond_water_and_through_a_slot) {
    Game *game = game_of(
        HEAD "exit = 0,2\n[room a]\nsize = 7x3\n[terrain]\nwater = 1,0-2,2\n[door d]\nat = 5,0 east\n");
    cr_expect(strstr(say(game, "look"), "Beyond water: floor from 6 m, and a door at 10 m."), "%s",
              say(game, "look"));
    game_free(game);
    game = game_of(OFFICE);
    cr_expect(!strstr(say(game, "look"), "a guard") &&
              strstr(say(game, "peek"), "a guard facing away, 6 m ahead"));
    game_free(game);
}

Test(sneaking, words_go_to_a_place_that_has_been_seen_and_to_no_other) {
    Game *game = game_of(
        HEAD "exit = 0,3\n[room a]\nsize = 6x4\n[edges]\nwall = 0,2-4,2 south\n[key brass]\nat = 4,1\n");
    cr_expect(strstr(say(game, "go to the exit"), "no way"));
    cr_expect(strstr(say(game, "go to the brass key"), "You take"));
    game_free(game);
}

Test(sneaking, words_go_to_the_farthest_thing_that_they_name) {
    Game *game = game_of(HEAD "exit = 10,0\n[room a]\nsize = 11x1\n");
    cr_assert(strstr(say(game, "look"), "the exit, 20 m ahead"));
    cr_expect(strstr(say(game, "go to the exit"), "You got out"));
    game_free(game);
}

Test(sneaking, words_name_a_long_rail_once) {
    Game *game = game_of(HEAD "exit = 5,2\n[room a]\nsize = 6x3\n[edges]\nrail = 0,0-5,0 north\n");
    say(game, "east 2");
    cr_expect(strstr(say(game, "look"), "Left: a rail here."), "%s", say(game, "look"));
    game_free(game);
}

Test(sneaking, words_wait_until_a_guard_has_passed_and_run) {
    Game *game = game_of(HEAD "exit = 9,0\n[room a]\nsize = 10x2\n[terrain]\ndense = 0,0\n[npc g]\nat = 7,1 "
                              "west\nwaypoint = 2,1\nwaypoint = 7,1 wait 9\n");
    cr_expect(strstr(say(game, "wait until it passes"), "it has passed"));
    cr_expect(strstr(say(game, "look"), "(making for 14 m ahead"), "%s", say(game, "look"));
    cr_expect(strstr(say(game, "run 3"), "suspicious"));
    game_free(game);
}

Test(sneaking, a_record_keeps_stamps_and_marks_hints_and_unseen_needs_a_guard) {
    Game *game =
        game_of(HEAD "exit = 3,0\n[room a]\nsize = 4x2\n[stamp one]\nat = 1,0\n[stamp two]\nat = 1,1\n");
    say(game, "hint");
    cr_expect(strstr(say(game, "east 3"), "Stamps 1 of 2"));
    const Record *record = game->home.progress.records.items;
    cr_expect(record->hinted && !record->unseen && strcmp(record->stamps.bytes, " one") == 0);
    game_free(game);
    game = game_of(nullptr);
    say(game, "south, east, east, north, east");
    cr_expect_str_eq(game->home.progress.records.items->stamps.bytes, " one two");
    game_free(game);
}

Test(sneaking, a_level_can_be_skipped_after_three_captures) {
    Game *game = game_create(shared_art(), scratch(""), 1);
    game_show_title(game);
    say(game, "1");
    for (int captures = 2; captures <= 3; captures++) {
        game_show(game, SCREEN_PLAY);
        game->play.run.state->captures = captures;
        cr_expect_eq(strstr(say(game, "menu"), "3: Skip this level") != nullptr, captures == 3);
    }
    say(game, "3");
    cr_expect(strstr(game->play.name.bytes, ":02") &&
              game->home.progress.records.items->best == SKIPPED_TIME);
    game_free(game);
}
