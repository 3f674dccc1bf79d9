/* The saved run of the level in play, in the player's folder. Private to play. */
#pragma once

#include "game/play.h"
#include "game/save.h"

/* A trial is not, nor a name that could not be read back. */
bool play_is_kept(const Play *play);
/* Reads the save, if there is one, into the run that has just begun. False if that must begin again. */
bool play_resume(Play *play, Home *home);
/* Removes the save, unless another game has written it since. */
void play_forget(Play *play, Home *home);
void play_tell_fit(Home *home, Fit fit);
