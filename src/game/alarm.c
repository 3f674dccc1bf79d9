/* What the HUD says of guards: their alarm, and how easy the player is to see. */
#include "game/hud.h"
#include "sim/describe.h"

enum { UNDER_MINIMAP = 65, TOP_MARGIN = 4, RIGHT_MARGIN = 9 };

const Actor *most_alarmed(const State *state) {
    static const int RANKS[MODE_COUNT] = {
        [MODE_SEARCH] = 1, [MODE_SUSPICIOUS] = 2, [MODE_RINGING] = 3, [MODE_CHASE] = 4};
    const Actor *worst = nullptr;
    for (const Actor *actor = state->actors; actor < state->actors + state->world->npcs.count; actor++)
        if (RANKS[actor->mode] &&
            (actor->aware ||
             point_is_near(actor->body.position, state->player.body.position, FARTHEST_SIGHT * FIXED_ONE)) &&
            (!worst || RANKS[actor->mode] > RANKS[worst->mode] ||
             (actor->mode == worst->mode && actor->alarm > worst->alarm)))
            worst = actor;
    return worst;
}

void hud_draw_alarm(const Canvas *canvas, const Art *art, const State *state) {
    static const char *const WORDS[MODE_COUNT] = {[MODE_SUSPICIOUS] = "Noticed",
                                                  [MODE_CHASE] = "Chased!",
                                                  [MODE_SEARCH] = "Searching",
                                                  [MODE_RINGING] = "Alarm!"};
    const Actor *worst = most_alarmed(state);
    const int middle = canvas->clip.width / 2;
    if (!worst)
        return;
    hud_label(canvas, (Cell){middle - 18, 21}, 100,
              text_of(worst->mode == MODE_SUSPICIOUS && !worst->aware ? "Curious" : WORDS[worst->mode]),
              worst->mode == MODE_CHASE ? CORAL : GOLD);
    canvas_picture(canvas, art->cast, art_sprite(art->cast, "sign-%s", MODE_NAMES[worst->mode]),
                   (Cell){middle - 35, 20});
    canvas_fill(canvas, (Rect){middle - 18, 35, 40 * worst->alarm / SUSPICION_TICKS, 2}, AIRMAIL_RED);
    /* An arrow points to it, since it may well be behind. */
    const Body *player = &state->player.body;
    canvas_glyph(canvas, GLYPH_DISC, (Cell){middle - 45, 28}, 7, INK);
    canvas_arrow(canvas, (Cell){middle - 45, 28}, 5,
                 angle_radians((Angle)(point_angle(point_subtract(worst->body.position, player->position)) -
                                       player->heading)),
                 worst->mode == MODE_CHASE ? CORAL : GOLD);
    if (worst->mode == MODE_CHASE)
        canvas_outline(canvas, canvas->clip, 2, AIRMAIL_RED);
}

void hud_draw_exposure(const Canvas *canvas, const State *state, bool has_map) {
    static const struct {
        const char *words;
        Colour colour;
    } LABELS[EXPOSURE_COUNT] = {[EXPOSURE_HIDDEN] = {"Hidden", OPAQUE(0xB5E78CU)},
                                [EXPOSURE_DARK] = {"In the dark", OPAQUE(0xA5D6F7U)},
                                [EXPOSURE_PLAIN] = {"", PAPER},
                                [EXPOSURE_LIT] = {"In lamplight", GOLD}};
    const Exposure exposure = state_exposure(state, state_cell(state));
    const Text word = text_of(LABELS[exposure].words);
    if (exposure == EXPOSURE_HIDDEN || state->world->has_hunters)
        hud_label(canvas,
                  (Cell){canvas->clip.width - RIGHT_MARGIN - font_width(canvas->font, word),
                         has_map ? UNDER_MINIMAP : TOP_MARGIN},
                  100, word, LABELS[exposure].colour);
}
