/* The names by which progress and saves know levels: a campaign's own, an endless run's, and file:PATH. */
#pragma once

#include "game/campaign.h"
#include "game/progress.h"
#include "game/stage.h"

void level_name_of_file(const char *path, Buffer *out);
bool level_name_is_file(Text name);
/* Each is NONE for a name of another kind. The second is of endless:NUMBER, which only format 1 saves have.
 */
int campaign_index(const Campaign *campaign, Text name);
int maze_number(Text name);

/* The first level after all that are won or skipped, or the campaign's length. */
int campaign_reached(const Campaign *campaign, const Progress *progress);
/* Of either kind of endless level. */
bool level_name_is_endless(Text name);

/* Appends the paths of the folders in it, and of what can be opened, a line each. It looks into each file. */
void catalogue_list_folder(const char *folder, Buffer *out);
/* Appends the paths of all that a campaign is made from, a line each. */
void catalogue_list_sources(const Campaign *campaign, Buffer *out);
/* Only a level of the campaign has the campaign's art. The stage is to be freed either way. */
bool catalogue_open(Stage *stage, const Art *art, const Campaign *campaign, const char *name,
                    Problems *problems);
