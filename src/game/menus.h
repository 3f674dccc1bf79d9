/* What the builders of pages share. Private to them. */
#pragma once

#include "game/page.h"

/* The pointer lasts until the next is added. */
Item *page_add(Page *page, const char *label, ItemAction *action, int argument);
/* Two actions. The first takes a Screen. */
void page_go(Game *game, int screen, int direction);
void page_quit(Game *game, int argument, int direction);

void title_page(const Game *game, Page *page);
void levels_page(const Game *game, Page *page);
void album_page(const Game *game, Page *page);
void open_page(const Game *game, Page *page);
void endless_page(const Game *game, Page *page);
void ending_page(const Game *game, Page *page);
