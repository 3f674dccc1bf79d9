#include "game/play.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/file.h"
#include "generate/generate.h"
#include "sim/describe.h"
#include "solve/prove.h"

static const char CAMPAIGN[] = "campaign:", ENDLESS[] = "endless:", FILE_PREFIX[] = "file:";

void time_write(int ticks, Buffer *out) {
    buffer_printf(out, "%d:%02d.%d", ticks / TICKS_A_SECOND / 60, ticks / TICKS_A_SECOND % 60,
                  ticks % TICKS_A_SECOND * 10 / TICKS_A_SECOND);
}

void level_name_of_campaign(int index, Buffer *out) {
    buffer_set(out, text_of(CAMPAIGN));
    buffer_add(out, path_stem(CAMPAIGN_FILES[index].name));
}

void level_name_of_endless(int number, Buffer *out) {
    buffer_clear(out);
    buffer_printf(out, "%s%d", ENDLESS, number);
}

void level_name_of_file(const char *path, Buffer *out) {
    char *whole = realpath(path, NULL);
    buffer_clear(out);
    buffer_printf(out, "%s%s", FILE_PREFIX, whole ? whole : path);
    free(whole);
}

int campaign_index(Text name) {
    for (int i = 0; text_starts(name, CAMPAIGN) && CAMPAIGN_FILES[i].name; i++)
        if (text_equal(text_from(name, (int)strlen(CAMPAIGN)), path_stem(CAMPAIGN_FILES[i].name)))
            return i;
    return NONE;
}

int campaign_reached(const Progress *progress) {
    int reached = 0;
    ARRAY_EACH(const Record, record, progress->records)
        reached = int_max(reached, campaign_index(buffer_text(&record->level)) + 1);
    return reached;
}

void campaign_title(int index, Buffer *out) {
    IniLine line;
    for (IniReader ini = ini_begin(CAMPAIGN_FILES[index].contents); ini_next(&ini, &line);)
        if (line.kind == INI_ENTRY && text_is(line.key, "title")) {
            buffer_add(out, line.prose);
            return;
        }
}

/* Mazes and adventures by turns, each a little harder than the last. */
static GenerateOptions endless_options(int number) {
    GenerateOptions options = GENERATE_DEFAULTS;
    options.seed = number;
    options.loops = 15;
    options.difficulty = int_min(DIFFICULTY_LIMIT, 1 + number / 3);
    options.rooms = number % 2 ? 1 : int_min(12, 2 + number / 2);
    options.size =
        options.rooms > 1 ? (Cell){15, 12} : (Cell){int_min(40, 9 + number), int_min(32, 7 + number)};
    return options;
}

static bool open_stage(Stage *stage, const Art *art, const char *name, Problems *problems) {
    const Text text = text_of(name);
    const int index = campaign_index(text);
    int number;
    if (index != NONE)
        return stage_load(stage, art, CAMPAIGN_FILES[index].name, CAMPAIGN_FILES[index].contents, problems);
    if (text_starts(text, FILE_PREFIX))
        return stage_open(stage, art, name + strlen(FILE_PREFIX), problems);
    if (!text_starts(text, ENDLESS) || !text_to_int(text_from(text, (int)strlen(ENDLESS)), &number) ||
        number < 1)
        return problems_error(problems, "unknown-level", WHOLE_FILE, "this version has no level '%.*s'",
                              TEXT_ARGS(text));
    Buffer source = {0};
    const bool ok = generate_level(endless_options(number), &source, problems) &&
                    stage_load(stage, art, "endless", buffer_text(&source), problems);
    buffer_free(&source);
    return ok;
}

static Name save_name(const Play *play) {
    Name name;
    snprintf(name.text, sizeof name.text, "run-%016" PRIx64 ".save",
             hash_bytes(play->name.bytes, play->name.length));
    return name;
}

static uint64_t fingerprint(const Play *play) {
    return hash_bytes(play->stage.file.source.bytes, play->stage.file.source.length);
}

static void begin_run(Play *play) {
    run_free(&play->run);
    play->run = run_begin(play->stage.file.world);
    play->resumed = play->moved = false;
}

static void resume(Play *play, Home *home) {
    Buffer text = {0};
    Problems problems = {0};
    Script script = {0};
    uint64_t saved;
    if (!home_read(home, save_name(play).text, &text)) {
        buffer_free(&text);
        return;
    }
    const bool sound = save_read(buffer_text(&text), &saved, &script, &problems);
    if (sound && saved != fingerprint(play)) {
        home_tell(
            home,
            "This level has changed since it was saved, so it starts again. Your other progress is kept.");
        home_remove(home, save_name(play).text);
    } else if (sound && run_replay_script(&play->run, &script, &problems))
        play->resumed = true;
    else {
        home_reject(home, save_name(play).text, &problems);
        begin_run(play);
    }
    script_free(&script);
    problems_free(&problems);
    buffer_free(&text);
}

