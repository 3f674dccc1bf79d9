#include "game/stage.h"

static bool dress(Stage *stage, const Art *art, Problems *problems) {
    if (!stage->file.world)
        return false;
    const int errors = problems->errors;
    stage->themes = themes_load(art, stage->file.level, buffer_string(&stage->file.path), problems);
    stage->scenery = scenery_create(stage->file.world, art, &stage->themes);
    return problems->errors == errors;
}

bool stage_open(Stage *stage, const Art *art, const char *path, Problems *problems) {
    *stage = (Stage){};
    const bool is_sound = level_file_open(&stage->file, path, problems);
    return dress(stage, art, problems) && is_sound;
}

bool stage_load(Stage *stage, const Art *art, const char *path, Text bytes, Problems *problems) {
    *stage = (Stage){};
    const bool is_sound = level_file_load(&stage->file, path, bytes, problems);
    return dress(stage, art, problems) && is_sound;
}

void stage_free(Stage *stage) {
    scenery_free(stage->scenery);
    themes_free(&stage->themes);
    level_file_close(&stage->file);
    *stage = (Stage){};
}
