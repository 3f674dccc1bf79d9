#include "game/play.h"

#include "base/file.h"
#include "game/keeping.h"
#include "level/overwrite.h"

void time_write(int ticks, Buffer *out) {
    buffer_printf(out, "%d:%02d.%d", ticks / TICKS_A_SECOND / 60, ticks / TICKS_A_SECOND % 60,
                  ticks % TICKS_A_SECOND * 10 / TICKS_A_SECOND);
}

static void begin_run(Play *play) {
    run_free(&play->run);
    play->run = run_begin(play->stage.file.world);
    play->resumed = play->is_ended = false;
}

static void watch_sources(Play *play, const Stage *stage) {
    buffer_clear(&play->sources);
    buffer_printf(&play->sources, "%s\n%s", buffer_string(&stage->file.path),
                  buffer_string(&stage->themes.sources));
    play->sources_stamp = files_stamp(buffer_text(&play->sources));
}

static void adopt(Play *play, const Stage *stage, Buffer name) {
    play_free(play);
    play->name = name;
    play->stage = *stage;
    watch_sources(play, stage);
    begin_run(play);
}

bool play_open(Play *play, const Art *art, const Campaign *campaign, Home *home, Text name,
               Problems *problems) {
    Stage stage = {};
    Buffer own = {};
    buffer_add(&own, name);
    if (!catalogue_open(&stage, art, campaign, buffer_string(&own), problems)) {
        stage_free(&stage);
        buffer_free(&own);
        return false;
    }
    adopt(play, &stage, own);
    play->index = campaign_index(campaign, buffer_text(&own));
    play->campaign = play->index == NONE ? nullptr : campaign;
    if (!play_resume(play, home))
        begin_run(play);
    return true;
}

bool play_try(Play *play, const Art *art, const char *path, Text text, Problems *problems) {
    Stage stage;
    const bool ok = stage_load(&stage, art, path, text, problems);
    if (ok)
        adopt(play, &stage, (Buffer){});
    else
        stage_free(&stage);
    return ok;
}

void play_restart(Play *play, Home *home) {
    begin_run(play);
    play_forget(play, home);
}

bool play_beat_par(const Play *play) {
    return (int64_t)play->run.state->tick * 1000 <= (int64_t)play->stage.file.level->par * TICKS_A_SECOND;
}

bool play_endless(const Play *play, Endless *run) {
    if (!endless_named(buffer_text(&play->name), run))
        return false;
    *run = endless_after(*run, play->run.state);
    return true;
}

bool play_is_over(const Play *play) {
    Endless run;
    return play->run.state->won ||
           (play_endless(play, &run) && endless_is_over(run) && !play->run.state->capture_ticks);
}

bool play_next(const Play *play, Buffer *name) {
    Endless run;
    buffer_clear(name);
    if (play_endless(play, &run) && !endless_is_over(run))
        endless_name(run, name);
    else if (play->campaign && play->index + 1 < play->campaign->levels.count)
        buffer_add(name, buffer_text(&play->campaign->levels.items[play->index + 1].name));
    return name->length;
}

bool play_went_unseen(const Play *play) {
    return play->run.state->world->has_hunters && !play->run.state->sightings;
}

static void add_record(const Play *play, Home *home, int ticks) {
    const State *state = play->run.state;
    Record record = {.level = play->name,
                     .best = ticks,
                     .par = state->won && play_beat_par(play),
                     .unseen = state->won && play_went_unseen(play),
                     .hinted = state->hinted};
    ARRAY_EACH(const WorldThing, thing, state->world->things)
        if (state->won && thing_is(thing, IS_COLLECTED) && state_has_found(state, thing))
            buffer_printf(&record.stamps, " %s", thing->source->name.text);
    progress_add(&home->progress, &record);
    buffer_free(&record.stamps);
}

bool play_may_skip(const Play *play) {
    enum { CAPTURES = 3 };
    return play->run.state->captures >= CAPTURES && play->campaign;
}

/* The run is kept, for a player who comes back to it. */
void play_skip(Play *play, Home *home) {
    Buffer next = {};
    play_save(play, home);
    play->is_ended = true;
    add_record(play, home, SKIPPED_TIME);
    play_next(play, &next);
    home_save_progress(home, buffer_string(&next), false);
    buffer_free(&next);
}

