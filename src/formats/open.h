/* Opens any LEVEL: a level file, or a maze in a format that is told by its content. */
#pragma once

#include "world/world.h"

/* A level with its text and its world. A zeroed one is empty. */
typedef struct {
    Buffer path, source;
    const char *format; /* its name, once known */
    Buffer understood;  /* what a foreign maze was taken for, as a phrase */
    bool native;        /* level text, which the editor may save over */
    bool is_link;       /* `source` is what it held */
    Level *level;
    World *world; /* may be nullptr after errors */
} LevelFile;

/* False if there were errors. It is to be closed either way. */
bool level_file_open(LevelFile *file, const char *path, Problems *problems);
/* The same for a grid in which `walls` are the characters or numbers of the walls. */
bool level_file_open_grid(LevelFile *file, const char *path, Text walls, Problems *problems);
/* The same for bytes that stand for `path`. */
bool level_file_load(LevelFile *file, const char *path, Text bytes, Problems *problems);
/* Whether a file that begins so is in a format that is read. It may still have errors. */
bool level_file_is_known(Text head);
void level_file_close(LevelFile *file);
/* The title, or else the file's name. */
Text level_file_title(const LevelFile *file);
