#include "game/menus.h"

Item *page_add(Page *page, const char *label, ItemAction *action, int argument) {
    ARRAY_PUSH(page->items, (Item){.action = action, .argument = argument});
    buffer_printf(&ARRAY_LAST(page->items)->label, "%s", label);
    return ARRAY_LAST(page->items);
}

void page_go(Game *game, int screen, int) {
    if (screen == SCREEN_TITLE)
        game_show_title(game);
    else
        game_show(game, (Screen)screen);
}

void page_quit(Game *game, int, int) {
    game->quit = true;
}
