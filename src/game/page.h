/* A menu or a letter: a title, some prose and a list of choices. Pages are built afresh whenever they are
 * needed. */
#pragma once

#include "game/game.h"

/* `direction` is -1 or 1 for the arrows, and 0 for a choice. */
typedef void ItemAction(Game *game, int argument, int direction);

typedef struct {
    Buffer label, value;
    ItemAction *action; /* nullptr if it is only to be read */
    int argument;
    bool turns; /* left and right change it */
    bool locked;
    bool needs_window;
    const Record *record; /* whose medals to show, or nullptr */
    ARRAY(Figure) stamps; /* of an album; one that is missing has no picture */
} Item;

typedef struct {
    Figure banner; /* above the page; it may have no picture */
    Buffer title, body;
    int width; /* dots */
    ARRAY(Item) items;
    Screen back;                          /* where Escape leads */
    void (*type)(Game *game, int letter); /* takes digits and Backspace; or nullptr */
} Page;

Page page_build(const Game *game);
void page_free(Page *page);
void page_signal(Game *game, const Signal *signal);
void page_draw(const Game *game, const Canvas *canvas);
