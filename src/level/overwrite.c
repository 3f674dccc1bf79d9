#include "level/overwrite.h"

#include "base/file.h"
#include "level/level.h"

static bool is_among(const char *path, Text inputs) {
    Buffer input = {};
    bool found = false;
    for (Text line; !found && text_take_line(&inputs, &line);) {
        buffer_set(&input, line);
        found = file_is_same(path, input.bytes);
    }
    buffer_free(&input);
    return found;
}

/* Bare rows count only under a level's name, since the plan and CSV exports are such rows. */
static bool holds_level(const char *path) {
    Buffer bytes = {};
    Problems unreadable = {};
    file_read(path, &bytes, &unreadable);
    const Text text = buffer_text(&bytes);
    const bool is_level = (text_find(text, '\0') == NONE && level_has_sections(text)) ||
                          (text_ends(text_of(path), ".trbl") && text_trim(text).length);
    problems_free(&unreadable);
    buffer_free(&bytes);
    return is_level;
}

bool may_overwrite(const char *path, OutputKind kind, Text inputs, Problems *problems) {
    if (!file_is_ordinary(path))
        return true;
    if (is_among(path, inputs))
        return problems_error(problems, "file", WHOLE_FILE,
                              "the output would replace the input, or a file that the input names; give it "
                              "another name");
    return kind == OUTPUT_LEVEL || file_is_stream(path) || !holds_level(path) ||
           problems_error(problems, "file", WHOLE_FILE,
                          "the output would replace a level or a theme with another kind of file; give it "
                          "another name");
}
