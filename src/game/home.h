/* The player's own folder: settings, progress and saved runs. Nothing in it that cannot be read is ever
 * overwritten. */
#pragma once

#include "game/saves.h"
#include "game/settings.h"

typedef struct {
    Buffer folder; /* with its slash; empty to keep nothing */
    Settings settings;
    Progress progress;
    Buffer news;   /* for the player, a line each */
    Buffer spared; /* names of files that must be left alone, a line each */
    bool write_failed;
} Home;

/* `folder` may be NULL. */
Home home_open(const char *folder);
void home_free(Home *home);
void home_tell(Home *home, const char *format, ...) PRINTF_LIKE(2, 3);
/* False if there is no such file, or it cannot be read. */
bool home_read(Home *home, const char *name, Buffer *out);
/* Says what is wrong with a file and sets it aside, or leaves it in place if it is from a newer version. */
void home_reject(Home *home, const char *name, const Problems *problems);
bool home_write(Home *home, const char *name, Text contents);
void home_remove(Home *home, const char *name);
void home_save_settings(Home *home);
void home_save_progress(Home *home);
