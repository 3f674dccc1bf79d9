/* The commands that judge a level: check and map. */
#include <stdio.h>

#include "plan/commands.h"
#include "ui/map.h"

typedef struct {
    LevelFile file;
    Problems problems;
    Proof proof;
} Report;

static Report examine(const char *path, const Art *art) {
    Report found = {.proof.steps = NONE};
    show_progress_for(path, "Reading the level...");
    level_file_open(&found.file, path, &found.problems);
    if (found.file.world) {
        Themes themes = themes_load(art, found.file.level, path, &found.problems);
        themes_free(&themes);
    }
    show_progress_for(path, "Proving it...");
    if (!found.problems.errors)
        found.proof = prove(found.file.world, (ProofOptions){0}, &found.problems);
    show_progress_for(path, "");
    return found;
}

static void report_free(Report *found) {
    proof_free(&found->proof);
    level_file_close(&found->file);
    problems_free(&found->problems);
}

static void print_as_json(const char *path, const Report *found, bool ok) {
    static const World NOTHING = {0};
    const World *world = found->file.world ? found->file.world : &NOTHING;
    json_t *problems = json_array(), *rooms = json_array(), *doors = json_array();
    ARRAY_EACH(const Problem, problem, found->problems.list)
        json_array_append_new(problems, json_pack("{ss ss si si so}", "severity",
                                                  problem->severity == SEVERITY_ERROR ? "error" : "warning",
                                                  "code", problem->code, "line", problem->position.line,
                                                  "column", problem->position.column, "message",
                                                  json_of_text(text_of(problem->message))));
    ARRAY_EACH(const WorldRoom, room, world->rooms)
        json_array_append_new(rooms, json_pack("{ss si si si si sb}", "id", room->name.text, "x",
                                               room->area.x, "y", room->area.y, "width", room->area.width,
                                               "height", room->area.height, "added", room->added));
    ARRAY_EACH(const WorldDoor, door, world->doors)
        json_array_append_new(
            doors, json_pack("{s[ss] si si ss}", "rooms", world->rooms.items[door->rooms[0]].name.text,
                             world->rooms.items[door->rooms[1]].name.text, "x", door->cell.x, "y",
                             door->cell.y, "side", SIDE_NAMES[door->side]));
    print_json(json_pack("{so ss? ss? sb si si si so so so so}", "file", json_of_text(text_of(path)),
                         "format", found->file.format, "understood", found->file.understood.bytes, "ok", ok,
                         "width", world->width, "height", world->height, "floor_cells", world->floor_cells,
                         "steps", found->proof.steps == NONE ? json_null() : json_integer(found->proof.steps),
                         "problems", problems, "rooms", rooms, "doors", doors));
}

static void print_tables(const World *world) {
    printf("%-24s %9s %9s\n", "ROOM", "AT", "SIZE");
    ARRAY_EACH(const WorldRoom, room, world->rooms)
        printf("%-24s %4d,%-4d %4dx%d\n", room->name.text, room->area.x, room->area.y, room->area.width,
               room->area.height);
    if (world->doors.count)
        printf("\n%-24s %-24s %9s %-6s %s\n", "DOOR FROM", "TO", "AT", "SIDE", "NAME");
    ARRAY_EACH(const WorldDoor, door, world->doors)
        printf("%-24s %-24s %4d,%-4d %-6s %s\n", world->rooms.items[door->rooms[0]].name.text,
               world->rooms.items[door->rooms[1]].name.text, door->cell.x, door->cell.y,
               SIDE_NAMES[door->side],
               door->source    ? door->source->name.text
               : door->doorway ? "(doorway)"
                               : "(plain)");
}

static void print_summary(const char *path, const Report *found, bool ok) {
    const World *world = found->file.world;
    Buffer line = {0};
    buffer_printf(&line, "%s: %s", path, ok ? "ok" : "failed");
    if (found->file.understood.length)
        buffer_printf(&line, ", %s", found->file.understood.bytes);
    else if (ok)
        buffer_printf(&line, ", %dx%d cells, %d room%s", world->width, world->height,
                      world->level->rooms.count, world->level->rooms.count == 1 ? "" : "s");
    if (ok && found->proof.steps != NONE)
        buffer_printf(&line, ", %d steps to the exit", found->proof.steps);
    print_line(buffer_text(&line));
    buffer_free(&line);
}

Status run_check(const Arguments *arguments) {
    Art art = art_load();
    bool all_ok = true;
    for (int i = 0; i < arguments->file_count; i++) {
        const char *path = arguments->files[i];
        Report found = examine(path, &art);
        const bool ok = !found.problems.errors && !(found.problems.warnings && option(arguments, "--strict")),
                   as_json = option(arguments, "--json");
        if (as_json)
            print_as_json(path, &found, ok);
        report(path, &found.problems);
        if (!as_json && found.file.world && option(arguments, "--verbose"))
            print_tables(found.file.world);
        if (!as_json)
            print_summary(path, &found, ok);
        all_ok &= ok;
        report_free(&found);
    }
    art_free(&art);
    return all_ok ? STATUS_OK : STATUS_FAILED;
}

static void draw_picture(const Report *found, const Art *art, Buffer *out) {
    const World *world = found->file.world;
    const Font font = font_measure(art);
    State *state = state_create(world);
    Route *patrols = map_trace_patrols(world);
    map_write_png((Map){state, .layers = MAP_DESIGN, .proof = &found->proof, &found->problems, patrols},
                  &font, level_file_title(&found->file), out);
    map_free_patrols(patrols);
    state_free(state);
}

/* A level with problems is drawn with them, as long as it has a shape. */
Status run_map(const Arguments *arguments) {
    const char *path = arguments->files[0], *output = option(arguments, "-o");
    Art art = art_load();
    Report found = examine(path, &art);
    Buffer out = {0};
    const bool has_shape = found.file.world && found.file.world->floor_cells;
    if (has_shape && output && text_ends(text_of(output), ".png"))
        draw_picture(&found, &art, &out);
    else if (has_shape)
        map_write_text(found.file.world, &found.proof, &out);
    report(path, &found.problems);
    const Status status = has_shape
                              ? write_level_output(arguments, &found.file, buffer_text(&out), OUTPUT_OTHER)
                              : STATUS_FAILED;
    buffer_free(&out);
    report_free(&found);
    art_free(&art);
    return status;
}
