#include "game/controls.h"

enum { MOUSE_TURN = 8 /* parts of an Angle for each point moved, at the least sensitivity */ };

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
        *controls = (Controls){0};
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
    if ((active & ~controls->last) >> CONTROL_ACT & 1)
        controls->act = offer_action(state_offer(state, active >> CONTROL_FORWARD & 1));
    if (active >> CONTROL_ACT & 1)
        input.actions |= ACTION_BIT(controls->act);
    /* The key that asks for a leap is not also a step to take after it. A fresh tap in the air is. */
    if (input.actions & ACTION_BIT(ACTION_LEAP) ||
        (state->player.glide == GLIDE_LEAP && !(controls->tapped >> CONTROL_FORWARD & 1)))
        input.actions &= ~ACTION_BIT(ACTION_STEP_FORWARD);
    controls->tapped = waiting;
    controls->last = active;
    controls->mouse = 0;
    return input;
}
