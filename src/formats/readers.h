/* The maze formats. Each has a test of content, and a reader that fills an empty level. */
#pragma once

#include "level/level.h"
#include "tiles/image.h"

bool matrix_is(Text bytes);
void matrix_read(Text bytes, Level *level, Problems *problems);
bool drawn_is(Text bytes);
void drawn_read(Text bytes, Level *level, Problems *problems);
bool binary_is(Text bytes);
void binary_read(Text bytes, Level *level, Problems *problems);
bool numeric_is(Text bytes);
void numeric_read(Text bytes, Level *level, Problems *problems);
bool moving_ai_is(Text bytes);
void moving_ai_read(Text bytes, Level *level, Problems *problems);
bool ascii_is(Text bytes);
void ascii_read(Text bytes, Level *level, Problems *problems);
bool scenario_is(Text bytes);
void scenario_read(Text bytes, Level *level, Problems *problems);
void picture_read(Text bytes, Level *level, Problems *problems);

/* The colours that mark a picture's start and exits, where no gap in the rim does. */
#define PICTURE_START OPAQUE(0x7BE77BU)
#define PICTURE_EXIT OPAQUE(0xFFA5A5U)

void maze_mark_start(Level *level, Cell cell, Position position, Problems *problems);
void maze_mark_exit(Level *level, Cell cell, Position position);
/* Takes the plan of a contest maze. Without marks it starts at the bottom left and ends in the centre. */
void maze_finish_contest(Level *level, Plan plan);
/* Walls a cell in by the bits north 1, east 2, south 4, west 8, with y counted upwards. */
void maze_add_walls(Plan *plan, Cell upwards, int walls);
