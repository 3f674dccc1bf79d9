/* The bars around the plan, and the preview. */
#include "plan/editor/editor.h"

/* The kinds that the tool in hand can make. False if it has none. */
static bool draw_choices(Editor *editor, Cell at) {
    Widgets *widgets = &editor->widgets;
    const bool paints_terrain = tool_is_brush(editor->tool) && editor->tool->what.index == PAINT_TERRAIN;
    const int count = paints_terrain                        ? TERRAIN_COUNT
                      : editor->tool->what.kind == PICK_NPC ? NPC_KIND_COUNT
                                                            : 0;
    for (int i = paints_terrain ? TERRAIN_FLOOR : 0; i < count; i++) {
        const Text name = text_of(paints_terrain ? TERRAINS[i].name : NPC_KIND_NAMES[i]);
        const Rect area = {at.x, at.y, font_width(&editor->font, name) + 5, WIDGET_HEIGHT + 3};
        if (widget_button(widgets, area, name,
                          i == (paints_terrain ? (int)editor->terrain : (int)editor->npc_kind), NULL)) {
            if (paints_terrain)
                editor->terrain = (Terrain)i;
            else
                editor->npc_kind = (NpcKind)i;
        }
        if (paints_terrain)
            canvas_fill(&widgets->canvas, (Rect){area.x, area.y + area.height - 2, area.width, 2},
                        OPAQUE(TERRAINS[i].rgb));
        at.x += area.width + 2;
    }
    return count;
}

static void draw_bars(Editor *editor) {
    Widgets *widgets = &editor->widgets;
    Cell at = {2, 2};
    for (const Verb *verb = VERBS; verb->icon; verb++) {
        if (verb > VERBS && !verb->is_on != !verb[-1].is_on)
            at.x += 8;
        if (widget_icon(widgets, at, verb->icon, verb->is_on && verb->is_on(editor, verb->argument),
                        verb->tip))
            verb->run(editor, verb->argument);
        at.x += ICON_SIZE + 1;
    }
    const bool has_choices = draw_choices(editor, (Cell){at.x + 8, at.y + 2});
    if (!has_choices &&
        widget_button(widgets, (Rect){widgets->canvas.clip.width - 52, at.y + 2, 48, WIDGET_HEIGHT + 3},
                      text_of("Save as…"), false, "Ctrl+Shift+S"))
        editor_save_as(editor, 0);
    for (int i = 0; i < TOOL_COUNT; i++)
        if (widget_icon(widgets,
                        (Cell){2 + i % 2 * ICON_SIZE, editor->plan_area.y + 2 + i / 2 * (ICON_SIZE + 2)},
                        TOOLS[i].icon, editor->tool == &TOOLS[i], TOOLS[i].tip))
            editor->tool = &TOOLS[i];
}

static void draw_preview(Editor *editor) {
    const Frame target = editor->widgets.canvas.frame;
    const Rect area = editor->preview_area,
               pixels = rect_overlap((Rect){area.x * editor->scale, area.y * editor->scale,
                                            area.width * editor->scale, area.height * editor->scale},
                                     (Rect){0, 0, target.width, target.height});
    if (!editor->state || !pixels.width)
        return;
    const Frame view = renderer_resize(editor->renderer, pixels.width, pixels.height);
    editor->camera.blend = editor->blend;
    renderer_draw(editor->renderer, editor->document.stage.scenery, editor->state, editor->camera);
    for (int y = 0; y < view.height; y++)
        memcpy(target.pixels + (ptrdiff_t)(pixels.y + y) * target.stride + pixels.x,
               view.pixels + (ptrdiff_t)y * view.stride, view.width * sizeof(Colour));
    widget_area(&editor->widgets, area, "The camera's view. The arrows walk it, and F5 plays from here.");
}

void panels_draw(Editor *editor) {
    const Canvas *canvas = &editor->widgets.canvas;
    const Rect all = canvas->clip, plan = editor->plan_area, preview = editor->preview_area;
    canvas_fill(canvas, (Rect){0, 0, all.width, plan.y}, PANEL);
    canvas_fill(canvas, (Rect){0, 0, plan.x, all.height}, PANEL);
    canvas_fill(canvas, (Rect){plan.x + plan.width, 0, all.width, all.height}, PANEL);
    draw_preview(editor);
    draw_bars(editor);
    editor_catch_up(editor);
    properties_draw(editor, (Rect){preview.x, preview.y + preview.height + 4, preview.width, all.height});
    editor_catch_up(editor);
    problem_list_draw(editor,
                      (Rect){plan.x, plan.y + plan.height, plan.width, all.height - plan.y - plan.height});
}
