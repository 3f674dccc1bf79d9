#include "game/pace.h"

#include <math.h>

#include "platform/platform.h"

constexpr double LONGEST_GAP = 0.25; /* seconds; after a longer one the game goes on from where it was */
constexpr double SPARE_SECONDS = 0.008;

int pace_ticks(double *blend, double seconds) {
    const double due = *blend + (seconds > LONGEST_GAP ? 1 : seconds * TICKS_A_SECOND);
    *blend = due - floor(due);
    return (int)due;
}

bool pace_work(bool (*advance)(void *work, Slice slice), void *work) {
    const double deadline = platform_now() + SPARE_SECONDS;
    while (!advance(work, SHORT_SLICE))
        if (platform_now() > deadline)
            return false;
    return true;
}

static bool advance_prover(void *prover, Slice slice) {
    return prover_advance(prover, slice);
}

bool pace_prover(Prover *prover) {
    return pace_work(advance_prover, prover);
}
