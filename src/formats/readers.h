/* The maze formats. Each has a test of content, and a reader that fills an empty level. */
#pragma once

#include "level/level.h"
#include "tiles/image.h"

/* One file on its way in. */
typedef struct {
    Text bytes;
    Text walls; /* the characters or numbers that the user says are walls, if any */
    Level *level;
    Buffer *understood; /* as in "a 20x20 thin-line maze, from the top gap to the bottom gap" */
    Problems *problems;
} Import;

bool matrix_is(Text bytes);
void matrix_read(const Import *import);
bool drawn_is(Text bytes);
void drawn_read(const Import *import);
bool binary_is(Text bytes);
void binary_read(const Import *import);
bool numeric_is(Text bytes);
void numeric_read(const Import *import);
bool pyamaze_is(Text bytes);
void pyamaze_read(const Import *import);
bool moving_ai_is(Text bytes);
void moving_ai_read(const Import *import);
bool cub_is(Text bytes);
void cub_read(const Import *import);
bool grid_is(Text bytes);
void grid_read(const Import *import);
bool scenario_is(Text bytes);
void scenario_read(const Import *import);
void picture_read(const Import *import);
/* Formats that are known only so that they can be refused by name. */
bool refused_is(Text bytes);
void refused_read(const Import *import);

/* The colours that mark the start and the exits in a picture of a pixel a cell. */
constexpr Colour PICTURE_START = OPAQUE(0x7BE77BU);
constexpr Colour PICTURE_EXIT = OPAQUE(0xFFA5A5U);
