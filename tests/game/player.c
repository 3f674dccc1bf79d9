#include "game/player.h"

#include <stdio.h>

#include "game/words.h"

const char LEVEL[] =
    "[level]\nstart = 0,0 east\nexit = 11,0\n[room a]\nsize = 12x8\n[door d]\nat = 2,0 east\n[checkpoint "
    "c]\nat = 4,0\n[npc g]\nat = 1,7\npatrol = wander\nbounds = 0,6-11,7\n";

Game *game_of(const char *level) {
    Buffer name = {};
    Game *game = game_create(shared_art(), scratch(""), 1);
    if (level)
        scratch_write("a.trbl", text_of(level));
    level_name_of_file(scratch("a.trbl"), &name);
    game_start(game, buffer_text(&name));
    buffer_free(&name);
    cr_assert(game->play.run.state);
    return game;
}

void key(Game *game, SignalKind kind, Key which) {
    game_signal(game, &(Signal){.kind = kind, .key = which});
}

void tap(Game *game, Key which) {
    key(game, SIGNAL_KEY_DOWN, which);
    key(game, SIGNAL_KEY_UP, which);
}

void pass(Game *game, int ticks) {
    for (int i = 0; i < ticks; i++)
        game_advance(game, 1.0000001 / TICKS_A_SECOND);
}

void hold(Game *game, Key which, int ticks) {
    key(game, SIGNAL_KEY_DOWN, which);
    pass(game, ticks);
    key(game, SIGNAL_KEY_UP, which);
}

double x_of(const Game *game) {
    return fixed_to_double(game->play.run.state->player.body.position.x);
}

void quit(Game *game) {
    game_leave_level(game);
    game_free(game);
}

Buffer only_save(void) {
    Buffer name = {}, path = {};
    level_name_of_file(scratch("a.trbl"), &name);
    buffer_printf(&path, "%srun-%016llx.save", scratch(""),
                  (unsigned long long)hash_bytes(name.bytes, name.length));
    buffer_free(&name);
    return path;
}

const char *say(Game *game, const char *line) {
    static char said[1 << 14];
    Buffer words = {};
    words_obey(game, text_of(line), &words);
    words_prompt(game, &words);
    snprintf(said, sizeof said, "%s", buffer_string(&words));
    buffer_free(&words);
    return said;
}
