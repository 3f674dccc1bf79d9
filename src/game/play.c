#include "game/play.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/file.h"

void time_write(int ticks, Buffer *out) {
    buffer_printf(out, "%d:%02d.%d", ticks / TICKS_A_SECOND / 60, ticks / TICKS_A_SECOND % 60,
                  ticks % TICKS_A_SECOND * 10 / TICKS_A_SECOND);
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
    if (!catalogue_open(&stage, art, buffer_string(&own), problems)) {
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
    /* Continue is for the game's own levels. A file resumes when it is opened again. */
    if (home_write(home, save_name(play).text, buffer_text(&text)) &&
        !level_name_is_file(buffer_text(&play->name)) &&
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
    if (endless_number(buffer_text(&play->name)) != NONE)
        level_name_of_endless(home->progress.endless + 1, name);
    else if (index != NONE && index + 1 < campaign_length())
        level_name_of_campaign(index + 1, name);
    return name->length;
}

static void record_win(const Play *play, Home *home) {
    const State *state = play->run.state;
    const int number = endless_number(buffer_text(&play->name));
    if (number != NONE)
        home->progress.endless = int_max(home->progress.endless, number);
    else
        progress_add_win(&home->progress, buffer_text(&play->name), state->tick, play_beat_par(play),
                         !state->sightings);
    if (!level_name_is_file(buffer_text(&play->name)))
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
    /* The old world must last until the player is carried out of it. */
    Play old = *play;
    *play = (Play){0};
    adopt(play, &stage, old.name);
    old.name = (Buffer){0};
    state_carry_player(old.run.state, play->run.state);
    play->moved = true;
    play_free(&old);
}

bool play_follow_files(Play *play, const Art *art, Home *home) {
    if (!level_name_is_file(buffer_text(&play->name)))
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
