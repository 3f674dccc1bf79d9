#include "plan/editor/editor.h"

#include <math.h>

#include "plan/editor/bars.h"
#include "plan/editor/lab.h"
#include "plan/editor/notice.h"
#include "plan/editor/plan_view.h"
#include "plan/editor/tools.h"
#include "plan/editor/verbs.h"

enum { RIGHT_PANEL = 184, FOOT = 62, LEAST_WIDTH = 620, LEAST_HEIGHT = 310 };

Editor *editor_create(const Art *art, const char *path, const char *recovery_folder, Problems *problems) {
    Editor *editor = NEW(Editor, 1);
    *editor = (Editor){.desk = {.document.art = art, .view.map.zoom = 1},
                       .gesture = {.terrain = TERRAIN_DENSE},
                       .files = {.desk = &editor->desk, .dialog = &editor->dialog, .shared_art = art},
                       .properties = {.desk = &editor->desk, .dialog = &editor->dialog},
                       .problem_list = {.desk = &editor->desk, .dialog = &editor->dialog},
                       .finder = {.desk = &editor->desk, .dialog = &editor->dialog},
                       .font = font_measure(art),
                       .canvas.scale = 1};
    tool_take('w', &editor->gesture.tool);
    buffer_add(&editor->files.recovery.folder, text_of(recovery_folder));
    if (files_open(&editor->files, path, problems))
        return editor;
    editor_free(editor);
    return nullptr;
}

void editor_free(Editor *editor) {
    dialog_close(&editor->dialog);
    gallery_free(&editor->properties.gallery);
    desk_free(&editor->desk);
    files_free(&editor->files);
    free(editor->gesture.stroke.items);
    free(editor->canvas.frame.pixels);
    buffer_free(&editor->clipboard);
    free(editor);
}

void editor_resize(Editor *editor, Cell pixels, double density) {
    Frame frame = editor->canvas.frame;
    if (pixels.x != frame.width || pixels.y != frame.height) {
        free(frame.pixels);
        frame = (Frame){NEW(Colour, pixels.x * pixels.y), pixels.x, pixels.y, pixels.x};
    }
    /* Two points a dot if there is room, and more on a large screen that does not say that it is dense. */
    const int wanted = int_max((int)lround(2 * density), pixels.y / 600);
    const int fitting = int_min(pixels.x / LEAST_WIDTH, pixels.y / LEAST_HEIGHT);
    editor->canvas = canvas_of(frame, int_clamp(wanted, 1, fitting), &editor->font);

    const Rect all = editor->canvas.clip;
    const int lab = editor->desk.lab.is_open ? LAB_HEIGHT : 0;
    const Rect large = {LEFT_BAR, TOP_BAR + CHOICE_BAR, int_max(1, all.width - LEFT_BAR - RIGHT_PANEL),
                        int_max(1, all.height - TOP_BAR - CHOICE_BAR - FOOT - lab)};
    const Rect small = {all.width - RIGHT_PANEL + 4, TOP_BAR, RIGHT_PANEL - 8, (RIGHT_PANEL - 8) * 5 / 8};
    viewport_place(&editor->desk.view, editor->view_is_large ? small : large, desk_world(&editor->desk));
    editor->large_area = large;
    editor->lab_area = (Rect){large.x, large.y + large.height, large.width, lab};
    editor->preview_area = editor->view_is_large ? large : small;
    editor->side_area =
        (Rect){small.x, small.y + small.height + 4, small.width, all.height - small.y - small.height - 4};
    editor->foot_area =
        (Rect){large.x, large.y + large.height + lab, large.width, all.height - large.y - large.height - lab};
}

static Widgets lay_out_panels(Editor *editor) {
    Widgets widgets = {.font = &editor->font};
    if (!editor->view_is_large)
        widgets_put(&widgets,
                    (Widget){WIDGET_SPACE, editor->preview_area,
                             .tip = "The camera's view. The arrows walk it, and F5 plays from here."});
    bars_lay_out(editor, &widgets);
    properties_lay_out(&editor->properties, editor->side_area, &widgets);
    problem_list_lay_out(&editor->problem_list, editor->foot_area, editor->gesture.pointer, &widgets);
    if (editor->desk.lab.is_open)
        lab_lay_out(&editor->desk, editor->lab_area, &widgets);
    notice_lay_out(&editor->desk, editor->large_area, &widgets);
    return widgets;
}

