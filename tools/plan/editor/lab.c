#include "plan/editor/lab.h"

#include <math.h>

#include "game/play.h"
#include "sim/rounds.h"

enum { BUTTON_WIDTH = 40, CLOCK_WIDTH = 40 };

static Point point_of(Pointer pointer) {
    const double limit = PLAN_SIDE_LIMIT;
    return (Point){(Fixed)(fmin(fmax(pointer.x, 0), limit) * FIXED_ONE),
                   (Fixed)(fmin(fmax(pointer.y, 0), limit) * FIXED_ONE)};
}

static void set_seconds(Desk *desk, Pick pick, const char *key, int milliseconds) {
    Buffer value = {};
    if (milliseconds)
        buffer_printf(&value, "%.8g", milliseconds / 1000.0);
    edit_set(&desk->document, pick, field_find(pick_section(desk_level(desk), pick), text_of(key)),
             buffer_text(&value));
    buffer_free(&value);
}

int lab_npc_at(const Desk *desk, Pointer pointer) {
    const State *state = desk->preview.state;
    for (int npc = 0; desk->lab.is_open && !desk->document.problems.errors && npc < state->world->npcs.count;
         npc++)
        if (point_is_near(state->actors[npc].body.position, point_of(pointer), FIXED_HALF))
            return npc;
    return NONE;
}

void lab_drag_npc(Desk *desk, int npc, Pointer to) {
    const int delay = round_delay_for(desk_world(desk), npc, desk->preview.state->tick, point_of(to));
    if (delay == NONE)
        desk_say(desk,
                 "Only a guard with a fixed round, or a lantern, can be timed. Close the lab to move it.");
    else
        set_seconds(desk, (Pick){PICK_NPC, npc, 0}, "delay", delay);
}

void lab_draw_key(const Desk *desk, const Canvas *canvas, Rect area) {
    if (desk->lab.is_open && desk->lab.shows_danger)
        map_draw_danger_key(canvas, (Cell){area.x + 2, area.y + area.height - LINE_HEIGHT});
}

Rect lab_timeline(Rect area) {
    const int left = BUTTON_WIDTH + CLOCK_WIDTH + 6;
    return (Rect){area.x + left, area.y + 2, int_max(1, area.width - left - 2 * BUTTON_WIDTH - 10),
                  area.height ? WIDGET_HEIGHT : 0};
}

void lab_scrub(Desk *desk, Rect area, Cell dot) {
    const Rect line = lab_timeline(area);
    if (!desk->preview.state)
        return;
    desk->preview.is_paused = true;
    preview_seek(&desk->preview, (int)((int64_t)preview_span(&desk->preview) *
                                       int_clamp(dot.x - line.x, 0, line.width) / line.width));
}

/* Goes to when the run comes nearest to its tightest place. */
static void show_tightest(Desk *desk, const Stealth *run) {
    Preview *preview = &desk->preview;
    int best = 0, least = INT32_MAX;
    for (int tick = 0; preview->ghost && tick < preview_span(preview); tick += 4) {
        preview_seek(preview, tick);
        const int miss =
            point_length(point_subtract(preview->state->player.body.position, cell_centre(run->place)));
        if (miss < least) {
            best = tick;
            least = miss;
        }
    }
    preview->is_paused = true;
    preview_seek(preview, best);
    viewport_look_at(&desk->view, run->place);
    desk_select(desk, (Pick){PICK_NPC, run->guard, 0});
}

enum { DO_PAUSE, DO_DANGER, DO_PAR, DO_TIGHTEST };

static void set_par(Desk *desk, const Review *review) {
    /* The ghost's run turns into a more careful one after a while, and par must not depend on the wait. */
    const Stealth *run = review && review->stealth.run.ticks ? &review->stealth : nullptr;
    Stealth walk = {};
    if (!run && review && !review->world->has_hunters &&
        pilot_fly(review->world, &review->proof.solution, &walk.run))
        run = &walk;
    if (run)
        set_seconds(desk, (Pick){}, "par", stealth_par(run));
    else
        desk_say(desk, "There is no winning run to take a par from yet.");
    stealth_free(&walk);
}

