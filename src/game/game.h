/* The whole game without its window: it takes signals and time, and gives frames and sound. */
#pragma once

#include "game/automap.h"
#include "game/controls.h"
#include "game/hud.h"
#include "game/sound.h"
#include "platform/platform.h"

typedef enum {
    SCREEN_PLAY,
    SCREEN_TITLE,
    SCREEN_LEVELS,
    SCREEN_INTRO,
    SCREEN_LETTER,
    SCREEN_PAUSE,
    SCREEN_OPTIONS,
    SCREEN_KEYS,
    SCREEN_HELP,
    SCREEN_OUTRO,
    SCREEN_ENDING,
    SCREEN_ALBUM,
    SCREEN_OPEN,
    SCREEN_ENDLESS,
    SCREEN_MAP,
    SCREEN_LAYOUT,
    SCREEN_COUNT,
} Screen;

extern const char *const SCREEN_NAMES[SCREEN_COUNT];

typedef struct {
    const Art *art;
    Campaign *campaign;
    Font font;
    Renderer *renderer;
    Home home;
    Play play;
    Hud hud;
    Controls controls;
    Mixer mixer;
    Screen screen;
    Screen under; /* the title, the pause page or play: where menus return */
    int cursor, scroll;
    bool is_introduced; /* the level in play, in words */
    bool is_described;  /* the view, in words, since time last passed */
    bool rebinding;     /* the next key is for the control under the cursor */
    Buffer letter;
    Buffer letter_title;
    Aim aim;             /* of a pebble, as things stand */
    Buffer folder;       /* that the page of files shows */
    Buffer folder_paths; /* what can be opened there, a line each */
    Buffer recent;       /* paths, a line each, the latest first */
    Endless endless;     /* that the player is choosing */
    Script demo;         /* what walks the maze behind the title; empty in a real level */
    Playhead demo_head;
    Automap map;
    double blend, since_files, since_signal, screen_seconds;
    bool is_drawn_still; /* The window has the picture of a page that no longer changes. */
    Canvas canvas;
    int pixel_size;          /* how many of the window's pixels make one of the frame's, across */
    const char *record_path; /* or nullptr */
    bool trial;              /* played from the editor, and so without a title screen */
    Footprints footprints;   /* of a trial */
    bool quit, failed;       /* to write the recording */
} Game;

/* `folder` holds the player's files, and may be nullptr. */
Game *game_create(const Art *art, const char *folder, int threads);
/* Saves the run, and writes any recording. */
void game_leave_level(Game *game);
void game_free(Game *game);
void game_show(Game *game, Screen screen);
void game_show_title(Game *game);
/* Opens a level by name; what goes wrong is told to the player. */
void game_start(Game *game, Text name);
/* Opens a campaign at its title, or plays a level or a maze. On failure nothing changes. */
bool game_open(Game *game, const char *path, Problems *problems);
/* The same, telling the player of a failure. "" is the game's own campaign. */
void game_choose(Game *game, const char *path);
/* Goes to the intro or the play of the level that has just been opened. */
void game_enter_level(Game *game);
/* Writes the run as a script, or tells the player why not. */
bool game_record(Game *game, const char *path);

void game_signal(Game *game, const Signal *signal);
void game_advance(Game *game, double seconds);
/* Fits the frame and the pages to a window, in pixels. */
void game_resize(Game *game, Cell window);
/* The frame is to be enlarged by `pixel_size`. */
Frame game_draw(Game *game);
/* The game in a window: one frame of it, and all of them for window_run. */
bool game_frame(Game *game, Window *window, double seconds);
App game_app(Game *game);
