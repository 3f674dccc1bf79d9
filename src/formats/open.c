#include "formats/open.h"

#include "base/file.h"
#include "formats/readers.h"

enum { LINE_LIMIT = 8000000 /* in any format, so that no test of content takes long */ };

typedef struct {
    const char *name;
    bool (*is)(Text bytes);
    void (*read)(Text bytes, Level *level, Problems *problems); /* NULL for level text */
    bool is_text;
} Format;

/* The first that fits is used. */
static const Format FORMATS[] = {
    {"PNG", image_is_png, picture_read, false},
    {"binary micromouse", binary_is, binary_read, false},
    {"scenario JSON", scenario_is, scenario_read, true},
    {"level", level_has_sections, NULL, true},
    {"matrix", matrix_is, matrix_read, true},
    {"Moving AI", moving_ai_is, moving_ai_read, true},
    {"drawn micromouse", drawn_is, drawn_read, true},
    {"numeric micromouse", numeric_is, numeric_read, true},
    {"TRBL rows", level_has_rows, NULL, true},
    {"# text", ascii_is, ascii_read, true},
};

static void report_unknown(Text bytes, Problems *problems) {
    Buffer names = {0};
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        buffer_printf(&names, "%s%s", i ? ", " : "", FORMATS[i].name);
    if (!text_trim(bytes).length)
        problems_error(problems, "empty", WHOLE_FILE,
                       "the file is empty; a level needs at least a row of cells, such as 0100 0001");
    else if (text_find_binary(bytes) != NONE)
        problems_error(problems, "not-text", WHOLE_FILE,
                       "this is not UTF-8 text, nor another format that TRBL reads (%s); if it is text, save "
                       "it as UTF-8",
                       names.bytes);
    else
        problems_error(problems, "unknown-format", WHOLE_FILE,
                       "this is in no format that TRBL reads; those are: %s", names.bytes);
    buffer_free(&names);
}

static void compile_source(LevelFile *file, Problems *problems) {
    const Text bytes = buffer_text(&file->source), text = text_skip_bom(bytes);
    if (text_find(text, '\0') == NONE && !text_lines_fit(text, LINE_LIMIT, problems))
        return;
    const Format *format = FORMATS;

    while (format < FORMATS + COUNT_OF(FORMATS) && !format->is(format->is_text ? text : bytes))
        format++;
    if (format == FORMATS + COUNT_OF(FORMATS)) {
        report_unknown(text, problems);
        return;
    }
    file->format = format->name;
    file->native = !format->read;
    file->level = file->native ? level_read(text, problems) : NEW(Level, 1);
    if (format->read)
        format->read(format->is_text ? text : bytes, file->level, problems);
    if (file->level->exits.count > LIST_LIMIT)
        problems_error(problems, "too-large", ARRAY_LAST(file->level->exits)->position,
                       "a level has at most %d exits", LIST_LIMIT);
    file->level->misread = problems->errors;
    if (!problems_find(problems, "too-large"))
        file->world = world_compile(file->level, problems);
}

static bool compile(LevelFile *file, Problems *problems) {
    Problems own = {0};
    compile_source(file, &own);
    return problems_move(problems, &own);
}

bool level_file_load(LevelFile *file, const char *path, Text bytes, Problems *problems) {
    *file = (LevelFile){0};
    buffer_add(&file->path, text_of(path));
    buffer_add(&file->source, bytes);
    return compile(file, problems);
}

bool level_file_open(LevelFile *file, const char *path, Problems *problems) {
    *file = (LevelFile){0};
    buffer_add(&file->path, text_of(path));
    return file_read(path, &file->source, problems) && compile(file, problems);
}

void level_file_close(LevelFile *file) {
    world_free(file->world);
    level_free(file->level);
    buffer_free(&file->path);
    buffer_free(&file->source);
    *file = (LevelFile){0};
}

Text level_file_title(const LevelFile *file) {
    return file->level && file->level->title.length ? buffer_text(&file->level->title)
                                                    : path_stem(buffer_string(&file->path));
}
