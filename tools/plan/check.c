/* The commands that judge a level: check and map. */
#include <stdio.h>

#include "game/campaign.h"
#include "plan/commands.h"
#include "solve/review.h"
#include "ui/map.h"

typedef struct {
    LevelFile file;
    Problems problems;
    Review review;
} Report;

static void examine(Report *found, const char *path, const Art *art, ReviewStage until) {
    *found = (Report){.review = review_begin(nullptr)};
    show_progress_for(path, "Reading the level...");
    Buffer text = {};
    if (!art->bundle)
        level_file_open(&found->file, path, &found->problems);
    else if (bundle_read(art->bundle, path, &text, &found->problems))
        level_file_load(&found->file, path, buffer_text(&text), &found->problems);
    buffer_free(&text);
    if (found->file.world) {
        Themes themes = themes_load(art, found->file.level, path, &found->problems);
        themes_free(&themes);
    }
    show_progress_for(path, "Proving it...");
    if (!found->problems.errors) {
        found->review = review_begin(found->file.world);
        review_advance(&found->review, until, WHOLE_SLICE);
        problems_move(&found->problems, &found->review.problems);
    }
    show_progress_for(path, "");
}

static void report_free(Report *found) {
    review_free(&found->review);
    level_file_close(&found->file);
    problems_free(&found->problems);
}

static json_t *json_of_problems(const Problems *problems) {
    json_t *list = json_array();
    ARRAY_EACH(const Problem, problem, problems->list)
        json_array_append_new(list, json_pack("{ss ss si si so}", "severity",
                                              problem->severity == SEVERITY_ERROR ? "error" : "warning",
                                              "code", problem->code, "line", problem->position.line, "column",
                                              problem->position.column, "message",
                                              json_of_text(text_of(problem->message))));
    return list;
}

static json_t *json_or_null(bool is_given, int number) {
    return is_given ? json_integer(number) : json_null();
}

static json_t *json_of_stealth(const World *world, const Stealth *stealth) {
    if (!stealth->verdict)
        return json_null();
    const bool has_guard = stealth->guard != NONE, wins = stealth->verdict <= STEALTH_SEEN;
    return json_pack("{ss so ss? so so}", "verdict", STEALTH_NAMES[stealth->verdict], "ticks",
                     json_or_null(wins, stealth->run.ticks), "guard",
                     has_guard ? world->npcs.items[stealth->guard].source->name.text : nullptr, "x",
                     json_or_null(has_guard, stealth->place.x), "y",
                     json_or_null(has_guard, stealth->place.y));
}

static void print_as_json(const char *path, const Report *found, bool ok) {
    static const World NOTHING = {};
    const World *world = found->file.world ? found->file.world : &NOTHING;
    json_t *rooms = json_array(), *doors = json_array();
    ARRAY_EACH(const WorldRoom, room, world->rooms)
        json_array_append_new(rooms, json_pack("{ss si si si si sb}", "id", room->name.text, "x",
                                               room->area.x, "y", room->area.y, "width", room->area.width,
                                               "height", room->area.height, "added", room->added));
    ARRAY_EACH(const WorldDoor, door, world->doors)
        json_array_append_new(
            doors, json_pack("{s[ss] si si ss}", "rooms", world->rooms.items[door->rooms[0]].name.text,
                             world->rooms.items[door->rooms[1]].name.text, "x", door->cell.x, "y",
                             door->cell.y, "side", SIDE_NAMES[door->side]));
    print_json(json_pack("{so ss? ss? sb si si si so so so so so}", "file", json_of_text(text_of(path)),
                         "format", found->file.format, "understood", found->file.understood.bytes, "ok", ok,
                         "width", world->width, "height", world->height, "floor_cells", world->floor_cells,
                         "steps", json_or_null(found->review.proof.steps != NONE, found->review.proof.steps),
                         "stealth", json_of_stealth(world, &found->review.stealth), "problems",
                         json_of_problems(&found->problems), "rooms", rooms, "doors", doors));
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
    Buffer line = {};
    buffer_printf(&line, "%s: %s", path, ok ? "ok" : "failed");
    if (found->file.understood.length)
        buffer_printf(&line, ", %s", found->file.understood.bytes);
    else if (ok)
        buffer_printf(&line, ", %dx%d cells, %d room%s", world->width, world->height,
                      world->level->rooms.count, world->level->rooms.count == 1 ? "" : "s");
    if (ok && found->review.proof.steps != NONE)
        buffer_printf(&line, ", %d steps to the exit", found->review.proof.steps);
    if (found->review.stealth.verdict) {
        buffer_printf(&line, ", ");
        stealth_describe(world, &found->review.stealth, &line);
    }
    print_line(buffer_text(&line));
    buffer_free(&line);
}

