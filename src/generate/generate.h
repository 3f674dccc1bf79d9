/* Whole levels from a seed, the same on every machine. */
#pragma once

#include "generate/maze.h"

enum { DIFFICULTY_LIMIT = 5 };

typedef struct {
    int seed;
    Cell size;      /* of a maze, or of an adventure's largest rooms */
    int rooms;      /* more than one makes an adventure */
    int difficulty; /* 1 to DIFFICULTY_LIMIT */
    int style;      /* a MazeStyle, or NONE for a mixture */
    int loops;      /* percent */
    bool is_sneaky; /* an adventure with every kind of guard, dark rooms and stamps, that can be won unseen */
} GenerateOptions;

#define GENERATE_DEFAULTS                                                                                    \
    ((GenerateOptions){.seed = 1, .size = {20, 16}, .rooms = 1, .difficulty = 2, .style = NONE})

/* Appends the text of a level that has been proven, and has no warnings. */
bool generate_level(GenerateOptions options, Buffer *out, Problems *problems);
/* Whether the text is exactly what the command on its first line makes. */
bool generate_made(Text text);
