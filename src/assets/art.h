/* The art and levels that are linked into the programs. */
#pragma once

#include "base/bundle.h"
#include "base/embedded.h"
#include "level/level.h"
#include "tiles/theme.h"

/* The campaign that comes with the game, and its music: for the title, the ending, and each theme. */
extern const Embedded CAMPAIGN_FILES[], MUSIC_FILES[];
/* The campaign as it was when saves were format 1. */
extern const Embedded RELEASED_FILES[];

/* A picture and the colours to draw it in. Both are nullptr for none. */
typedef struct {
    const Theme *theme;
    const Picture *picture;
} Figure;

enum { OWN_PACK_LIMIT = 8 };

/* The packs that every level shares. A campaign has a copy, to which it adds its own. */
typedef struct {
    Theme *font, *cast, *watch, *stamps, *things, *terrain, *hud, *icons, *landmarks[3];
    const Bundle *bundle; /* that levels find their themes in */
    Theme *own[OWN_PACK_LIMIT];
    int own_count;
} Art;

Art art_load(void);
void art_free(Art *art);
/* A sprite that the pack is known to have. */
const Picture *art_sprite(const Theme *pack, const char *format, ...) PRINTF_LIKE(2, 3);

/* A campaign's own sprite of that name, or else the shared pack's, or none. */
Figure art_find(const Art *art, const Theme *shared, const char *name);
/* An NPC from one of eight sides, clockwise from its front. It makes do with fewer pictures than that. */
Figure art_npc(const Art *art, const char *name, bool is_unwound, int facing);

/* The same for any sprite whose name ends in -0. */
Figure figure_turned(Figure front, bool is_unwound, int facing);

typedef ARRAY(Name) Names;

/* nullptr if no built-in theme has that name. */
Theme *art_load_theme(Text name);
Names art_theme_names(void);
