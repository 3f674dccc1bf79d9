/* Linux has this outside POSIX. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "base/pages.h"

#if defined(__linux__)
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

void pages_enlarge(void *memory, size_t size) {
    const size_t into_page = (uintptr_t)memory % (size_t)sysconf(_SC_PAGESIZE);
    madvise((char *)memory - into_page, into_page + size, MADV_HUGEPAGE);
}
#else
void pages_enlarge(void *, size_t) {
}
#endif
