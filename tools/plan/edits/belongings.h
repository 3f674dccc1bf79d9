/* The theme files and images that a level names, which must lie beside it. */
#pragma once

#include "plan/edits/document.h"

/* Copies them to beside `path`. A file that is there already is never replaced. Appends a few words on it to
 * `news`. */
bool belongings_bring(const Document *document, const char *path, Buffer *news, Problems *problems);