static void record_end(Play *play, Home *home) {
    const State *state = play->run.state;
    const Text name = buffer_text(&play->name);
    Buffer next = {};
    Endless run;
    play->is_ended = true;
    if (play_endless(play, &run))
        home->progress.scores[run.grade] = int_max(home->progress.scores[run.grade], run.score);
    else if (maze_number(name) != NONE)
        home->progress.endless = int_max(home->progress.endless, maze_number(name));
    else
        add_record(play, home, state->tick);
    play_next(play, &next);
    home_save_progress(home, level_name_is_file(name) ? nullptr : buffer_string(&next),
                       level_name_is_endless(name));
    if (!home->write_failed)
        play_forget(play, home);
    buffer_free(&next);
}

void play_tick(Play *play, Home *home, Input input) {
    const State *state = play->run.state;
    const Checkpoint bell = state->checkpoint;
    if (play_is_over(play))
        return;
    run_tick(&play->run, input);
    if (play_is_over(play) && play_is_kept(play))
        record_end(play, home);
    else if (bell.thing != state->checkpoint.thing ||
             !holding_equal(&bell.holding, &state->checkpoint.holding))
        play_save(play, home);
}

/* The run goes into the new level as a save would. */
static void carry_into(Play *play, Home *home, const Stage *stage) {
    Buffer text = {};
    Problems none = {};
    Fit fit = FIT_EXACT;
    const bool was_won = play->run.state->won;
    save_write(text_of(""), &play->stage.file, &play->run, &text);
    stage_free(&play->stage);
    play->stage = *stage;
    begin_run(play);
    save_read(buffer_text(&text), &play->stage.file, &play->run, &fit, &none);
    play->run.state->won = was_won;
    if (fit == FIT_MOVED)
        play_tell_fit(home, fit);
    problems_free(&none);
    buffer_free(&text);
}

bool play_follow_files(Play *play, const Art *art, Home *home) {
    if (!level_name_is_file(buffer_text(&play->name)) ||
        files_stamp(buffer_text(&play->sources)) == play->sources_stamp)
        return false;
    Stage stage;
    Problems problems = {};
    const bool is_sound = stage_open(&stage, art, buffer_string(&play->stage.file.path), &problems);
    watch_sources(play, &stage);
    if (is_sound) {
        carry_into(play, home, &stage);
    } else {
        const Problem *problem = problems.list.items;
        while (problem->severity != SEVERITY_ERROR)
            problem++;
        home_tell(home, "Not reloaded. Line %d: %s.", problem->position.line, problem->message);
        stage_free(&stage);
    }
    problems_free(&problems);
    return is_sound;
}

/* A run in a campaign has all of it for its input. */
static bool may_record_to(const Play *play, const char *path, Problems *problems) {
    Buffer inputs = {};
    buffer_add(&inputs, buffer_text(&play->sources));
    if (play->campaign && file_exists(path))
        catalogue_list_sources(play->campaign, &inputs);
    const bool may = may_overwrite(path, OUTPUT_OTHER, buffer_text(&inputs), problems);
    buffer_free(&inputs);
    return may;
}

bool play_record(Play *play, const char *path, Problems *problems) {
    if (!run_check_script(&play->run))
        return problems_error(
            problems, "no-recording", WHOLE_FILE,
            "this run cannot be replayed from its start, as the level has changed or the run "
            "is over 24 hours long; start the level again to record it");
    Buffer text = {};
    buffer_printf(&text, "; A run of ");
    buffer_add_printable(&text, level_file_title(&play->stage.file));
    buffer_printf(&text, ".\nformat = %d\n", script_format(&play->run.script));
    script_write(&play->run.script, &text);
    const bool written =
        may_record_to(play, path, problems) && file_write(path, buffer_text(&text), problems);
    buffer_free(&text);
    return written;
}

void play_free(Play *play) {
    run_free(&play->run);
    stage_free(&play->stage);
    buffer_free(&play->name);
    buffer_free(&play->sources);
    *play = (Play){};
}
