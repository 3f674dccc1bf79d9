/* A hint about memory that is written all over, such as a frame. */
#pragma once

#include <stddef.h>

/* Asks for large pages where the system has them. Call it before the memory is first touched. */
void pages_enlarge(void *memory, size_t size);
