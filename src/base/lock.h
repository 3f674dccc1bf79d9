/* A file that one holder at a time may have, across programs. A holder that dies lets go of it. */
#pragma once

#include "base/text.h"

/* A zeroed lock holds nothing. */
typedef struct {
    Buffer path;   /* empty unless it is held */
    intptr_t file; /* the system's number for it */
} Lock;

typedef enum {
    LOCK_WAIT, /* for any other holder */
    LOCK_TRY,
    LOCK_NEW, /* only if the file does not exist yet */
} LockMode;

/* Makes the file if need be. On failure errno says why: EWOULDBLOCK for another holder. */
bool lock_take(Lock *lock, const char *path, LockMode mode);
/* Also removes the file, unless it has been renamed. */
void lock_release(Lock *lock);
