/* Finds the coloured spots in a picture that mark a maze's ends. A coloured solution is too long to be one.
 */
#pragma once

#include "formats/mosaic.h"

/* Returns 2 with the start and the exit, 1 with the start, or 0. They are pieces of the mosaic. */
int marks_find(const Mosaic *mosaic, Cell marks[2]);
