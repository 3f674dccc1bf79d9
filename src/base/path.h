/* The names of files. */
#pragma once

#include "base/problems.h"

#ifdef _WIN32
#define SLASHES "/\\"
#else
#define SLASHES "/"
#endif

/* Up to and with the last slash; what follows it; that without its extension. */
Text path_folder(const char *path);
Text path_name(const char *path);
Text path_stem(const char *path);
/* Sets `out` to the ordinary file `name`, in or under the folder of `owner`. Anything else is refused, links
 * that lead out too, since `name` may come from a stranger. */
bool path_beside(const char *owner, Text name, Buffer *out, Problems *problems);

/* Appends a relative path with plain slashes, and with no . or .. that can be done without. */
void path_tidy(Text path, Buffer *out);
