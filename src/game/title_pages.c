/* The pages of a campaign: its title, levels, album and ending. */
#include "game/menus.h"

static void start(Game *game, int level, int) {
    game_start(game, buffer_text(level == NONE ? &game->home.progress.last
                                               : &game->campaign->levels.items[level].name));
}

static const Record *record_of(const Game *game, const CampaignLevel *level) {
    return progress_find(&game->home.progress, buffer_text(&level->name));
}

static void add_continue(const Game *game, Page *page) {
    const Text last = buffer_text(&game->home.progress.last);
    const int index = campaign_index(game->campaign, last),
              reached = campaign_reached(game->campaign, &game->home.progress);
    const bool is_own = !game->campaign->path.length;
    Endless run;
    if (index != NONE)
        buffer_printf(&page_add(page, "Continue", start, index)->value, "level %d", index + 1);
    else if (is_own && endless_named(last, &run))
        buffer_printf(&page_add(page, "Continue", start, NONE)->value, "round %d", run.round);
    else if (is_own && maze_number(last) != NONE)
        buffer_printf(&page_add(page, "Continue", start, NONE)->value, "maze %d", maze_number(last));
    else if (reached < game->campaign->levels.count)
        page_add(page, reached ? "Continue" : "Begin", start, reached);
}

void title_page(const Game *game, Page *page) {
    *page = (Page){game->campaign->banners[BANNER_TITLE], .width = 130, .back = SCREEN_TITLE};
    if (!page->banner.picture) {
        buffer_add(&page->title, buffer_text(&game->campaign->title));
        page->width = int_max(page->width, font_width(&game->font, buffer_text(&page->title)) + 24);
    }
    add_continue(game, page);
    page_add(page, "Levels", page_go, SCREEN_LEVELS);
    page_add(page, "Endless", page_go, SCREEN_ENDLESS);
    page_add(page, "Open…", page_go, SCREEN_OPEN);
    page_add(page, "Options", page_go, SCREEN_OPTIONS)->needs_window = true;
    page_add(page, "Help", page_go, SCREEN_HELP)->needs_window = true;
    if (PLATFORM_CAN_QUIT)
        page_add(page, "Quit", page_quit, 0);
}

void levels_page(const Game *game, Page *page) {
    const Campaign *campaign = game->campaign;
    const int reached = campaign_reached(campaign, &game->home.progress);
    bool has_stamps = false;
    buffer_add(&page->title, buffer_text(&campaign->title));
    for (int i = 0; i < campaign->levels.count; i++) {
        const CampaignLevel *level = &campaign->levels.items[i];
        Item *item = page_add(page, "", start, i);
        buffer_printf(&item->label, "%d. %s", i + 1, buffer_string(&level->title));
        item->record = record_of(game, level);
        item->locked = i > reached;
        has_stamps |= level->stamps.count > 0;
        if (item->record && item->record->best == SKIPPED_TIME) {
            buffer_printf(&item->value, "skipped");
        } else if (item->record) {
            time_write(item->record->best, &item->value);
            buffer_printf(&item->value, "%s", item->record->hinted ? " (hints)" : "");
        }
    }
    if (has_stamps)
        page_add(page, "Stamp album", page_go, SCREEN_ALBUM);
    page_add(page, "Back", page_go, SCREEN_TITLE);
}

void album_page(const Game *game, Page *page) {
    enum { MOST_SHOWN = 5 /* in a row */ };
    int found = 0, total = 0;
    ARRAY_EACH(const CampaignLevel, level, game->campaign->levels) {
        const Record *record = record_of(game, level);
        for (int i = 0; i < level->stamps.count; i++) {
            const Text stamp = text_of(level->stamps.items[i].text);
            const bool is_found = record && record_has_stamp(record, stamp);
            if (i % MOST_SHOWN == 0)
                page_add(page, buffer_string(&level->title), page_go, SCREEN_LEVELS);
            Item *item = ARRAY_LAST(page->items);
            ARRAY_PUSH(item->stamps, is_found ? themes_stamp(&game->campaign->art, stamp) : (Figure){});
            found += is_found;
            total++;
        }
    }
    page->width = 270;
    page->back = SCREEN_LEVELS;
    buffer_printf(&page->title, "Stamp album: %d of %d", found, total);
    page_add(page, "Back", page_go, SCREEN_LEVELS);
}

void ending_page(const Game *game, Page *page) {
    const Campaign *campaign = game->campaign;
    int medals = 0;
    ARRAY_EACH(const CampaignLevel, level, campaign->levels)
        medals += record_of(game, level) ? record_of(game, level)->par + record_of(game, level)->unseen : 0;
    *page = (Page){campaign->banners[BANNER_ENDING], .width = 290, .back = SCREEN_ENDING};
    buffer_printf(&page->title, "The End");
    buffer_printf(&page->body, "%s%sYou hold %d medal%s.", buffer_string(&campaign->ending),
                  campaign->ending.length ? "\n" : "", medals, medals == 1 ? "" : "s");
    page_add(page, "Title screen", page_go, SCREEN_TITLE);
}
