/* The game in words, turn by turn, in plain lines for a screen reader. Time passes only while a command is
 * carried out. */
#pragma once

#include "game/game.h"

/* Both append whole lines, which no terminal can take for commands. The first says what is new, and then what
 * the player faces: the view, or a menu. */
void words_prompt(Game *game, Buffer *out);
void words_obey(Game *game, Text line, Buffer *out);