static void stamp_files(Play *play) {
    play->level_stamp = file_stamp(buffer_string(&play->stage.file.path));
    play->art_stamp = themes_stamp(&play->stage.themes);
}

static void adopt(Play *play, const Stage *stage, Buffer name) {
    play_free(play);
    play->name = name;
    play->stage = *stage;
    stamp_files(play);
    begin_run(play);
}

bool play_open(Play *play, const Art *art, Home *home, Text name, Problems *problems) {
    Stage stage = {0};
    Buffer own = {0};
    buffer_add(&own, name);
    if (!open_stage(&stage, art, buffer_string(&own), problems)) {
        stage_free(&stage);
        buffer_free(&own);
        return false;
    }
    adopt(play, &stage, own);
    resume(play, home);
    return true;
}

bool play_try(Play *play, const Art *art, const char *path, Text text, Problems *problems) {
    Stage stage;
    const bool ok = stage_load(&stage, art, path, text, problems);
    if (ok)
        adopt(play, &stage, (Buffer){0});
    else
        stage_free(&stage);
    return ok;
}

void play_restart(Play *play, Home *home) {
    begin_run(play);
    if (play->name.length)
        home_remove(home, save_name(play).text);
}

/* A name with a line break could not be read back. */
static bool is_kept(const Play *play) {
    return play->name.length && !play->moved && !strpbrk(play->name.bytes, "\r\n");
}

void play_save(const Play *play, Home *home) {
    if (!is_kept(play) || play->run.state->won || !play->run.script.ticks ||
        play->run.script.ticks > SCRIPT_TICK_LIMIT)
        return;
    Buffer text = {0};
    save_write(buffer_text(&play->name), fingerprint(play), &play->run.script, &text);
    if (home_write(home, save_name(play).text, buffer_text(&text)) &&
        !text_equal(buffer_text(&home->progress.last), buffer_text(&play->name))) {
        buffer_set(&home->progress.last, buffer_text(&play->name));
        home_save_progress(home);
    }
    buffer_free(&text);
}

bool play_beat_par(const Play *play) {
    return (int64_t)play->run.state->tick * 1000 <= (int64_t)play->stage.file.level->par * TICKS_A_SECOND;
}

bool play_next(const Play *play, const Home *home, Buffer *name) {
    const int index = campaign_index(buffer_text(&play->name));
    buffer_clear(name);
    if (text_starts(buffer_text(&play->name), ENDLESS))
        level_name_of_endless(home->progress.endless + 1, name);
    else if (index != NONE && index + 1 < campaign_length())
        level_name_of_campaign(index + 1, name);
    return name->length;
}

static void record_win(const Play *play, Home *home) {
    const State *state = play->run.state;
    int number;
    if (text_starts(buffer_text(&play->name), ENDLESS) &&
        text_to_int(text_from(buffer_text(&play->name), (int)strlen(ENDLESS)), &number))
        home->progress.endless = int_max(home->progress.endless, number);
    else
        progress_add_win(&home->progress, buffer_text(&play->name), state->tick, play_beat_par(play),
                         !state->sightings);
    play_next(play, home, &home->progress.last);
    home_save_progress(home);
    home_remove(home, save_name(play).text);
}

void play_tick(Play *play, Home *home, Input input) {
    const State *state = play->run.state;
    run_tick(&play->run, input);
    for (int i = 0; i < state->event_count; i++) {
        if (state->events[i].kind == EVENT_CHECKPOINT)
            play_save(play, home);
        if (state->events[i].kind == EVENT_WON && is_kept(play))
            record_win(play, home);
    }
}

static void carry_holding(const State *old, State *state) {
    ARRAY_EACH(const WorldThing, was, old->world->things) {
        if (!state_has_taken(old, was) && !(was->kind == THING_LEVER && old->holding.levers >> was->bit & 1))
            continue;
        ARRAY_EACH(const WorldThing, thing, state->world->things) {
            if (thing->kind != was->kind || !name_is(&thing->source->name, was->source->name.text))
                continue;
            if (thing->kind == THING_LEVER)
                state->holding.levers |= (uint64_t)1 << thing->bit;
            else
                items_add(&state->holding.items, thing->bit);
        }
    }
}

