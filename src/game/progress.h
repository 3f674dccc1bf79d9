/* What the player has won, and its file. See docs/formats.md. */
#pragma once

#include "base/ini.h"
#include "game/endless.h"

enum { PROGRESS_FORMAT = 2, RECORD_LIMIT = 20000 };

/* Longer than any run, and the largest number that a file can hold. */
enum { SKIPPED_TIME = 1000000000 };

/* Of a level that has been won or skipped, by its name in the catalogue. */
typedef struct {
    Buffer level;
    int best; /* ticks, or SKIPPED_TIME */
    bool par, unseen;
    /* These need format 2. */
    bool hinted;   /* the best time was made with hints */
    Buffer stamps; /* their names, each after a space */
} Record;

/* Zeroed, nothing is done yet. */
typedef struct {
    Buffer last;             /* the level to continue */
    Buffer round;            /* the endless level to continue; it needs format 2 unless it is the last too */
    int endless;             /* how many of format 1's endless mazes are done */
    int scores[GRADE_COUNT]; /* the best of an endless run; they need format 2 */
    ARRAY(Record) records;
} Progress;

/* It is to be freed either way. */
bool progress_read(Text text, Progress *progress, Problems *problems);
void progress_write(const Progress *progress, Buffer *out);
void progress_free(Progress *progress);
/* nullptr if the level has never been won. */
const Record *progress_find(const Progress *progress, Text level);
/* Keeps the better time, every medal and every stamp. It copies the record. */
void progress_add(Progress *progress, const Record *record);
bool record_has_stamp(const Record *record, Text name);
void record_free(Record *record);
/* Adds the wins of another. */
void progress_merge(Progress *progress, const Progress *other);