static void work(void *context, int deed) {
    Desk *desk = context;
    const Review *review = judge_result(&desk->judge, &desk->document);
    const Stealth *run = review ? review_run(review) : nullptr;
    desk->preview.is_paused ^= deed == DO_PAUSE;
    desk->lab.shows_danger ^= deed == DO_DANGER;
    if (deed == DO_TIGHTEST && run && run->guard != NONE)
        show_tightest(desk, run);
    if (deed == DO_PAR)
        set_par(desk, review);
}

static void lay_out_timeline(const Preview *preview, Rect area, Widgets *widgets) {
    const Rect line = lab_timeline(area);
    const int span = preview_span(preview),
              done = (int)((int64_t)line.width * int_min(preview->state->tick, span) / span);
    widgets_put(
        widgets,
        (Widget){WIDGET_FILL, line, .colour = PANEL_DARK, .tip_is_above = true,
                 .tip = "Drag to any moment. On the plan, drag a guard along its round to set its delay."});
    widgets_put(widgets,
                (Widget){WIDGET_FILL, {line.x, line.y + 4, done, line.height - 8}, .colour = AIRMAIL_BLUE});
    widgets_put(widgets, (Widget){WIDGET_FILL, {line.x + done - 1, line.y, 3, line.height}, .colour = GOLD});
    Widget clock = {
        WIDGET_TEXT, {line.x - CLOCK_WIDTH, line.y + 3, CLOCK_WIDTH, LINE_HEIGHT}, .colour = PAPER};
    time_write(preview->state->tick, &clock.text);
    widgets_put(widgets, clock);
}

static void lay_out_margin(Desk *desk, Rect row, Widgets *widgets) {
    const Review *review = judge_result(&desk->judge, &desk->document);
    Widget words = {WIDGET_TEXT, {row.x + 2, row.y + 3, row.width, LINE_HEIGHT}, .colour = FADED};
    if (review && review->careful.verdict) {
        buffer_printf(&words.text, "Tightest moment: ");
        stealth_describe_margin(review->world, &review->careful, &words.text);
        words.colour = review->careful.margin >= TICKS_A_SECOND       ? PAPER
                       : review->careful.margin >= TICKS_A_SECOND / 2 ? GOLD
                                                                      : CORAL;
        widgets_put(widgets,
                    (Widget){WIDGET_ROW, row, .click = {work, desk, DO_TIGHTEST}, .tip_is_above = true,
                             .tip = "How late a player may be and stay unseen. Click to go there."});
    } else {
        buffer_printf(&words.text, review && review->stage < REVIEW_DONE
                                       ? "Timing the guards…"
                                       : "There is no unseen run past guards to time.");
    }
    widgets_put(widgets, words);
}

void lab_lay_out(Desk *desk, Rect area, Widgets *widgets) {
    if (!desk->preview.state)
        return;
    Rect button = {area.x + 2, area.y + 2, BUTTON_WIDTH, WIDGET_HEIGHT};
    widgets_add(widgets, (Widget){WIDGET_BUTTON, button, .click = {work, desk, DO_PAUSE}},
                desk->preview.is_paused ? "Play" : "Pause");
    button.x = area.x + area.width - 2 * BUTTON_WIDTH - 4;
    widgets_add(widgets,
                (Widget){WIDGET_BUTTON, button, .on = desk->lab.shows_danger,
                         .click = {work, desk, DO_DANGER}, .tip_is_above = true,
                         .tip = "Shade each cell by how long one can stand there unnoticed"},
                "Danger");
    button.x += BUTTON_WIDTH + 2;
    widgets_add(widgets,
                (Widget){WIDGET_BUTTON, button, .click = {work, desk, DO_PAR}, .tip_is_above = true,
                         .tip = "Set the level's par from the verdict's time"},
                "Set par");
    lay_out_timeline(&desk->preview, area, widgets);
    lay_out_margin(desk, (Rect){area.x, area.y + WIDGET_HEIGHT + 5, area.width, WIDGET_HEIGHT}, widgets);
}
