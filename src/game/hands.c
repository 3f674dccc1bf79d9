/* What the player sees of their own doings. */
#include "game/hud.h"

static void draw_hand(const Canvas *canvas, const Art *art, const char *name, int done, int ticks) {
    const Canvas near = canvas_of(canvas->frame, 2 * canvas->scale, canvas->font);
    Picture hand = *art_sprite(art->hud, "hand-%s", name);
    hand.pixels += hand.width * hand.height * (done * hand.frames / ticks % hand.frames);
    /* It comes up from below, and goes back. */
    const int sunk = 6 * int_max(0, 4 - int_min(done, ticks - done));
    canvas_picture(&near, art->hud, &hand,
                   (Cell){near.clip.width / 2 - 8, near.clip.height + 1 - hand.height + sunk});
}

static void draw_slot(const Canvas *canvas, int peek) {
    const Rect all = canvas->clip;
    const int height = all.height * 2 / 5, width = all.width * 5 / 6;
    const Rect slot = {(all.width - width) / 2, (all.height - height) / 2 + 6, width, height};
    const int opacity = int_min(SOLID, 2 * SOLID * peek / PEEK_TICKS);
    canvas_tint(canvas, (Rect){0, 0, all.width + 1, slot.y}, INK, opacity);
    canvas_tint(canvas, (Rect){0, slot.y + height, all.width + 1, all.height}, INK, opacity);
    canvas_tint(canvas, (Rect){0, slot.y, slot.x, height}, INK, opacity);
    canvas_tint(canvas, (Rect){slot.x + width, slot.y, all.width, height}, INK, opacity);
    if (opacity < SOLID)
        return;
    canvas_outline(canvas, rect_grow(slot, 5), 5, OPAQUE(0xAD7329U));
    canvas_outline(canvas, rect_grow(slot, 4), 1, GOLD);
    canvas_outline(canvas, rect_grow(slot, 1), 1, OPAQUE(0x5A3918U));
    /* The flap lifts as the eye arrives. */
    canvas_fill(canvas, (Rect){slot.x, slot.y, width, height * 2 * (PEEK_TICKS - peek) / PEEK_TICKS},
                OPAQUE(0x8C5A21U));
}

void hud_draw_hands(const Canvas *canvas, const Art *art, const State *state) {
    const Player *player = &state->player;
    if (player->peek && !player->peek_turn)
        draw_slot(canvas, player->peek);
    if (player->glide == GLIDE_UNWIND)
        draw_hand(canvas, art, "unwind", int_max(0, UNWIND_TICKS - player->glide_ticks), UNWIND_TICKS);
    else if (player->glide == GLIDE_SNUFF)
        draw_hand(canvas, art, "snuff", int_max(0, SNUFF_TICKS - player->glide_ticks), SNUFF_TICKS);
    else if (state->pebble.ticks > PEBBLE_TICKS / 3)
        draw_hand(canvas, art, "throw", PEBBLE_TICKS - state->pebble.ticks, PEBBLE_TICKS * 2 / 3);
}
