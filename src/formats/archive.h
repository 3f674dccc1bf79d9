/* ZIP archives, in memory. Nothing is ever unpacked to disk. */
#pragma once

#include "base/bundle.h"

enum { ARCHIVE_FILE_LIMIT = 2000, ARCHIVE_SIZE_LIMIT = 128 << 20 /* unpacked */ };

bool archive_is(Text bytes);
/* The bundle is to be freed either way. */
bool archive_read(Text bytes, Bundle *bundle, Problems *problems);
/* The same files always give the same bytes. */
void archive_write(const Bundle *bundle, Buffer *out);
