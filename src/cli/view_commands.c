/* The commands that look from one place: describe, shot and bench. */
#include <math.h>
#include <stdio.h>

#include "cli/game_commands.h"
#include "cli/timing.h"
#include "sim/describe.h"

static Status place_player(const Arguments *arguments, State *state) {
    const char *facing = option(arguments, "--facing");
    Body body = state->player.body;
    Cell cell = state_cell(state);
    int degrees;
    const Status status =
        option(arguments, "--at") ? option_cell(arguments, "--at", state->world, true, &cell) : STATUS_OK;
    if (status != STATUS_OK)
        return status;
    if (option(arguments, "--at"))
        body.position = cell_centre(cell);
    if (facing && side_named(text_of(facing)) != NO_SIDE)
        body.heading = side_angle(side_named(text_of(facing)));
    else if (facing && text_to_thousandths(text_of(facing), &degrees))
        body.heading = (Angle)((int64_t)degrees * ANGLE_TURN / 360000);
    else if (facing)
        return usage_error(arguments, "--facing should be north, east, south, west, or degrees");
    state->player.body = body_at(body.position, body.heading);
    return STATUS_OK;
}

static Status describe(const Arguments *arguments, const LevelFile *file) {
    State *state = state_create(file->world);
    const Status status = place_player(arguments, state);
    Description view = describe_view(state);
    json_t *left = json_array(), *right = json_array();
    ARRAY_EACH(const int, distance, view.left)
        json_array_append_new(left, json_integer(*distance));
    ARRAY_EACH(const int, distance, view.right)
        json_array_append_new(right, json_integer(*distance));
    json_t *all = json_pack("{so si so so}", "text", json_of_text(buffer_text(&view.text)), "ahead",
                            view.ahead, "left", left, "right", right);
    if (status == STATUS_OK && option(arguments, "--json"))
        print_json(json_incref(all));
    else if (status == STATUS_OK)
        print_line(buffer_text(&view.text));
    json_decref(all);
    description_free(&view);
    state_free(state);
    return status;
}

Status run_describe(const Arguments *arguments) {
    return with_level(arguments, describe);
}

static Status read_size(const Arguments *arguments, Cell *size) {
    Problems problems = {};
    if (!option_pair(arguments, "--size", 'x', size))
        return STATUS_USAGE;
    if (size->x < 1 || size->y < 1)
        return usage_error(arguments, "--size should be a width and a height, such as 320x200");
    if (size->x > FRAME_SIDE_LIMIT || size->y > FRAME_SIDE_LIMIT)
        problems_error(&problems, "too-large", WHOLE_FILE, "a frame is at most %dx%d pixels",
                       FRAME_SIDE_LIMIT, FRAME_SIDE_LIMIT);
    return report("--size", &problems);
}

static Status stage_shot(const Arguments *arguments, Game *game) {
    const char *path = option(arguments, "--script");
    Script script = {};
    Problems problems = {};
    if (!arguments->file_count)
        game_show_title(game);
    Status status = arguments->file_count ? open_level(game, arguments->files[0]) : STATUS_OK;
    if (status == STATUS_OK && path)
        status = read_script(path, &script);
    if (status == STATUS_OK && path && !run_replay_script(&game->play.run, &script, &problems))
        status = report(path, &problems);
    if (status == STATUS_OK)
        status = place_player(arguments, game->play.run.state);
    if (status == STATUS_OK)
        run_look(&game->play.run);
    script_free(&script);
    return status;
}

static Frame draw_shot(const Arguments *arguments, Game *game, int screen, Cell size) {
    const State *state = game->play.run.state;
    if (screen == NONE && !option(arguments, "--hud")) {
        const Frame frame = renderer_resize(game->renderer, size.x, size.y);
        renderer_draw(game->renderer, game->play.stage.scenery, state, view_of_player(state, 1, false));
        return frame;
    }
    /* For --screen letter: the level's first. */
    ARRAY_EACH(const Thing, thing, game->play.stage.file.level->things)
        if (!game->letter.length)
            buffer_add(&game->letter, buffer_text(&thing->text));
    game->blend = 1;
    game_resize(game, size);
    game_show(game, screen == NONE ? SCREEN_PLAY : (Screen)screen);
    return game_draw(game);
}

Status run_shot(const Arguments *arguments) {
    const char *name = option(arguments, "--screen");
    const int screen = name ? text_choice(text_of(name), SCREEN_NAMES, SCREEN_COUNT) : NONE;
    Cell size = {640, 400};
    if (name && screen == NONE)
        return usage_error(arguments,
                           "--screen should be play, title, levels, intro, letter, pause, "
                           "options, keys, help, outro, ending, album, open, endless, map or layout");
    if (!name && !arguments->file_count)
        return usage_error(arguments, "give a LEVEL, or a --screen");
    Status status = read_size(arguments, &size);
    if (status != STATUS_OK)
        return status;
    Art art = art_load();
    Game *game = game_create(&art, nullptr, platform_threads());
    Buffer png = {};
    status = stage_shot(arguments, game);
    if (status == STATUS_OK) {
        const Frame frame = draw_shot(arguments, game, screen, size);
        pixels_to_png(frame.pixels, frame.width, frame.height, frame.stride, &png);
        status =
            write_output(arguments, (Output){buffer_text(&png), .sources = buffer_text(&game->play.sources)});
    }
    buffer_free(&png);
    game_free(game);
    art_free(&art);
    return status;
}

static Status bench(const Arguments *arguments, const Stage *stage) {
    Cell size = {1920, 1080};
    int threads = 1;
    const Status status =
        option_int(arguments, "--threads", 1, 64, &threads) ? read_size(arguments, &size) : STATUS_USAGE;
    if (status != STATUS_OK)
        return status;
    State *state = state_create(stage->file.world);
    const double frame = timing_frames(stage->scenery, state, size, (RenderOptions){.threads = threads}),
                 scalar =
                     timing_frames(stage->scenery, state, size, (RenderOptions){threads, .portable = true}),
                 clear = timing_memset(size);
    if (option(arguments, "--json"))
        print_json(json_pack("{si si si sf sf sf}", "width", size.x, "height", size.y, "threads", threads,
                             "frame_ms", frame, "scalar_ms", scalar, "memset_ms", clear));
    else
        printf("%dx%d: %.4f ms a frame, %.1f times memset; %.4f ms without vectors\n", size.x, size.y, frame,
               frame / fmax(clear, 1e-9), scalar);
    state_free(state);
    return STATUS_OK;
}

Status run_bench(const Arguments *arguments) {
    return with_stage(arguments, bench);
}
