/* Rooms that state where they stand. */
#pragma once

#include "world/graph.h"

/* Pins their nodes. One that cannot stand there is reported, and left to be laid out. */
void pins_apply(Graph *graph, const Level *level, Problems *problems);
