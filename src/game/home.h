/* The player's own folder: settings, progress and saved runs. Nothing in it that cannot be read is ever
 * overwritten. Several games may share it, so each change is made under a lock, to what the file holds then.
 */
#pragma once

#include "base/lock.h"
#include "game/progress.h"
#include "game/settings.h"

typedef struct {
    Buffer folder; /* with its slash; empty to keep nothing */
    Settings settings;
    Settings stored; /* as last read or written, to tell which of them this game has changed */
    Progress progress;
    Buffer news;   /* for the player, a line each */
    Buffer spared; /* names of files that must be left alone, a line each */
    bool write_failed;
    Lock lock;
} Home;

/* `folder` may be nullptr. */
Home home_open(const char *folder);
void home_free(Home *home);
void home_tell(Home *home, const char *format, ...) PRINTF_LIKE(2, 3);
/* False if there is no such file, or it cannot be read. */
bool home_read(Home *home, const char *name, Buffer *out);
/* Says what is wrong with a file and sets it aside, or leaves it in place if it is from a newer version. */
void home_reject(Home *home, const char *name, const Problems *problems);
bool home_write(Home *home, const char *name, Text contents);
void home_remove(Home *home, const char *name);
/* Renames a file to NAME.SUFFIX, in place of any such file. */
void home_set_aside(Home *home, const char *name, const char *suffix);
uint64_t home_stamp(const Home *home, const char *name);

/* Keeps other games out between the two. */
void home_lock(Home *home);
void home_unlock(Home *home);
void home_save_settings(Home *home);
/* Takes in what other games have won. */
void home_load_progress(Home *home);
/* The same, and writes it all. `last` is the level to continue, or nullptr to leave that as it is. It may be
 * the endless run's too. */
void home_save_progress(Home *home, const char *last, bool is_endless);

/* The files that were opened last, a line each. */
void home_read_recent(Home *home, Buffer *out);
void home_add_recent(Home *home, Text path);
