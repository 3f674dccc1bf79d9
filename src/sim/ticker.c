#include "sim/tick.h"

Ticker ticker_create(const World *world) {
    Ticker ticker = {.crowd_size = 1};
    if (world->npcs.count) {
        ticker.finder = path_finder_create(world);
        ticker.long_finder = path_finder_create(world);
        ticker.sound_finder = path_finder_create(world);
    }
    while (ticker.crowd_size < 4 * world->npcs.count)
        ticker.crowd_size *= 2;
    ticker.crowd = NEW(int, ticker.crowd_size);
    memset(ticker.crowd, NONE, sizeof(int) * ticker.crowd_size);
    return ticker;
}

void ticker_free(Ticker *ticker) {
    path_finder_free(ticker->finder);
    path_finder_free(ticker->long_finder);
    path_finder_free(ticker->sound_finder);
    free(ticker->crowd);
    free(ticker->slots_taken.items);
    free(ticker->nudges.items);
    free(ticker->events.items);
    *ticker = (Ticker){};
}
