/* Whole files in and out. */
#pragma once

#include "base/path.h"

enum { FILE_SIZE_LIMIT = 128 << 20 };

/* Appends the file to `out`. "-" is standard input. */
bool file_read(const char *path, Buffer *out, Problems *problems);
/* Leaves the old file or the new one, whole, whenever it fails or is killed. Links stay links. */
bool file_write(const char *path, Text contents, Problems *problems);
/* Appends the names in it, sorted, a line each, with a slash after those of folders. Hidden ones are left
 * out. */
void folder_list(const char *path, Buffer *out);
/* These two set errno. The first replaces any file that is in the way. */
bool file_rename(const char *from, const char *to);
bool folder_make(const char *path);
/* The whole path of a file that exists, with plain slashes and no links; or nullptr. To be freed. */
char *path_resolve(const char *path);
/* Makes any folders that the file would need. */
void folder_make_for(const char *path);
bool file_exists(const char *path);
bool folder_exists(const char *path);
/* Reads the first bytes of an ordinary file, and returns how many there were. */
int file_peek(const char *path, char *out, int count);
/* Not a folder, a device or a pipe. */
bool file_is_ordinary(const char *path);
/* Whether it names a file that is already open, as /dev/stdout does. Writing adds to it. */
bool file_is_stream(const char *path);
bool file_is_terminal(const char *path);
/* Whether two paths name one existing file. `b` may be "-", for standard input. */
bool file_is_same(const char *a, const char *b);
/* A number that changes when the file does, and is 0 if there is none. */
uint64_t file_stamp(const char *path);
/* The same for several files, a line each. */
uint64_t files_stamp(Text paths);
