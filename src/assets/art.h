/* The art and levels that are linked into the programs. */
#pragma once

#include "base/embedded.h"
#include "level/level.h"
#include "tiles/theme.h"

/* In the order of play. */
extern const Embedded CAMPAIGN_FILES[];
int campaign_length(void);
/* The campaign as it was when saves were format 1. */
extern const Embedded RELEASED_FILES[];

/* A picture and the colours to draw it in. Both are NULL for none. */
typedef struct {
    const Theme *theme;
    const Picture *picture;
} Figure;

/* The packs that every level shares. */
typedef struct {
    Theme *font, *cast, *watch, *stamps, *things, *terrain, *hud, *icons, *landmarks[3];
} Art;

Art art_load(void);
void art_free(Art *art);
/* A sprite that the pack is known to have. */
const Picture *art_sprite(const Theme *pack, const char *format, ...) PRINTF_LIKE(2, 3);

/* An NPC from one of eight sides, clockwise from its front. It makes do with fewer pictures than that. */
Figure art_npc(const Art *art, const char *name, bool is_unwound, int facing);

typedef ARRAY(Name) Names;

/* NULL if no built-in theme has that name. */
Theme *art_load_theme(Text name);
Names art_theme_names(void);