static void print_advice(const char *path, const Review *review) {
    Buffer line = {};
    ARRAY_EACH(const Problem, advice, review->advice.list) {
        buffer_printf(&line, "%s:%d: advice: %s [%s]", path, advice->position.line, advice->message,
                      advice->code);
        print_line(buffer_text(&line));
        buffer_clear(&line);
    }
    if (review->careful.verdict) {
        buffer_printf(&line, "%s: the tightest moment has ", path);
        stealth_describe_margin(review->world, &review->careful, &line);

        print_line(buffer_text(&line));
    }
    buffer_free(&line);
}

static bool tell_of(const Arguments *arguments, const char *name, Report *found) {
    const bool ok = !found->problems.errors && !(found->problems.warnings && option(arguments, "--strict"));
    const bool as_json = option(arguments, "--json");
    if (as_json)
        print_as_json(name, found, ok);
    report(name, &found->problems);
    if (!as_json && found->file.world && option(arguments, "--verbose"))
        print_tables(found->file.world);
    if (!as_json) {
        print_advice(name, &found->review);
        print_summary(name, found, ok);
    }
    report_free(found);
    return ok;
}

/* `archive` is the file that the level is in, or nullptr. */
static bool check_level(const Arguments *arguments, const Art *art, const char *archive, const char *path) {
    Report found;
    Buffer name = {};
    buffer_printf(&name, "%s%s%s", archive ? archive : "", archive ? "/" : "", path);
    examine(&found, path, art, option(arguments, "--verbose") ? REVIEW_DONE : REVIEW_DANGER);
    const bool ok = tell_of(arguments, name.bytes, &found);
    buffer_free(&name);
    return ok;
}

/* A manifest has a report of its own only if it fails. */
static bool check_campaign(const Arguments *arguments, const Art *art, const char *path) {
    Report found = {.review = review_begin(nullptr)};
    Campaign *campaign = campaign_open(art, path, &found.problems);
    const bool is_sound = !found.problems.errors;
    bool ok =
        is_sound ||
        tell_of(arguments,
                campaign->art.bundle || !campaign->manifest.length ? path : campaign->manifest.bytes, &found);
    for (int i = 0; is_sound && i < campaign->levels.count; i++)
        ok &= check_level(arguments, &campaign->art, campaign->art.bundle ? path : nullptr,
                          campaign->levels.items[i].path.bytes);
    campaign_free(campaign);
    return ok;
}

Status run_check(const Arguments *arguments) {
    Art art = art_load();
    bool ok = true;
    for (int i = 0; i < arguments->file_count; i++) {
        const char *path = arguments->files[i];
        ok &= campaign_is_at(path) ? check_campaign(arguments, &art, path)
                                   : check_level(arguments, &art, nullptr, path);
    }
    art_free(&art);
    return ok ? STATUS_OK : STATUS_FAILED;
}

static void draw_picture(const Report *found, const Art *art, Buffer *out) {
    const World *world = found->file.world;
    const Font font = font_measure(art);
    State *state = state_create(world);
    Route *patrols = map_trace_patrols(world);
    map_write_png((Map){state, .layers = MAP_DESIGN, .proof = &found->review.proof, &found->problems, patrols,
                        .danger = found->review.danger.longest},
                  &font, level_file_title(&found->file), out);
    map_free_patrols(patrols);
    state_free(state);
}

/* A level with problems is drawn with them, as long as it has a shape. */
Status run_map(const Arguments *arguments) {
    const char *path = arguments->files[0], *output = option(arguments, "-o");
    Art art = art_load();
    Report found;
    examine(&found, path, &art, option(arguments, "--danger") ? REVIEW_MARGIN : REVIEW_STEALTH);
    Buffer out = {};
    if (option(arguments, "--danger") && !(output && text_ends(text_of(output), ".png"))) {
        report_free(&found);
        art_free(&art);
        return usage_error(arguments, "--danger draws a picture; add -o F.png");
    }
    const bool has_shape = found.file.world && found.file.world->floor_cells;
    if (has_shape && output && text_ends(text_of(output), ".png"))
        draw_picture(&found, &art, &out);
    else if (has_shape)
        map_write_text(found.file.world, &found.review.proof, &out);
    report(path, &found.problems);
    const Status status = has_shape
                              ? write_level_output(arguments, &found.file, buffer_text(&out), OUTPUT_OTHER)
                              : STATUS_FAILED;
    buffer_free(&out);
    report_free(&found);
    art_free(&art);
    return status;
}
