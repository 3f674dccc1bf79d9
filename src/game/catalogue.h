/* The names by which progress and saves know levels: campaign:NAME, endless:NUMBER and file:PATH. */
#pragma once

#include "game/progress.h"
#include "game/stage.h"

void level_name_of_campaign(int index, Buffer *out);
void level_name_of_endless(int number, Buffer *out);
void level_name_of_file(const char *path, Buffer *out);
/* Each is NONE for a name of another kind. */
int campaign_index(Text name);
int endless_number(Text name);
bool level_name_is_file(Text name);
/* The first level that is not won yet, or the campaign's length. */
int campaign_reached(const Progress *progress);
/* The level's title, without compiling it. */
void campaign_title(int index, Buffer *out);
/* The names of its stamps, likewise. */
Names campaign_stamps(int index);
/* The stage is to be freed either way. */
bool catalogue_open(Stage *stage, const Art *art, const char *name, Problems *problems);
