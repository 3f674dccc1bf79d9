/* Reads through the tags of an ERB template without running any Ruby, to get at the JSON around them. */
#pragma once

#include "base/problems.h"

/* A value becomes its own expression inside a string, and null elsewhere. Of an `if` or a `case` the first
 * branch is taken, with a warning if that leaves out more than words. Comments are dropped. Every line keeps
 * its number. */
void erb_expand(Text template, Buffer *out, Problems *problems);
