/* The editor in a window. While F5 plays the level, the game has the window instead. */
#pragma once

#include "game/game.h"
#include "plan/editor/editor.h"

typedef struct {
    Editor *editor;
    Game *trial;         /* or nullptr */
    const char *folder;  /* the user's own, or nullptr */
    double since_signal; /* seconds */
} Session;

App session_app(Session *session);
