/* Whole files in and out. */
#pragma once

#include "base/problems.h"

enum { FILE_SIZE_LIMIT = 128 << 20 };

/* Appends the file to `out`. "-" is standard input. */
bool file_read(const char *path, Buffer *out, Problems *problems);
/* Leaves the old file or the new one, whole, whenever it fails or is killed. */
bool file_write(const char *path, Text contents, Problems *problems);
bool file_exists(const char *path);
/* Whether two paths name one existing file. */
bool file_is_same(const char *a, const char *b);
/* A number that changes when the file does, and is 0 if there is none. */
uint64_t file_stamp(const char *path);

/* What follows the last slash; the same without its extension. */
Text path_name(const char *path);
Text path_stem(const char *path);
/* Sets `out` to the ordinary file `name`, in or under the folder of `owner`. Anything else is refused, links
 * that lead out too, since `name` may come from a stranger. */
bool path_beside(const char *owner, Text name, Buffer *out, Problems *problems);
