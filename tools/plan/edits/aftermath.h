/* What an edit took away, and what it made possible, found by comparing the level before and after. */
#pragma once

#include "world/world.h"

/* Appends a sentence, unless nothing is lost. */
void aftermath_name_losses(const Level *before, const Level *after, Buffer *out);
/* Finds two rooms that have come to touch, with no door between them. */
bool aftermath_find_neighbours(const World *before, const World *after, int rooms[2]);
