#include "game/controls.h"

enum { MOUSE_TURN = 8 /* parts of an Angle for each point moved, at the least sensitivity */ };

enum { HOLD_TICKS = 14, LEAST_PEEK_TICKS = 70 };

/* What each control does: smoothly, on the grid, and on the grid with the run key. */
static const Action MOVES[][3] = {
    [CONTROL_FORWARD] = {ACTION_FORWARD, ACTION_STEP_FORWARD, ACTION_STEP_FORWARD},
    [CONTROL_BACK] = {ACTION_BACK, ACTION_STEP_BACK, ACTION_ABOUT},
    [CONTROL_TURN_LEFT] = {ACTION_TURN_LEFT, ACTION_QUARTER_LEFT, ACTION_STEP_LEFT},
    [CONTROL_TURN_RIGHT] = {ACTION_TURN_RIGHT, ACTION_QUARTER_RIGHT, ACTION_STEP_RIGHT},
    [CONTROL_LEFT] = {ACTION_LEFT, ACTION_STEP_LEFT, ACTION_STEP_LEFT},
    [CONTROL_RIGHT] = {ACTION_RIGHT, ACTION_STEP_RIGHT, ACTION_STEP_RIGHT},
    [CONTROL_THROW] = {ACTION_THROW, ACTION_THROW, ACTION_THROW},
};

static unsigned held_controls(const Controls *controls, const Settings *settings) {
    unsigned held = 0;
    for (int i = 0; i < CONTROL_COUNT; i++)
        for (int j = 0; j < KEYS_A_CONTROL; j++)
            held |= (unsigned)(settings->keys[i][j] && controls->down[settings->keys[i][j]]) << i;
    return held;
}

void controls_signal(Controls *controls, const Settings *settings, const Signal *signal) {
    if (signal->kind == SIGNAL_FOCUS_LOST)
        *controls = (Controls){};
    if (signal->kind == SIGNAL_POINTER)
        controls->mouse += signal->motion.x * MOUSE_TURN * settings->values[SETTING_MOUSE];
    if (signal->kind == SIGNAL_KEY_UP)
        controls->down[signal->key] = false;
    if (signal->kind != SIGNAL_KEY_DOWN || signal->repeat)
        return;
    controls->down[signal->key] = true;
    controls->tapped |= 1U << settings_control(settings, signal->key);
    controls->tapped_with_run = held_controls(controls, settings) >> CONTROL_RUN & 1;
}

bool controls_can_hold(const State *state, Offer offer) {
    return (offer.kind == OFFER_THROW || offer.kind == OFFER_OPEN) && state->world->has_hunters &&
           state_can_peek(state);
}

Offer controls_offer(const State *state, bool has_aim, bool advancing) {
    const Offer offer = state_offer(state, advancing);
    return offer.kind == OFFER_THROW && !has_aim && controls_can_hold(state, offer)
               ? (Offer){OFFER_PEEK, NONE}
               : offer;
}

/* A player who holds the key to peek, and misjudges, should not throw a pebble at the guard instead. That
 * happens where the screen names nothing, and at a door that has just swung open. */
static bool may_mean_a_peek(const State *state, Offer offer, bool has_aim) {
    const int door = world_door_at(state->world, state_cell(state), angle_side(state->player.body.heading));
    const bool at_door = door != NONE && !state->world->doors.items[door].doorway;
    return controls_can_hold(state, offer) ||
           (offer.kind == OFFER_THROW && state->world->has_hunters && (!has_aim || at_door));
}

static uint32_t work_action_key(Controls *controls, const State *state, unsigned active) {
    const bool is_down = active >> CONTROL_ACT & 1, advancing = active >> CONTROL_FORWARD & 1;
    if (is_down && !(controls->last >> CONTROL_ACT & 1)) {
        const Offer offer = controls_offer(state, controls->has_aim, advancing);
        controls->act = OFFERS[offer.kind].action;
        controls->deciding = !advancing && may_mean_a_peek(state, offer, controls->has_aim) ? HOLD_TICKS : 0;
        controls->least_peek = offer.kind == OFFER_PEEK ? LEAST_PEEK_TICKS : 0;
    }
    if (controls->deciding && !is_down) {
        controls->deciding = 0;
        return ACTION_BIT(controls->act);
    }
    if (controls->deciding) {
        controls->deciding--;
        if (controls->deciding)
            return 0;
        controls->act = ACTION_PEEK;
    }

    const bool walks_off = advancing || active >> CONTROL_BACK & 1;
    controls->least_peek = walks_off ? 0 : int_max(0, controls->least_peek - 1);
    return is_down || controls->least_peek ? ACTION_BIT(controls->act) : 0;
}

Input controls_take(Controls *controls, const Settings *settings, const State *state) {
    /* A fresh tap of a control that was down a tick ago waits a tick, so that the game sees it come up first.
     */
    const unsigned waiting = controls->tapped & controls->last,
                   active = (held_controls(controls, settings) | controls->tapped) & ~waiting;
    const bool runs = active >> CONTROL_RUN & 1 || (controls->tapped && controls->tapped_with_run),
               on_grid = settings->values[SETTING_MOVEMENT] == MOVEMENT_GRID;
    Input input = {0, on_grid ? 0 : (int16_t)int_clamp(controls->mouse, -ANGLE_QUARTER, ANGLE_QUARTER)};
    for (int i = 0; i < COUNT_OF(MOVES); i++)
        if (active >> i & 1 && i != CONTROL_ACT && i != CONTROL_RUN)
            input.actions |= ACTION_BIT(MOVES[i][on_grid ? 1 + runs : 0]);
    if (runs && (!on_grid || active >> CONTROL_FORWARD & 1))
        input.actions |= ACTION_BIT(ACTION_RUN);
    input.actions |= work_action_key(controls, state, active);
    /* The key that asks for a leap is not also a step to take after it. A fresh tap in the air is. */
    if (input.actions & ACTION_BIT(ACTION_LEAP) ||
        (state->player.glide == GLIDE_LEAP && !(controls->tapped >> CONTROL_FORWARD & 1)))
        input.actions &= ~ACTION_BIT(ACTION_STEP_FORWARD);
    controls->tapped = waiting;
    controls->last = active;
    controls->mouse = 0;
    return input;
}
