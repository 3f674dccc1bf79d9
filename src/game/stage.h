/* A level with its art, ready to be drawn. */
#pragma once

#include "formats/open.h"
#include "render/render.h"

/* A zeroed stage is empty. */
typedef struct {
    LevelFile file;
    Themes themes;
    Scenery *scenery; /* nullptr if there is no world */
} Stage;

/* False if there were errors. It is to be freed either way. */
bool stage_open(Stage *stage, const Art *art, const char *path, Problems *problems);
bool stage_load(Stage *stage, const Art *art, const char *path, Text bytes, Problems *problems);
void stage_free(Stage *stage);
