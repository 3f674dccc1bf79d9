#include "game/rescue.h"

#include "solve/prove.h"

/* A search that gives up is no reason to move anybody. */
static bool may_win(const World *world, Cell cell, Holding holding) {
    world_enter(world, cell, &holding);
    const ProofOptions options = {ASK_WINNABLE, .from = &(Standpoint){cell, holding}};
    return prove(world, options, nullptr).verdict != VERDICT_NO_WAY_OUT;
}

/* The first that can win, from those that take least from the player. Since items only ever help, the last
 * can if the level can be won at all. */
static bool find_refuge(const State *state, Holding holding, Checkpoint *refuge) {
    const World *world = state->world;
    const Checkpoint start = {world->start, side_angle(world->start_facing), .thing = NONE};
    const struct {
        const Checkpoint *place;
        uint64_t levers;
    } CHOICES[] = {{&state->checkpoint, holding.levers},
                   {&state->checkpoint, state->checkpoint.holding.levers},
                   {&start, holding.levers},
                   {&start, 0}};
    for (int i = 0; i < COUNT_OF(CHOICES); i++) {
        *refuge = *CHOICES[i].place;
        refuge->holding = (Holding){holding.items, CHOICES[i].levers};
        if (may_win(world, refuge->cell, refuge->holding))
            return true;
    }
    return false;
}

bool rescue_player(State *state) {
    const bool is_stranded = !may_win(state->world, state_footing(state), state->holding);
    Checkpoint refuge;
    if (!find_refuge(state, is_stranded ? state->holding : state->checkpoint.holding, &refuge))
        return false;
    state->checkpoint = refuge;
    if (is_stranded)
        state_return_to_checkpoint(state);
    return is_stranded;
}
