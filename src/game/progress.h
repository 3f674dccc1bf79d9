/* What the player has won, and its file. See docs/formats.md. */
#pragma once

#include "base/ini.h"

enum { PROGRESS_FORMAT = 1, RECORD_LIMIT = 20000 };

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
/* Adds the wins of another. */
void progress_merge(Progress *progress, const Progress *other);
