/* The formats of progress and of a saved run. See docs/formats.md. */
#pragma once

#include "base/ini.h"
#include "sim/script.h"

enum { SAVE_FORMAT = 1 };

/* Of a level that has been won, by its name in the catalogue. */
typedef struct {
    Buffer level;
    int best; /* ticks */
    bool par, unseen;
} Record;

/* Zeroed, nothing is done yet. */
typedef struct {
    Buffer last; /* the level to continue */
    int endless; /* how many endless mazes are done */
    ARRAY(Record) records;
} Progress;

/* It is to be freed either way. */
bool progress_read(Text text, Progress *progress, Problems *problems);
void progress_write(const Progress *progress, Buffer *out);
void progress_free(Progress *progress);
/* NULL if the level has never been won. */
const Record *progress_find(const Progress *progress, Text level);
/* Keeps the better time, and every medal. */
void progress_add_win(Progress *progress, Text level, int ticks, bool par, bool unseen);

/* A run is saved as the script that leads to it, so it resumes exactly. `fingerprint` is the hash of the
 * level's text. */
void save_write(Text level, uint64_t fingerprint, const Script *script, Buffer *out);
bool save_read(Text text, uint64_t *fingerprint, Script *script, Problems *problems);
