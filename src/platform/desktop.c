/* What only a page in a browser has a use for. */
#include "platform/platform.h"

void platform_page_address(Buffer *out) {
    buffer_add(out, text_of(getenv("TRBL_PAGE")));
}

void platform_offer_file(const char *path) {
    (void)path;
}
