/* trbl: the game, and the commands that look into it. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/file.h"
#include "cli/levels.h"
#include "game/game.h"
#include "render/timing.h"
#include "sim/describe.h"

static Status run_game(const Arguments *arguments, Game *game) {
    Problems problems = {0};
    Window *window = option(arguments, "--text") ? NULL : window_open("TRBL", (Cell){960, 600}, &problems);
    if (problems.errors)
        return report("trbl", &problems);
    if (window) {
        game_run(game, window);
        window_close(window);
    } else
        game_run_in_text(game);
    game_leave_level(game);
    fputs(buffer_string(&game->home.news), stderr);
    return game->home.news.length ? STATUS_FAILED : STATUS_OK;
}

static Status open_level(Game *game, const char *path) {
    Buffer name = {0};
    Problems problems = {0};
    level_name_of_file(path, &name);
    show_progress_for(path, "Reading the level...");
    if (game->record_path && file_is_same(path, game->record_path))
        problems_error(&problems, "file", WHOLE_FILE,
                       "the recording would replace the level; give --record another name");
    else if (play_open(&game->play, game->art, &game->home, buffer_text(&name), &problems))
        game_enter_level(game);
    show_progress_for(path, "");
    buffer_free(&name);
    return report(path, &problems);
}

static Status run_play(const Arguments *arguments) {
    Art art = art_load();
    Buffer folder = {0};
    Game *game = game_create(&art, platform_user_folder(&folder) ? folder.bytes : NULL, platform_threads());
    game->record_path = option(arguments, "--record");
    if (!folder.length)
        home_tell(&game->home, "Your own folder cannot be written to, so nothing will be saved. Set "
                               "XDG_DATA_HOME to one that can.");
    Status status = STATUS_OK;
    if (arguments->file_count)
        status = open_level(game, arguments->files[0]);
    else
        game_show_title(game);
    if (status == STATUS_OK)
        status = run_game(arguments, game);
    game_free(game);
    buffer_free(&folder);
    art_free(&art);
    return status;
}

static json_t *json_of_body(const State *state, const Body *body) {
    return json_pack("{sf sf sf ss}", "x", fixed_to_double(body->position.x), "y",
                     fixed_to_double(body->position.y), "heading", angle_degrees(body->heading), "room",
                     world_room_at(state->world, point_cell(body->position))->name.text);
}

static void print_state(const State *state, bool as_json) {
    const World *world = state->world;
    const Body *body = &state->player.body;
    if (!as_json) {
        printf("tick %d: at %.3f,%.3f facing %.0f in %s; seen %d, caught %d%s\n", state->tick,
               fixed_to_double(body->position.x), fixed_to_double(body->position.y),
               angle_degrees(body->heading), world_room_at(world, state_cell(state))->name.text,
               state->sightings, state->captures, state->won ? "; won" : "");
        return;
    }
    json_t *held = json_array(), *levers = json_array(), *npcs = json_array();
    ARRAY_EACH(const WorldThing, thing, world->things)
        if (state_has_taken(state, thing) ||
            (thing->kind == THING_LEVER && state->holding.levers >> thing->bit & 1))
            json_array_append_new(thing->kind == THING_LEVER ? levers : held,
                                  json_string(thing->source->name.text));
    for (int i = 0; i < world->npcs.count; i++) {
        json_t *npc = json_pack("{ss ss}", "id", world->npcs.items[i].source->name.text, "state",
                                MODE_NAMES[state->actors[i].mode]);
        json_object_update_new(npc, json_of_body(state, &state->actors[i].body));
        json_array_append_new(npcs, npc);
    }
    print_json(json_pack("{si so sb so so si si so so}", "tick", state->tick, "hash",
                         json_sprintf("%016" PRIx64, state_hash(state)), "won", state->won, "held", held,
                         "levers", levers, "sightings", state->sightings, "captures", state->captures,
                         "player", json_of_body(state, body), "npcs", npcs));
}

static Status read_script(const char *path, Script *script) {
    Buffer text = {0};
    Problems problems = {0};
    *script = (Script){0};
    if (file_read(path, &text, &problems))
        script_read(buffer_text(&text), 1, script, &problems);
    buffer_free(&text);
    return report(path, &problems);
}

static Status replay(const Arguments *arguments, const LevelFile *file) {
    const bool as_json = option(arguments, "--json");
    int every = 0;
    Script script;
    if (!option_int(arguments, "--every", 1, INT32_MAX, &every))
        return STATUS_USAGE;
    if (read_script(arguments->files[1], &script) != STATUS_OK) {
        script_free(&script);
        return STATUS_FAILED;
    }
    State *state = state_create(file->world);
    Ticker ticker = ticker_create(file->world);
    Problems problems = {0};
    for (Playhead head = {0}; script_play(&script, &head, state, &ticker, &problems);)
        if (every && state->tick % every == 0 && state->tick < script.ticks && !state->won)
            print_state(state, as_json);
    print_state(state, as_json);
    ticker_free(&ticker);
    state_free(state);
    script_free(&script);
    return report(arguments->files[1], &problems);
}

static Status run_replay(const Arguments *arguments) {
    return with_level(arguments, replay);
}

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

static Status run_describe(const Arguments *arguments) {
    return with_level(arguments, describe);
}

static Status read_size(const Arguments *arguments, Cell *size) {
    Problems problems = {0};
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
    Script script = {0};
    Problems problems = {0};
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
    int pixel_size;
    if (screen == NONE && !option(arguments, "--hud")) {
        const Frame frame = renderer_resize(game->renderer, size.x, size.y);
        renderer_draw(game->renderer, game->play.stage.scenery, state, view_of_player(state, 1, false));
        return frame;
    }
    ARRAY_EACH(const Thing, thing, game->play.stage.file.level->things)
        if (!game->letter.length)
            buffer_add(&game->letter, buffer_text(&thing->text));
    game->blend = 1;
    /* A first drawing tells the game its size, which a map is fitted to. */
    game_draw(game, size, &pixel_size);
    game_show(game, screen == NONE ? SCREEN_PLAY : (Screen)screen);
    return game_draw(game, size, &pixel_size);
}

