/* The commands of `trbl`. */
#pragma once

#include "cli/levels.h"
#include "game/game.h"

Status run_play(const Arguments *arguments);
Status run_replay(const Arguments *arguments);
Status run_describe(const Arguments *arguments);
Status run_shot(const Arguments *arguments);
Status run_bench(const Arguments *arguments);

/* These print their problems. The script is to be freed either way. */
Status open_level(Game *game, const char *path);
Status read_script(const char *path, Script *script);
