/* Files held in memory, as an archive gives them. Where one is asked for, nullptr stands for the disk. */
#pragma once

#include "base/problems.h"

typedef struct {
    Buffer name, contents;
    Buffer outline; /* of a name that its system may have respelt; else empty */
} BundledFile;

/* Zeroed, it is empty. Names ignore case, as on the systems that many archives come from. */
typedef ARRAY(BundledFile) Bundle;

/* It copies both. */
void bundle_add(Bundle *bundle, Text name, Text contents);
void bundle_free(Bundle *bundle);
/* nullptr if there is none. Letters beyond ASCII may be spelt as Windows or macOS zip them, so long as only
 * one file can be meant. */
const BundledFile *bundle_find(const Bundle *bundle, const char *path);
/* These are file_read and path_beside. */
bool bundle_read(const Bundle *bundle, const char *path, Buffer *out, Problems *problems);
bool bundle_beside(const Bundle *bundle, const char *owner, Text name, Buffer *out, Problems *problems);