static Status run_shot(const Arguments *arguments) {
    const char *name = option(arguments, "--screen");
    const int screen = name ? text_choice(text_of(name), SCREEN_NAMES, SCREEN_COUNT) : NONE;
    Cell size = {640, 400};
    if (name && screen == NONE)
        return usage_error(arguments, "--screen should be play, title, levels, intro, letter, pause, "
                                      "options, keys, help, outro, ending, map or layout");
    if (!name && !arguments->file_count)
        return usage_error(arguments, "give a LEVEL, or a --screen");
    Status status = read_size(arguments, &size);
    if (status != STATUS_OK)
        return status;
    Art art = art_load();
    Game *game = game_create(&art, NULL, platform_threads());
    Buffer png = {0};
    status = stage_shot(arguments, game);
    if (status == STATUS_OK) {
        const Frame frame = draw_shot(arguments, game, screen, size);
        pixels_to_png(frame.pixels, frame.width, frame.height, frame.stride, &png);
        status = write_output(arguments, buffer_text(&png));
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

static Status run_bench(const Arguments *arguments) {
    return with_stage(arguments, bench);
}

static const Command COMMANDS[] = {
    {"", "[LEVEL] [--text] [--record FILE]", 0, 1,
     "Plays a level or any maze; with none, The Night Post. --text plays in the terminal; --record writes a "
     "script of the run.",
     "trbl first.trbl", run_play},
    {"replay", "LEVEL SCRIPT [--every N] [--json]", 2, 2,
     "Runs a script, and prints the last state and one every N ticks.",
     "trbl replay first.trbl first.script --json", run_replay},
    {"shot",
     "[LEVEL] [--at X,Y] [--facing SIDE|DEGREES] [--size WxH] [--script FILE] [--hud] [--screen NAME] -o "
     "F.png",
     0, 1, "Saves the view, or a screen such as title, map or options.",
     "trbl shot first.trbl --facing east --hud -o view.png", run_shot},
    {"describe", "LEVEL [--at X,Y] [--facing SIDE] [--json]", 1, 1, "Says what lies ahead.",
     "trbl describe first.trbl --facing east", run_describe},
    {"bench", "LEVEL [--size WxH] [--threads N] [--json]", 1, 1, "Times whole frames from 64 seeded poses.",
     "trbl bench first.trbl --size 1920x1080", run_bench},
};

int main(int argc, char **argv) {
    static const Program PROGRAM = {"trbl", "a first-person maze game", COMMANDS, COUNT_OF(COMMANDS)};
    return (int)program_run(&PROGRAM, argc, argv);
}
