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

static void lay_out_selection_verbs(Editor *editor, Cell at, Widgets *widgets) {
    const Selection *selection = &editor->desk.selection;
    for (int i = 0; i < VERB_COUNT; i++) {
        if (!VERBS[i].label)
            continue;
        const Rect area = {at.x, at.y, font_width(widgets->font, text_of(VERBS[i].label)) + 5,
                           WIDGET_HEIGHT + 3};
        widgets_add(widgets,
                    (Widget){WIDGET_BUTTON, area, .faded = !selection->picks.count && !selection->area.width,
                             .click = {run_verb, editor, i}, .tip = VERBS[i].tip},
                    "%s", VERBS[i].label);
        at.x += area.width + 2;
    }
}

static void save_as(void *files, int) {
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

    const int before_choices = widgets->list.count;
    lay_out_choices(&editor->gesture, (Cell){LEFT_BAR, TOP_BAR}, widgets);
    if (widgets->list.count == before_choices)
        lay_out_selection_verbs(editor, (Cell){LEFT_BAR, TOP_BAR}, widgets);

    const Rect corner = {editor->canvas.clip.width - SAVE_AS_WIDTH - 4, icon.y + 2, SAVE_AS_WIDTH,
                         WIDGET_HEIGHT + 3};

    widgets_add(widgets,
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
