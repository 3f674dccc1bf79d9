#include "plan/editor/bars.h"

#include "plan/editor/tools.h"
#include "plan/editor/verbs.h"

static void run_verb(void *editor, int index) {
    VERBS[index].run(editor, VERBS[index].argument);
}

static void take_tool(void *gesture, int index) {
    ((Gesture *)gesture)->tool = tool_at(index);
}

static void choose(void *chosen, int kind) {
    *(int *)chosen = kind;
}

/* Moves `at` past it. */
static void lay_out_choice(const char *name, Click click, Colour colour, Cell *at, Widgets *widgets) {
    const Rect area = {at->x, at->y, font_width(widgets->font, text_of(name)) + 5, WIDGET_HEIGHT + 3};
    const bool on = *(const int *)click.context == click.argument;
    widgets_add(widgets, (Widget){WIDGET_BUTTON, area, .on = on, .click = click}, "%s", name);
    if (colour)
        widgets_put(
            widgets,
            (Widget){WIDGET_FILL, {area.x, area.y + area.height - 2, area.width, 2}, .colour = colour});
    at->x += area.width + 2;
}

/* The kinds that the tool in hand can make. */
static void lay_out_choices(Gesture *gesture, Cell at, Widgets *widgets) {
    const Tool *tool = &gesture->tool;

    for (int kind = 0; tool->paint == PAINT_TERRAIN && kind < TERRAIN_COUNT; kind++)
        if (listing_key(SECTION_TERRAIN, kind))
            lay_out_choice(TERRAINS[kind].name, (Click){choose, &gesture->terrain, kind},
                           OPAQUE(TERRAINS[kind].rgb), &at, widgets);
    for (int kind = 0; tool->paint == PAINT_WALL && kind < EDGE_KIND_COUNT; kind++)
        if (listing_key(SECTION_EDGES, kind))
            lay_out_choice(EDGE_KINDS[kind].name, (Click){choose, &gesture->edge, kind},
                           OPAQUE(EDGE_KINDS[kind].rgb), &at, widgets);
    for (int kind = 0; tool->what.kind == PICK_NPC && kind < NPC_KIND_COUNT; kind++)
        lay_out_choice(NPC_KINDS[kind].name, (Click){choose, &gesture->npc_kind, kind}, 0, &at, widgets);
}

static void save_as(void *files, int unused) {
    (void)unused;
    files_save_as(files);
}

void bars_lay_out(Editor *editor, Widgets *widgets) {
    enum { GAP = 8, SAVE_AS_WIDTH = 48 };
    Rect icon = {2, 2, ICON_SIZE, ICON_SIZE};
    for (int i = 0; VERBS[i].icon; i++) {
        const Verb *verb = &VERBS[i];
        const bool on = verb->is_on && verb->is_on(editor, verb->argument);
        if (i && !verb->is_on != !verb[-1].is_on)
            icon.x += GAP;
        widgets_add(widgets,
                    (Widget){WIDGET_ICON, icon, .on = on, .click = {run_verb, editor, i}, .tip = verb->tip},
                    "%s", verb->icon);
        icon.x += ICON_SIZE + 1;
    }

    lay_out_choices(&editor->gesture, (Cell){icon.x + GAP, icon.y + 2}, widgets);
    const Rect last = ARRAY_LAST(widgets->list)->area;
    const Rect corner = {editor->canvas.clip.width - SAVE_AS_WIDTH - 4, icon.y + 2, SAVE_AS_WIDTH,
                         WIDGET_HEIGHT + 3};
    if (last.x + last.width < corner.x)
        widgets_add(
            widgets,
            (Widget){WIDGET_BUTTON, corner, .click = {save_as, &editor->files, 0}, .tip = "Ctrl+Shift+S"},
            "Save as…");

    for (int i = 0; i < tool_count(); i++) {
        const Tool tool = tool_at(i);
        const Rect area = {2 + i % 2 * ICON_SIZE, TOP_BAR + 2 + i / 2 * (ICON_SIZE + 2), ICON_SIZE,
                           ICON_SIZE};
        widgets_add(widgets,
                    (Widget){WIDGET_ICON, area, .on = tool.icon == editor->gesture.tool.icon,
                             .click = {take_tool, &editor->gesture, i}, .tip = tool.tip},
                    "%s", tool.icon);
    }
}

void bars_lay_out_area(Editor *editor, Rect area, Widgets *widgets) {
    enum { ROW = WIDGET_HEIGHT + 1 };
    Rect row = {area.x, area.y + 1, area.width, WIDGET_HEIGHT};
    widgets_add(widgets, (Widget){WIDGET_TEXT, {row.x, row.y + 2, row.width, ROW}, .colour = GOLD},
                "%dx%d cells: drag them to move them", editor->desk.area.width, editor->desk.area.height);
    for (int i = 0; i < VERB_COUNT; i++) {
        if (!VERBS[i].label)
            continue;
        row.y += ROW;
        widgets_add(widgets, (Widget){WIDGET_BUTTON, row, .click = {run_verb, editor, i}}, "%s",
                    VERBS[i].label);
    }
}
