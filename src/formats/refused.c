/* Files that people take for mazes, but that TRBL does not read. */
#include "formats/readers.h"

#define SAVE_AS_PNG "open it in any paint program, and save it as PNG"
#define EXPORT_CSV "in Tiled, export its layer of walls as CSV, and open that"

enum { HEAD_BYTES = 1024 };

typedef struct {
    const char *name;
    const char *start; /* of the file */
    const char *word;  /* that it holds, or nullptr */
    bool is_binary;
    const char *advice;
} Refusal;

static const Refusal REFUSALS[] = {
    {"a JPEG picture", "\xFF\xD8\xFF", .advice = SAVE_AS_PNG},
    {"a GIF picture", "GIF8", .is_binary = true, .advice = SAVE_AS_PNG},
    {"a BMP picture", "BM", .is_binary = true, .advice = SAVE_AS_PNG},
    {"a WebP picture", "RIFF", "WEBP", .advice = SAVE_AS_PNG},
    {"a TIFF picture", "II*", .is_binary = true, .advice = SAVE_AS_PNG},
    {"a PDF", "%PDF-", .advice = "export its page as PNG"},
    {"a Tiled map", "{", "\"tilewidth\"", .advice = EXPORT_CSV},
    {"a Tiled map", "<", "tilewidth=", .advice = EXPORT_CSV},
    {"an SVG drawing", "<", "<svg", .advice = "export it as PNG"},
};

static const Refusal *refusal_for(Text bytes) {
    const Text head = text_slice(bytes, 0, int_min(bytes.length, HEAD_BYTES));
    for (const Refusal *row = REFUSALS; row < REFUSALS + COUNT_OF(REFUSALS); row++)
        if (text_starts(text_trim(head), row->start) &&
            (!row->word || text_search(bytes, row->word) != NONE) &&
            (!row->is_binary || text_find(head, '\0') != NONE))
            return row;
    return nullptr;
}

bool refused_is(Text bytes) {
    return refusal_for(bytes);
}

void refused_read(const Import *import) {
    const Refusal *refusal = refusal_for(import->bytes);
    problems_error(import->problems, "unsupported", WHOLE_FILE, "this is %s, which TRBL does not read; %s",
                   refusal->name, refusal->advice);
}