static Widgets lay_out_dialog(Editor *editor) {
    Widgets widgets = {.font = &editor->font};
    dialog_lay_out(&editor->dialog, editor->canvas.clip, &widgets);
    return widgets;
}

static void press_button(Editor *editor, Button button) {
    Gesture *gesture = &editor->gesture;
    if (gesture->button)
        return;
    document_begin_gesture(&editor->desk.document);
    Widgets widgets = editor->dialog.is_open ? lay_out_dialog(editor) : lay_out_panels(editor);
    const bool is_taken = editor->dialog.is_open;
    editor->is_scrubbing =
        !is_taken && button == BUTTON_LEFT && rect_has(lab_timeline(editor->lab_area), gesture->dot);
    if (!(button == BUTTON_LEFT && widgets_click(&widgets, gesture->dot)) && !is_taken &&
        rect_has(editor->desk.view.area, gesture->dot))
        gesture_press(gesture, &editor->desk, button, button != BUTTON_LEFT || editor->keys[KEY_SPACE]);
    widgets_free(&widgets);
}

static void press_key(Editor *editor, const Signal *signal) {
    editor->keys[signal->key] = true;
    if (editor->gesture.button)
        return;
    document_begin_gesture(&editor->desk.document);
    if (signal->letter == '+' || signal->letter == '=' || signal->letter == '-')
        viewport_zoom(&editor->desk.view, editor->gesture.pointer, signal->letter == '-' ? -1 : 1);
    if (!signal->control)
        tool_take(signal->letter, &editor->gesture.tool);
    const Verb *verb = verb_for(signal);
    if (verb)
        verb->run(editor, verb->argument);
}

static void turn_wheel(Editor *editor, int steps) {
    if (rect_has(editor->desk.view.area, editor->gesture.dot))
        viewport_zoom(&editor->desk.view, editor->gesture.pointer, steps);
    else if (rect_has(editor->side_area, editor->gesture.dot))
        properties_scroll(&editor->properties, editor->side_area, -steps);
    else
        problem_list_scroll(&editor->problem_list, -steps);
}

void editor_signal(Editor *editor, const Signal *signal) {
    Gesture *gesture = &editor->gesture;
    const SignalKind kind = signal->kind;
    const double scale = editor->canvas.scale;
    gesture->shift = signal->shift;
    if (kind == SIGNAL_POINTER || kind == SIGNAL_BUTTON_DOWN || kind == SIGNAL_BUTTON_UP)
        gesture_move(gesture, &editor->desk, (signal->pointer.x + 0.5) / scale,
                     (signal->pointer.y + 0.5) / scale);
    if ((kind == SIGNAL_BUTTON_UP && signal->button == gesture->button) || kind == SIGNAL_FOCUS_LOST ||
        kind == SIGNAL_DROP || kind == SIGNAL_QUIT || kind == SIGNAL_TERMINATE)
        gesture_release(gesture, &editor->desk);

    if (kind == SIGNAL_BUTTON_UP && editor->is_scrubbing)
        lab_scrub(&editor->desk, editor->lab_area, gesture->dot);
    if (kind == SIGNAL_BUTTON_DOWN) {
        press_button(editor, signal->button);
    } else if (kind == SIGNAL_KEY_UP) {
        editor->keys[signal->key] = false;
    } else if (kind == SIGNAL_FOCUS_LOST) {
        memset(editor->keys, 0, sizeof editor->keys);
    } else if (kind == SIGNAL_QUIT) {
        files_set_out(&editor->files, ERRAND_QUIT);
    } else if (kind == SIGNAL_DROP) {
        files_take_drop(&editor->files, signal->path);
    } else if (kind == SIGNAL_TERMINATE) {
        files_copy_work(&editor->files);
        editor->files.quit = true;
    } else if (editor->dialog.is_open) {
        dialog_signal(&editor->dialog, signal, buffer_text(&editor->clipboard));
    } else if (kind == SIGNAL_KEY_DOWN) {
        press_key(editor, signal);
    } else if (kind == SIGNAL_WHEEL) {
        turn_wheel(editor, signal->motion.y);
    }
    editor->is_scrubbing &= kind != SIGNAL_BUTTON_UP && kind != SIGNAL_FOCUS_LOST;
    desk_catch_up(&editor->desk);
}

