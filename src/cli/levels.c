#include "cli/levels.h"

#include <stdio.h>
#include <sys/stat.h>

#include "base/file.h"

void show_progress_for(const char *path, const char *stage) {
    enum { LARGE_TEXT = 4 << 20, LARGE_PICTURE = 128 << 10 };
    struct stat status;
    if (stat(path, &status) == 0 &&
        status.st_size > (text_ends(text_of(path), ".png") ? LARGE_PICTURE : LARGE_TEXT))
        show_progress(stage);
}

void tell_understood(const LevelFile *file) {
    Buffer name = {};
    buffer_add_printable(&name, buffer_text(&file->path));
    if (file->understood.length)
        fprintf(stderr, "%s: read as %s\n", buffer_string(&name), file->understood.bytes);
    buffer_free(&name);
}

Status with_stage(const Arguments *arguments, Status (*work)(const Arguments *, const Stage *)) {
    Art art = art_load();
    Stage stage;
    Problems problems = {};
    show_progress_for(arguments->files[0], "Reading the level...");
    stage_open(&stage, &art, arguments->files[0], &problems);
    show_progress_for(arguments->files[0], "");
    Status status = report(arguments->files[0], &problems);
    if (status == STATUS_OK) {
        tell_understood(&stage.file);
        status = work(arguments, &stage);
    }
    stage_free(&stage);
    art_free(&art);
    return status;
}

Status with_level(const Arguments *arguments, Status (*work)(const Arguments *, const LevelFile *)) {
    LevelFile file;
    Problems problems = {};
    show_progress_for(arguments->files[0], "Reading the level...");
    const char *walls = option(arguments, "--wall");
    level_file_open_grid(&file, arguments->files[0], text_of(walls ? walls : ""), &problems);
    show_progress_for(arguments->files[0], "");
    Status status = report(arguments->files[0], &problems);
    if (status == STATUS_OK) {
        tell_understood(&file);
        status = work(arguments, &file);
    }
    level_file_close(&file);
    return status;
}

Status write_level_output(const Arguments *arguments, const LevelFile *file, Text contents, OutputKind kind) {
    const char *path = option(arguments, "-o");
    Buffer sources = {};
    if (path && file_exists(path))
        themes_list_sources(file->level, buffer_string(&file->path), &sources);
    const Status status = write_output(arguments, (Output){contents, kind, .sources = buffer_text(&sources)});
    buffer_free(&sources);
    return status;
}

Status option_cell(const Arguments *arguments, const char *name, const World *world, bool passable,
                   Cell *cell) {
    Problems problems = {};
    if (!option_pair(arguments, name, ',', cell))
        return STATUS_USAGE;
    if (!rect_has(world_bounds(world), *cell))
        problems_error(&problems, "outside-level", WHOLE_FILE,
                       "%s %d,%d is outside the level, whose cells run from 0,0 to %d,%d", name, cell->x,
                       cell->y, world->width - 1, world->height - 1);
    else if (passable && !world_is_passable(world, *cell))
        problems_error(&problems, "impassable", WHOLE_FILE,
                       "%s %d,%d is a %s cell; 'trbl-plan map' shows the floor", name, cell->x, cell->y,
                       TERRAINS[world_tile(world, *cell)->terrain].name);
    return report(arguments->files[0], &problems);
}

void print_json(json_t *value) {
    json_dumpf(value, stdout, JSON_REAL_PRECISION(10) | JSON_ENSURE_ASCII);
    putchar('\n');
    json_decref(value);
}

json_t *json_of_text(Text text) {
    Buffer printable = {};
    buffer_add_printable(&printable, text);
    json_t *string = json_string(buffer_string(&printable));
    buffer_free(&printable);
    return string;
}