/* The place is kept within its room, which the layout may have moved. */
static void carry_player(const State *old, State *state) {
    const WorldRoom *was = world_room_at(old->world, state_cell(old));
    Point position = old->player.body.position;
    ARRAY_EACH(const WorldRoom, room, state->world->rooms)
        if (name_is(&room->name, was->name.text))
            position = point_add(position, (Point){(room->area.x - was->area.x) * FIXED_ONE,
                                                   (room->area.y - was->area.y) * FIXED_ONE});
    carry_holding(old, state);
    if (position.x >= 0 && position.y >= 0 && world_is_passable(state->world, point_cell(position)))
        state_place_player(state, position, old->player.body.heading);
}

static void reload_art(Play *play, const Art *art, Problems *problems) {
    Stage *stage = &play->stage;
    Themes themes = themes_load(art, stage->file.level, buffer_string(&stage->file.path), problems);
    if (problems->errors) {
        themes_free(&themes);
        return;
    }
    scenery_free(stage->scenery);
    themes_free(&stage->themes);
    stage->themes = themes;
    stage->scenery = scenery_create(stage->file.world, art, &stage->themes);
}

static void reload_level(Play *play, const Art *art, Problems *problems) {
    Stage stage;
    if (!stage_open(&stage, art, buffer_string(&play->stage.file.path), problems) ||
        text_equal(buffer_text(&stage.file.source), buffer_text(&play->stage.file.source))) {
        stage_free(&stage);
        return;
    }
    State *state = state_create(stage.file.world);
    carry_player(play->run.state, state);
    const Buffer name = play->name;
    play->name = (Buffer){0};
    adopt(play, &stage, name);
    state_assign(play->run.state, state);
    state_free(state);
    play->moved = true;
}

bool play_follow_files(Play *play, const Art *art, Home *home) {
    if (!text_starts(buffer_text(&play->name), FILE_PREFIX))
        return false;
    const bool level_changed = file_stamp(buffer_string(&play->stage.file.path)) != play->level_stamp,
               art_changed = themes_stamp(&play->stage.themes) != play->art_stamp;
    if (!level_changed && !art_changed)
        return false;
    Problems problems = {0};
    stamp_files(play);
    if (art_changed)
        reload_art(play, art, &problems);
    if (level_changed)
        reload_level(play, art, &problems);
    ARRAY_EACH(const Problem, problem, problems.list)
        if (problem->severity == SEVERITY_ERROR) {
            home_tell(home, "Not reloaded. Line %d: %s.", problem->position.line, problem->message);
            break;
        }
    const bool ok = !problems.errors;
    problems_free(&problems);
    return ok;
}

void play_hint(const Play *play, Route *route, Buffer *out) {
    static const char *const WAYS[SIDE_COUNT] = {"straight on", "to your right", "behind you",
                                                 "to your left"};
    const State *state = play->run.state;
    const World *world = state->world;
    Standpoint at = {state_cell(state), state->holding};
    route->count = 0;
    if (state->player.glide == GLIDE_LEAP)
        return;
    if (!solve_from(world, at, route) || !route->count) {
        buffer_printf(out, "There is no way out from here. Restart the level.");
        return;
    }
    int cells = 0, count = 0, run = 1;
    while (count < route->count && memcmp(&at.holding, &state->holding, sizeof at.holding) == 0)
        cells += standpoint_move(world, &at, route->items[count++]);
    route->count = count;
    while (run < count && route->items[run] == route->items[0])
        run++;
    int target = NONE;
    WORLD_EACH_THING(thing, world, at.cell)
        if (route->items[count - 1] == MOVE_PULL ? thing->kind == THING_LEVER
                                                 : thing->kind == THING_KEY || thing->kind == THING_SEAL)
            target = (int)(thing - world->things.items);
    buffer_printf(out, cells ? "Make for " : "Pull ");
    if (target == NONE)
        buffer_printf(out, "the exit");
    else
        describe_thing(state, target, out);
    if (cells)
        buffer_printf(out, ", %d m away. First go %d m %s, %s", 2 * cells, 2 * run,
                      SIDE_NAMES[route->items[0]],
                      WAYS[side_turn((Side)route->items[0], -(int)angle_side(state->player.body.heading))]);
    buffer_byte(out, '.');
}

void play_write_script(const Play *play, Buffer *out) {
    buffer_printf(out, "; A run of ");
    buffer_add_printable(out, level_file_title(&play->stage.file));
    buffer_printf(out, ".%s\nformat = %d\n",
                  play->moved ? " The level was reloaded on the way, so it will not replay." : "",
                  SCRIPT_FORMAT);
    script_write(&play->run.script, out);
}

void play_free(Play *play) {
    run_free(&play->run);
    stage_free(&play->stage);
    buffer_free(&play->name);
    *play = (Play){0};
}
