/* A level as the end of a link: `#level=`, and its text as a zlib stream in base64url. */
#pragma once

#include "base/problems.h"

/* Whether the text ends in one. */
bool link_is(Text text);
bool link_read(Text text, Buffer *level, Problems *problems);
void link_write(Text level, Buffer *out);
