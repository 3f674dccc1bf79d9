/* A campaign: levels in order, with any art, sounds and music of its own. See docs/campaigns.md. */
#pragma once

#include "assets/themes.h"
#include "game/music.h"
#include "sim/event.h"

#define MANIFEST_NAME "campaign.ini"
enum { CAMPAIGN_FORMAT = 1, CAMPAIGN_LEVEL_LIMIT = 500, MANIFEST_LINE_LIMIT = 10000 };

typedef struct {
    Buffer path; /* in the bundle, or on the disk */
    Buffer name; /* by which progress and saves know it */
    Buffer title;
    Names stamps;
} CampaignLevel;

typedef struct {
    Name name; /* `title`, `ending`, or a theme's */
    Buffer module;
} CampaignTune;

typedef enum { BANNER_TITLE, BANNER_WON, BANNER_CAUGHT, BANNER_ENDING, BANNER_COUNT } Banner;

typedef struct {
    Buffer path;     /* as it was opened; empty for the game's own */
    Buffer manifest; /* its path */
    Buffer title, id, ending;
    Bundle bundle;
    Art art;
    ARRAY(CampaignLevel) levels;
    Figure banners[BANNER_COUNT]; /* one that has no picture is left out */
    Buffer sounds[EVENT_KIND_COUNT];
    ARRAY(CampaignTune) tunes;
    int channels[TENSION_CHASE]; /* of its own tunes */
    Buffer sources;              /* all that the manifest names, and its art, a line each */
} Campaign;

/* A folder, a manifest or an archive. */
bool campaign_is_at(const char *path);
/* Each borrows the shared art. The first is never nullptr, and is to be freed even after errors. */
Campaign *campaign_open(const Art *shared, const char *path, Problems *problems);
/* The same for an archive's bytes. */
Campaign *campaign_unpack(const Art *shared, Text bytes, Problems *problems);
Campaign *campaign_built_in(const Art *shared);
void campaign_free(Campaign *campaign);

/* Its own tune of that name, or else the game's. `counter-dawn` makes do with `counter`. */
Tune campaign_tune(const Campaign *campaign, const char *name);
/* A palette that has no tune of its own plays that of its theme. */
Tune campaign_tune_of(const Campaign *campaign, const Theme *theme);