void editor_advance(Editor *editor, double seconds) {
    Desk *desk = &editor->desk;
    const bool *keys = editor->keys;
    gesture_flush(&editor->gesture, desk);
    desk->message.seconds -= seconds;
    if (!editor->gesture.button)
        files_advance(&editor->files, seconds);
    desk_catch_up(desk);
    desk_judge(desk);
    if (editor->is_scrubbing)
        lab_scrub(desk, editor->lab_area, editor->gesture.dot);
    preview_advance(&desk->preview, keys[KEY_UP] - keys[KEY_DOWN], keys[KEY_RIGHT] - keys[KEY_LEFT], seconds);
}

void editor_place_player(const Editor *editor, State *state) {
    const View *camera = &editor->desk.preview.camera;
    const Cell cell = {(int)camera->x, (int)camera->y};
    if (!world_is_passable(state->world, cell))
        return;
    Proof proof = prove(state->world, (ProofOptions){.question = ASK_WAY}, nullptr);
    state->holding = route_holding_near(state->world, &proof.solution, cell);
    proof_free(&proof);
    state_place_player(state, cell_centre(cell), (Angle)lround(camera->heading / (2 * M_PI) * ANGLE_TURN));
}

bool editor_is_busy(const Editor *editor) {
    const Desk *desk = &editor->desk;
    const Review *review = &desk->judge.review;
    bool is_busy = desk->message.seconds > 0 || editor->gesture.button ||
                   (review->world && review->stage < REVIEW_DONE) ||
                   editor->dialog.is_open != editor->had_dialog;
    for (Key key = KEY_RIGHT; key <= KEY_UP; key++)
        is_busy |= editor->keys[key];
    if (!desk->preview.state || desk->preview.is_paused)
        return is_busy;
    ARRAY_EACH(const WorldNpc, npc, desk->preview.state->world->npcs)
        is_busy |= npc->patrol != PATROL_NONE || npc_is(npc->source, NPC_SWEEPS);
    return is_busy || desk->preview.ghost;
}

Frame editor_draw(Editor *editor) {
    static const Cell NOWHERE = {NONE, NONE};
    Desk *desk = &editor->desk;
    const Gesture *gesture = &editor->gesture;
    const Canvas *canvas = &editor->canvas, plan = canvas_within(canvas, desk->view.area);
    const Theme *icons = desk->document.art->icons;
    SIDE_EACH(side) {
        const Rect beside = rect_beside(editor->large_area, side), far = rect_beside(canvas->clip, side);
        canvas_fill(canvas, rect_union(beside, far), PANEL);
    }
    plan_view_draw(desk, &plan);
    if (desk_world(desk) && gesture->tool.foreshow && !editor->dialog.is_open)
        gesture->tool.foreshow(gesture, desk, &plan);
    preview_draw(&desk->preview, desk->document.stage.scenery, canvas, editor->preview_area);
    lab_draw_key(desk, canvas, editor->lab_area);

    editor->had_dialog = editor->dialog.is_open;
    Widgets panels = lay_out_panels(editor), dialog = lay_out_dialog(editor);
    widgets_draw(&panels, canvas, icons, editor->dialog.is_open || gesture->button ? NOWHERE : gesture->dot);
    widgets_draw(&dialog, canvas, icons, gesture->dot);
    widgets_free(&panels);
    widgets_free(&dialog);
    return canvas->frame;
}
