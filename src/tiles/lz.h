/* The tile compression: runs, counts and copies behind one- or two-byte headers. See docs/formats.md. */
#pragma once

#include "base/problems.h"

/* The byte order of copy offsets. */
typedef enum { LZ_LITTLE_ENDIAN, LZ_BIG_ENDIAN } LzOrder;

/* As far as an offset reaches. */
enum { LZ_SIZE_LIMIT = 65536 };

/* Appends the shortest stream that there is for `plain`. */
bool lz_compress(Text plain, LzOrder order, Buffer *out, Problems *problems);
/* Replaces the contents of `out`. Bytes after the end mark are ignored. */
bool lz_decompress(Text stream, LzOrder order, Buffer *out, Problems *problems);
