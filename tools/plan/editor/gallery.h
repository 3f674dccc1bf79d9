/* The themes or the art that a key may name, each with its picture. */
#pragma once

#include "plan/editor/desk.h"

/* A zeroed one is empty. */
typedef struct {
    Buffer names; /* a line each */
    ARRAY(Figure) figures;
    ARRAY(Themes) loaded;
} Gallery;

/* The level's own, those in its folder, and the built-in ones. */
void gallery_show_themes(Gallery *gallery, const Desk *desk);
/* For the selected thing or NPC, from its room's theme and the shared packs. */
void gallery_show_art(Gallery *gallery, const Desk *desk);
void gallery_free(Gallery *gallery);
