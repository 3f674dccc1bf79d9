/* What the commands that take a LEVEL share. */
#pragma once

#include <jansson.h>

#include "cli/command.h"
#include "game/stage.h"

/* Opens the command's first file, prints its problems, and runs `work` if there were no errors. */
Status with_stage(const Arguments *arguments, Status (*work)(const Arguments *arguments, const Stage *stage));
/* The same without art, for commands that draw nothing. */

Status with_level(const Arguments *arguments,
                  Status (*work)(const Arguments *arguments, const LevelFile *file));
/* For a foreign maze, a line on standard error. */
void tell_understood(const LevelFile *file);
/* As write_output, sparing the themes and images that the level names too. */
Status write_level_output(const Arguments *arguments, const LevelFile *file, Text contents, OutputKind kind);
/* Names a stage of the work on a terminal, if the file is large enough to keep the user waiting. */
void show_progress_for(const char *path, const char *stage);
/* Reads X,Y, which must be a cell that one can stand in. */
Status option_cell(const Arguments *arguments, const char *name, const World *world, bool passable,
                   Cell *cell);
/* Prints one line, and releases the value. */
void print_json(json_t *value);
/* A JSON string of text that may not be UTF-8. */
json_t *json_of_text(Text text);
