/* Plays the game as a player does: by keys, or in words. */
#pragma once

#include "game/game.h"
#include "support.h"

/* A door, a bell and a wanderer, on the way east to the exit. */
extern const char LEVEL[];

/* Plays a.trbl in the scratch folder, which is also the player's own. nullptr leaves the file as it is. */
Game *game_of(const char *level);
void key(Game *game, SignalKind kind, Key which);
void tap(Game *game, Key which);
void pass(Game *game, int ticks);
void hold(Game *game, Key which, int ticks);
/* Returns the answer, which lasts until the next. */
const char *say(Game *game, const char *line);
double x_of(const Game *game);
/* Saves, and frees it. */
void quit(Game *game);
/* The path of a.trbl's save. */
Buffer only_save(void);
