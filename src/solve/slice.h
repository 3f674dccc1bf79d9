/* Long searches are done a slice at a time. Each keeps its place in a struct of its own, and has an `advance`
 * that returns true once it is finished. */
#pragma once

#include "base/array.h"

/* The work that is left of one slice, in cells or states. */
typedef int64_t Slice;

/* Takes well under a millisecond. */
constexpr Slice SHORT_SLICE = 4096;
constexpr Slice WHOLE_SLICE = INT64_MAX;
