#include "game/keeping.h"

#include <inttypes.h>
#include <stdio.h>

static const char OTHER[] = "other";

static Name save_name(const Play *play) {
    Name name;
    snprintf(name.text, sizeof name.text, "run-%016" PRIx64 ".save",
             hash_bytes(play->name.bytes, play->name.length));
    return name;
}

bool play_is_kept(const Play *play) {
    return play->name.length && !strpbrk(play->name.bytes, "\r\n");
}

void play_tell_fit(Home *home, Fit fit) {
    static const char *const NEWS[] = {
        [FIT_EXACT] = nullptr,
        [FIT_CARRIED] = nullptr,
        [FIT_MOVED] =
            "The level has changed, and you could not go on from where you were. You are back at the "
            "bell or the start, with all that you found.",
        [FIT_GUESSED] = "The level has changed since it was saved. Your moves were made again in it, and may "
                        "have led elsewhere."};
    if (NEWS[fit])
        home_tell(home, "%s", NEWS[fit]);
}

bool play_resume(Play *play, Home *home) {
    const Name name = save_name(play);
    Buffer text = {};
    Problems problems = {};
    Fit fit = FIT_EXACT;
    play->save_stamp = home_stamp(home, name.text);
    if (home_read(home, name.text, &text))
        play->resumed = save_read(buffer_text(&text), &play->stage.file, &play->run, &fit, &problems);

    const bool is_sound = !problems.errors;
    if (!is_sound)
        home_reject(home, name.text, &problems);
    if (play->resumed)
        play_tell_fit(home, fit);
    /* The inputs are still good in the level that they were made in. */
    if (play->resumed && fit == FIT_GUESSED) {
        home_set_aside(home, name.text, "format-1");
        play_save(play, home);
    }
    problems_free(&problems);
    buffer_free(&text);
    return is_sound;
}

/* The length of the run that another game has saved since this one did, or NONE. */
static int rival_ticks(const Play *play, Home *home, const char *name) {
    Buffer text = {};
    Problems problems = {};
    SaveHead head = {.ticks = NONE};
    if (home_stamp(home, name) != play->save_stamp && home_read(home, name, &text)) {
        IniReader ini = ini_begin(buffer_text(&text));
        if (!save_read_head(&ini, &head, &problems))
            home_reject(home, name, &problems);
    }
    const int ticks = problems.errors ? NONE : head.ticks;
    problems_free(&problems);
    buffer_free(&text);
    return ticks;
}

/* Of two games' runs of one level, the longer is the one to continue, and the other is kept beside it. */
static bool write_save(Play *play, Home *home, Text text) {
    const Name name = save_name(play);
    const int rival = rival_ticks(play, home, name.text);
    const bool yields = rival > play->run.state->tick;
    Buffer other = {};
    buffer_printf(&other, "%s.%s", name.text, OTHER);
    if (rival != NONE)
        home_tell(home, "Another game has saved this level too. The shorter run is kept as %s.", other.bytes);
    if (rival != NONE && !yields)
        home_set_aside(home, name.text, OTHER);

    const bool written = home_write(home, yields ? other.bytes : name.text, text);
    if (!yields)
        play->save_stamp = home_stamp(home, name.text);
    buffer_free(&other);
    return written;
}

void play_save(Play *play, Home *home) {
    if (!play_is_kept(play) || play->run.state->won || play->is_ended || !play->run.state->tick)
        return;
    Buffer text = {};
    save_write(buffer_text(&play->name), &play->stage.file, &play->run, &text);
    home_lock(home);
    const bool written = write_save(play, home, buffer_text(&text));
    home_unlock(home);
    /* Continue is for the game's own levels. A file resumes when it is opened again. */
    if (written && !level_name_is_file(buffer_text(&play->name)))
        home_save_progress(home, play->name.bytes, level_name_is_endless(buffer_text(&play->name)));
    buffer_free(&text);
}

void play_forget(Play *play, Home *home) {
    if (!play_is_kept(play))
        return;
    home_lock(home);
    if (home_stamp(home, save_name(play).text) == play->save_stamp)
        home_remove(home, save_name(play).text);
    home_unlock(home);
}
