#include "formats/open.h"

#include "base/file.h"
#include "formats/archive.h"
#include "formats/link.h"
#include "formats/readers.h"

enum { LINE_LIMIT = 8000000 /* in any format, so that no test of content takes long */ };

typedef struct {
    const char *name; /* nullptr for one that is only refused */
    bool (*is)(Text bytes);
    void (*read)(const Import *import); /* nullptr for level text */
    bool is_binary;
} Format;

/* The first that fits is used. */
static const Format FORMATS[] = {
    {"PNG", image_is_png, picture_read, true},
    {"binary micromouse", binary_is, binary_read, true},
    {"scenario JSON", scenario_is, scenario_read, false},
    {nullptr, refused_is, refused_read, false},
    {"level", level_has_sections, nullptr, false},
    {"matrix", matrix_is, matrix_read, false},
    {"Moving AI", moving_ai_is, moving_ai_read, false},
    {"pyamaze", pyamaze_is, pyamaze_read, false},
    {"cub3D", cub_is, cub_read, false},
    {"line drawing", drawn_is, drawn_read, false},
    {"numeric micromouse", numeric_is, numeric_read, false},
    {"grid", grid_is, grid_read, false},
    {"TRBL rows", level_has_rows, nullptr, false},
};

/* With the walls stated, any text that is not a level is a grid of some kind. */
static const Format *format_of(Text bytes, bool has_walls) {
    const Text text = text_skip_bom(bytes);
    for (const Format *format = FORMATS; format < FORMATS + COUNT_OF(FORMATS); format++) {
        const bool is_loose = format->is == drawn_is || format->is == numeric_is || format->is == cub_is;
        if (has_walls && is_loose)
            continue;
        if ((has_walls && format->is == grid_is) || format->is(format->is_binary ? bytes : text))
            return format;
    }
    return nullptr;
}

static void report_unknown(Text bytes, Problems *problems) {
    Buffer names = {};
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        if (FORMATS[i].name)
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

static void compile_source(LevelFile *file, Text walls, Problems *problems) {
    const Text bytes = buffer_text(&file->source), text = text_skip_bom(bytes);
    if (text_find(text, '\0') == NONE && !text_lines_fit(text, LINE_LIMIT, problems))
        return;
    const Format *format = format_of(bytes, walls.length);
    if (!format) {
        report_unknown(text, problems);
        return;
    }
    file->format = format->name;
    file->native = !format->read;
    file->level = file->native ? level_read(text, problems) : NEW(Level, 1);
    if (format->read)
        format->read(&(Import){.bytes = format->is_binary ? bytes : text,
                               .walls = walls,
                               .level = file->level,
                               .understood = &file->understood,
                               .problems = problems});
    if (walls.length && format->read != grid_read && format->read != matrix_read && format->name)
        problems_error(
            problems, "bad-maze", WHOLE_FILE,
            "--wall is for a grid of characters or numbers, and this file's format is %s; leave it out",
            format->name);
    if (file->level->exits.count > LIST_LIMIT)
        problems_error(problems, "too-large", ARRAY_LAST(file->level->exits)->position,
                       "a level has at most %d exits", LIST_LIMIT);
    file->level->misread = problems->errors;
    if (!problems_find(problems, "too-large"))
        file->world = world_compile(file->level, problems);
}

static bool unpack_link(LevelFile *file, Problems *problems) {
    Buffer link = file->source;
    file->is_link = link_is(buffer_text(&link));
    if (!file->is_link)
        return true;
    file->source = (Buffer){};
    const bool is_whole = link_read(buffer_text(&link), &file->source, problems);
    buffer_free(&link);
    return is_whole;
}

static bool compile(LevelFile *file, Text walls, Problems *problems) {
    Problems own = {};
    if (archive_is(buffer_text(&file->source)))
        problems_error(&own, "unknown-format", WHOLE_FILE,
                       "this is an archive; a campaign can be played or checked whole, and anything else "
                       "needs one level");
    else if (unpack_link(file, &own))
        compile_source(file, walls, &own);
    file->native &= !file->is_link;
    return problems_move(problems, &own);
}

bool level_file_load(LevelFile *file, const char *path, Text bytes, Problems *problems) {
    *file = (LevelFile){};
    buffer_add(&file->path, text_of(path));
    buffer_add(&file->source, bytes);
    return compile(file, text_of(""), problems);
}

bool level_file_open_grid(LevelFile *file, const char *path, Text walls, Problems *problems) {
    if (link_is(text_of(path)) && !file_exists(path))
        return level_file_load(file, "link", text_of(path), problems);
    *file = (LevelFile){};
    buffer_add(&file->path, text_of(path));
    return file_read(path, &file->source, problems) && compile(file, walls, problems);
}

bool level_file_open(LevelFile *file, const char *path, Problems *problems) {
    return level_file_open_grid(file, path, text_of(""), problems);
}

bool level_file_is_known(Text head) {
    const Format *format = format_of(head, false);
    return link_is(head) || (format && format->name);
}

void level_file_close(LevelFile *file) {
    world_free(file->world);
    level_free(file->level);
    buffer_free(&file->path);
    buffer_free(&file->source);
    buffer_free(&file->understood);
    *file = (LevelFile){};
}

Text level_file_title(const LevelFile *file) {
    return file->level && file->level->title.length ? buffer_text(&file->level->title)
                                                    : path_stem(buffer_string(&file->path));
}
