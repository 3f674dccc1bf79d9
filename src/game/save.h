/* The file of a saved run: its state by name, and then the inputs that led to it. See docs/formats.md. */
#pragma once

#include "formats/open.h"
#include "sim/run.h"

enum { SAVE_FORMAT = 2 };

/* What stands above the state. */
typedef struct {
    int format, ticks;
    uint64_t fingerprint; /* the hash of the level's text */
    bool carried;         /* as in a Run */
} SaveHead;

/* How well a save suited its level. */
typedef enum {
    FIT_EXACT,
    FIT_CARRIED, /* into a changed level */
    FIT_MOVED,   /* likewise, and the player could not stay where they were */
    FIT_GUESSED, /* format 1 inputs, which went another way in the changed level */
} Fit;

/* `level` is the name by which the catalogue knows the file. */
void save_write(Text level, const LevelFile *file, const Run *run, Buffer *out);
/* Leaves the reader at the first line after the head. */
bool save_read_head(IniReader *ini, SaveHead *head, Problems *problems);
/* Reads a save of any format into a run that has just begun. After a failure, begin it again. */
bool save_read(Text text, const LevelFile *file, Run *run, Fit *fit, Problems *problems);
