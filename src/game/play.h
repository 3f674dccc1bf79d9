/* A level in play, with its saving and its record. The window and the terminal both play through this. */
#pragma once

#include "game/catalogue.h"
#include "game/home.h"
#include "sim/run.h"

/* A zeroed one holds no level. */
typedef struct {
    Buffer name;              /* as progress knows it; empty for a trial, which is never saved */
    const Campaign *campaign; /* that it is in, or nullptr */
    int index;                /* there */
    Stage stage;
    Run run;
    bool resumed, is_ended; /* the second: its result is recorded, and it is saved no more */
    uint64_t save_stamp;    /* of its save, as this game last left it */
    Buffer sources;         /* the files that the level was last looked for in, a line each */
    uint64_t sources_stamp;
} Play;

/* Opens a level by its name, and resumes its saved run. On failure the old level stays. */
bool play_open(Play *play, const Art *art, const Campaign *campaign, Home *home, Text name,
               Problems *problems);
/* The same for a level's text, as a trial. */
bool play_try(Play *play, const Art *art, const char *path, Text text, Problems *problems);
void play_restart(Play *play, Home *home);
/* Saves at checkpoints, and records a win. */
void play_tick(Play *play, Home *home, Input input);
void play_save(Play *play, Home *home);
/* Takes up changes to the level's file or art, keeping the player's place. True if anything was replaced. */
bool play_follow_files(Play *play, const Art *art, Home *home);
/* The level that follows a win; false if there is none. */
bool play_next(const Play *play, Buffer *name);
/* Where an endless run stands, with this round counted. False for any other level. */
bool play_endless(const Play *play, Endless *run);
/* It is won, or its endless run has ended. */
bool play_is_over(const Play *play);
bool play_beat_par(const Play *play);
/* It takes a guard to be unseen by. */
bool play_went_unseen(const Play *play);
/* After several captures, a level of a campaign may be passed over. Its save is kept. */
bool play_may_skip(const Play *play);
void play_skip(Play *play, Home *home);
/* Writes the run as a script. It never replaces a level, or any file that this one is made from. */
bool play_record(Play *play, const char *path, Problems *problems);
void play_free(Play *play);
/* "1:05.3". */
void time_write(int ticks, Buffer *out);
