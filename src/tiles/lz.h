/* The tile compression: runs, counts and copies behind one- or two-byte headers. See docs/formats.md. */
#pragma once

#include "base/problems.h"

/* The byte order of copy offsets. */
typedef enum { LZ_LITTLE_ENDIAN, LZ_BIG_ENDIAN } LzOrder;

/* As far as an offset reaches. */
enum { LZ_SIZE_LIMIT = 65536 };

/* A copy may run on into the bytes that it writes. That is legal and shorter, but some decoders garble it. */
typedef enum { LZ_APART, LZ_OVERLAPPING } LzCopies;

/* Appends the shortest such stream that there is for `plain`. */
bool lz_compress(Text plain, LzOrder order, LzCopies copies, Buffer *out, Problems *problems);
/* Replaces the contents of `out`. Bytes after the end mark are ignored. */
bool lz_decompress(Text stream, LzOrder order, Buffer *out, Problems *problems);
