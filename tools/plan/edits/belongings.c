#include "plan/edits/belongings.h"

#include "base/file.h"

typedef enum { BROUGHT, THERE_ALREADY, DIFFERS, FAILED } Outcome;

static Outcome bring(const char *from, const char *to, Problems *problems) {
    Buffer own = {}, other = {};
    Outcome outcome = FAILED;
    if (file_read(from, &own, problems) && !file_exists(to)) {
        folder_make_for(to);
        outcome = file_write(to, buffer_text(&own), problems) ? BROUGHT : FAILED;
    } else if (!problems->errors && file_read(to, &other, problems)) {
        outcome = text_equal(buffer_text(&own), buffer_text(&other)) ? THERE_ALREADY : DIFFERS;
    }
    buffer_free(&own);
    buffer_free(&other);
    return outcome;
}

bool belongings_bring(const Document *document, const char *path, Buffer *news, Problems *problems) {
    const Text home = path_folder(document->path.bytes);
    Buffer from = {}, to = {};
    int brought = 0;
    for (Text rest = buffer_text(&document->stage.themes.sources), source;
         !problems->errors && text_take_line(&rest, &source);) {
        buffer_set(&from, source);
        buffer_set(&to, path_folder(path));
        buffer_add(&to, text_from(source, int_min(home.length, source.length)));
        if (!file_is_ordinary(from.bytes) || file_is_same(from.bytes, to.bytes))
            continue;
        const Outcome outcome = bring(from.bytes, to.bytes, problems);
        brought += outcome == BROUGHT;
        if (outcome == DIFFERS)
            buffer_printf(news, ". It now uses the other %.*s that is there", TEXT_ARGS(path_name(to.bytes)));
    }
    if (brought)
        buffer_printf(news, ". %d file%s of its theme came along", brought, brought == 1 ? "" : "s");
    buffer_free(&from);
    buffer_free(&to);
    return !problems->errors;
}
