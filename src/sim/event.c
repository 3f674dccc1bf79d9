#include "sim/parts.h"

const char *const EVENT_NAMES[EVENT_KIND_COUNT] = {
    "footstep", "guard-step", "door",    "locked", "gate",  "pickup", "lever",     "checkpoint", "read",
    "greet",    "talk",       "room",    "leap",   "throw", "pebble", "suspicion", "chase",      "wake",
    "unwind",   "snuff",      "relight", "peek",   "ring",  "stamp",  "capture",   "won"};

void tick_emit(const State *state, Ticker *ticker, EventKind kind, Point position, int subject) {
    enum { NOISE_LIMIT = 8, EARSHOT = 12 * FIXED_ONE };
    /* A crowd's noises are thinned out. Nothing else is ever dropped. */
    const bool is_noise =
        kind == EVENT_GUARD_STEP || kind == EVENT_DOOR || kind == EVENT_SUSPICION || kind == EVENT_WAKE;
    if (is_noise && (ticker->events.count >= NOISE_LIMIT ||
                     !point_is_near(position, state->player.body.position, EARSHOT)))
        return;
    ARRAY_PUSH(ticker->events, (Event){kind, position, subject});
}
