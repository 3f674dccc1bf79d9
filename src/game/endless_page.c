/* The page that starts an endless run. */
#include <time.h>

#include "game/menus.h"

enum { FROM_LOT, FROM_DATE, FROM_TYPING };

static void turn_grade(Game *game, int, int direction) {
    game->endless.grade = (game->endless.grade + (direction ? direction : 1) + GRADE_COUNT) % GRADE_COUNT;
}

/* The date in Greenwich, so that everybody has the same. */
static int todays_seed(void) {
    const time_t now = time(nullptr);
    const struct tm *date = gmtime(&now);
    return (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday;
}

static void begin(Game *game, int source, int) {
    enum { LOTS = 999999 };
    Endless run = {.seed = game->endless.seed, .grade = game->endless.grade, .round = 1};
    Buffer name = {};
    if (source == FROM_LOT)
        run.seed = 1 + (int)(hash_add((uint64_t)time(nullptr), (uint64_t)(platform_now() * 1e6)) % LOTS);
    if (source == FROM_DATE)
        run.seed = todays_seed();
    endless_name(run, &name);
    game_start(game, buffer_text(&name));
    buffer_free(&name);
}

static void carry_on(Game *game, int, int) {
    game_start(game, buffer_text(&game->home.progress.round));
}

static bool has_round(const Game *game) {
    return level_name_is_endless(buffer_text(&game->home.progress.round));
}

static void type_seed(Game *game, int letter) {
    int *seed = &game->endless.seed;
    game->cursor = has_round(game) + FROM_TYPING; /* The items come in this order. */
    if (letter == '\b')
        *seed /= 10;
    else if (*seed <= SEED_LIMIT / 10)
        *seed = *seed * 10 + letter - '0';
}

void endless_page(const Game *game, Page *page) {
    const Endless *choice = &game->endless;
    page->back = SCREEN_TITLE;
    page->type = type_seed;
    buffer_printf(&page->title, "Endless");
    buffer_printf(&page->body,
                  "Round after round, with three captures allowed. Going unseen and finding stamps score "
                  "more. To play a friend's run, type its seed now. Your best: %d.",
                  game->home.progress.scores[choice->grade]);
    if (has_round(game))
        page_add(page, "Continue your run", carry_on, 0);
    page_add(page, "A new run", begin, FROM_LOT);
    buffer_printf(&page_add(page, "Today's round", begin, FROM_DATE)->value, "%d", todays_seed());
    Item *seed = page_add(page, "The seed that you typed", begin, FROM_TYPING);
    seed->locked = !choice->seed;
    if (choice->seed)
        buffer_printf(&seed->value, "%d", choice->seed);
    Item *grade = page_add(page, "Difficulty", turn_grade, 0);
    grade->turns = true;
    buffer_printf(&grade->value, "%s", GRADE_NAMES[choice->grade]);
    page_add(page, "Back", page_go, SCREEN_TITLE);
}
