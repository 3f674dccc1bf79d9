/* The keys of whatever is selected, drawn from the same table that reads them. */
#include <stdio.h>

#include "plan/editor/editor.h"

enum { LABEL_WIDTH = 46, ROW = WIDGET_HEIGHT + 1 };
static const char USUAL[] = "(usual)";

static Level *level_of(const Editor *editor) {
    return editor->document.stage.file.level;
}

static void answer_value(Editor *editor, Text answer) {
    const Field *field = editor->dialog.field;
    Text rest = answer;
    int width, height;
    if (field->type == FIELD_SIZE && text_take_pair(&rest, 'x', &width, &height))
        edit_resize_room(&editor->document, editor->pick.index, width, height);
    else if (field->type == FIELD_SIZE)
        editor_say(editor, "A size is a width and a height, such as 10x8.");
    else
        edit_set(&editor->document, editor->pick, field, text_is(answer, USUAL) ? text_of("") : answer);
}

static void answer_name(Editor *editor, Text answer) {
    if (!edit_rename(&editor->document, editor->pick, answer))
        dialog_open(editor, answer_name, name_of(answer).text, text_of(""),
                    "A name is up to 40 letters, digits, _ and -, and not one that is taken:");
}

static void answer_need(Editor *editor, Text answer) {
    const Level *level = level_of(editor);
    for (int i = 0; i < level->things.count; i++)
        if ((int)level->things.items[i].kind == editor->dialog.field->low &&
            text_is(answer, level->things.items[i].name.text)) {
            edit_link(&editor->document, editor->pick.index, i);
            return;
        }
    answer_value(editor, answer);
}

static void answer_wait(Editor *editor, Text answer) {
    int wait;
    if (!text_to_thousandths(answer, &wait) || wait > DAY) {
        editor_say(editor, "A wait is a number of seconds, such as 1.5.");
        return;
    }
    Level *level = document_take(&editor->document);
    if (!level)
        return;
    level->npcs.items[editor->pick.index].waypoints.items[editor->pick.part].wait = wait;
    document_commit(&editor->document, level);
}

static Names art_choices(const Editor *editor, const Field *field) {
    const Themes *themes = &editor->document.stage.themes;
    if (strcmp(field->key, "theme") == 0)
        return art_theme_names();
    const Place *place = pick_place(level_of(editor), editor->pick);
    return place->given && editor->state
               ? themes_decor_names(editor->art, themes_of_room(themes, place->room),
                                    editor->pick.kind == PICK_THING && place->side != NO_SIDE)
               : (Names){0};
}

/* Enough choices that the mouse alone will do. */
static void list_choices(const Editor *editor, const Field *field, Buffer *out) {
    static const char *const NUMBERS[][2] = {{"light", "40\n55\n70\n85\n100\n"},
                                             {"radius", "1\n2\n3\n4\n6\n8\n"},
                                             {"speed", "0.5\n0.7\n0.9\n1.2\n1.6\n2\n"},
                                             {"interval", "2\n4\n8\n15\n"},
                                             {"par", "30\n60\n90\n120\n180\n300\n"}};
    const Level *level = level_of(editor);
    Names names = field->type == FIELD_REFERENCE ? art_choices(editor, field) : (Names){0};
    ARRAY_EACH(const Name, name, names)
        buffer_printf(out, "%s\n", name->text);
    for (int i = 0; field->type == FIELD_CHOICE && i < field->high; i++)
        buffer_printf(out, "%s\n", field->choices[i]);
    for (int i = 0; i < COUNT_OF(NUMBERS); i++)
        if (strcmp(field->key, NUMBERS[i][0]) == 0)
            buffer_printf(out, "%s", NUMBERS[i][1]);
    ARRAY_EACH(const Thing, thing, level->things)
        if (field->type == FIELD_NEEDS && (int)thing->kind == field->low)
            buffer_printf(out, "%s\n", thing->name.text);
    ARRAY_EACH(const Room, room, level->rooms)
        if (field->type == FIELD_LINKS && room != &level->rooms.items[editor->pick.index])
            buffer_printf(out, "%s\n", room->name.text);
    if (out->length)
        buffer_printf(out, "%s\n", USUAL);
    free(names.items);
}

static void ask_about(Editor *editor, const Field *field, const Buffer *value) {
    Buffer choices = {0};
    bool flag = false;
    if (field->type == FIELD_FLAG) {
        text_to_flag(buffer_text(value), &flag);
        edit_set(&editor->document, editor->pick, field, text_of(flag ? "" : "yes"));
        return;
    }
    list_choices(editor, field, &choices);
    dialog_open(editor, field->type == FIELD_NEEDS ? answer_need : answer_value, buffer_string(value),
                buffer_text(&choices), "%s%s", field->key,
                field->type == FIELD_NEEDS ? ": choosing one again reverses or removes it"
                : field->type == FIELD_WAYPOINTS || field->type == FIELD_PLACES ? ": separate them with |"
                : field->type == FIELD_BOUNDS ? ": two corners, such as 0,0-4,3"
                                              : ":");
    editor->dialog.field = field;
    buffer_free(&choices);
}

static bool draw_row(Editor *editor, Rect *row, const char *label, Text value, bool is_usual) {
    const Rect box = {row->x + LABEL_WIDTH, row->y, row->width - LABEL_WIDTH, WIDGET_HEIGHT};
    canvas_text(&editor->widgets.canvas, (Cell){row->x, row->y + 3}, text_of(label), FADED);
    row->y += ROW;
    const bool clicked = widget_button(&editor->widgets, box, value, false, NULL);
    if (is_usual)
        canvas_tint(&editor->widgets.canvas, box, PANEL, 120);
    return clicked;
}

/* The connections that other rooms state. */
static void add_ways_back(const Level *level, int room, Side side, Buffer *out) {
    ARRAY_EACH(const Room, other, level->rooms)
        ARRAY_EACH(const Link, link, other->links)
            if (link->room == room && link->side == side_opposite(side))
                buffer_printf(out, "%s%s", out->length ? ", " : "", other->name.text);
}

/* Returns true if it was clicked, after which the level may be another. */
static bool draw_field(Editor *editor, Rect *row, const Field *field, const Draft *draft) {
    Buffer value = {0}, usual = {0};
    const Level *level = level_of(editor);
    edit_get(&editor->document, draft, editor->pick, field, &value);
    if (field->type == FIELD_SIZE) {
        buffer_clear(&value);
        buffer_printf(&value, "%dx%d", level->rooms.items[editor->pick.index].plan.width,
                      level->rooms.items[editor->pick.index].plan.height);
    }
    if (!value.length)
        field_write_usual(field, pick_section(level, editor->pick), &usual);
    if (field->type == FIELD_LINKS)
        add_ways_back(level, editor->pick.index, (Side)field->low, &usual);
    const bool clicked = draw_row(
        editor, row, field->key,
        value.length ? buffer_text(&value)
                     : text_trim(text_from(buffer_text(&usual), text_find(buffer_text(&usual), '=') + 1)),
        !value.length);
    if (clicked)
        ask_about(editor, field, &value);
    buffer_free(&value);
    buffer_free(&usual);
    return clicked;
}

static bool draw_heading(Editor *editor, Rect *row) {
    Widgets *widgets = &editor->widgets;
    const Pick pick = editor->pick;
    const Rect remove = {row->x + row->width - 40, row->y, 40, WIDGET_HEIGHT},
               turn = {remove.x - 28, row->y, 26, WIDGET_HEIGHT},
               up = {turn.x - 32, row->y, 30, WIDGET_HEIGHT};
    canvas_printf(&widgets->canvas, (Cell){row->x, row->y + 3}, GOLD, "%s",
                  pick.kind == PICK_START      ? "start"
                  : pick.kind == PICK_EXIT     ? "exit"
                  : pick.kind == PICK_WAYPOINT ? "waypoint"
                                               : SECTION_NAMES[pick_section(level_of(editor), pick)]);
    row->y += ROW + 1;
    if (!pick.kind)
        return false;
    if (widget_button(widgets, up, text_of("Level"), false, "Show the level's own keys (Escape)"))
        editor->pick = (Pick){0};
    else if (widget_button(widgets, remove, text_of("Remove"), false, "Remove it (Delete)"))
        editor_delete(editor, 0);
    else if (pick.kind != PICK_ROOM && widget_button(widgets, turn, text_of("Turn"), false, "Turn it (Tab)"))
        edit_turn(&editor->document, pick);
    else
        return false;
    return true;
}

static bool draw_identity(Editor *editor, Rect *row) {
    const Name *name = pick_name(level_of(editor), editor->pick);
    if (name && draw_row(editor, row, "name", text_of(name->text), false)) {
        dialog_open(editor, answer_name, name->text, text_of(""), "name:");
        return true;
    }
    if (editor->pick.kind != PICK_WAYPOINT)
        return false;
    char seconds[16];
    snprintf(seconds, sizeof seconds, "%.8g",
             level_of(editor)->npcs.items[editor->pick.index].waypoints.items[editor->pick.part].wait /
                 1000.0);
    if (!draw_row(editor, row, "wait", text_of(seconds), false))
        return false;
    dialog_open(editor, answer_wait, seconds, text_of("0\n1\n2\n3\n5"), "Seconds to wait here:");
    return true;
}

static void draw_area_buttons(Editor *editor, Rect row) {
    static const struct {
        const char *label;
        void (*run)(Editor *, int);
        int argument;
    } BUTTONS[] = {{"Copy (Ctrl+C)", editor_copy, 0},
                   {"Cut (Ctrl+X)", editor_copy, 1},
                   {"Paste here (Ctrl+V)", editor_paste, 0},
                   {"Fill (Delete)", editor_delete, 0}};
    canvas_printf(&editor->widgets.canvas, (Cell){row.x, row.y + 3}, GOLD,
                  "%dx%d cells: drag them to move them", editor->area.width, editor->area.height);
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        if (widget_button(&editor->widgets,
                          (Rect){row.x, row.y + (i + 1) * ROW + 1, row.width, WIDGET_HEIGHT},
                          text_of(BUTTONS[i].label), false, NULL))
            BUTTONS[i].run(editor, BUTTONS[i].argument);
}

void properties_draw(Editor *editor, Rect area) {
    if (editor->area.width) {
        draw_area_buttons(editor, area);
        return;
    }
    if (!level_of(editor) || draw_heading(editor, &area) || draw_identity(editor, &area))
        return;
    const int section = pick_section(level_of(editor), editor->pick);
    Draft draft = draft_begin(buffer_text(&editor->document.text));
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++)
        if (field_is_in(field, section) && field->type != FIELD_FORMAT &&
            draw_field(editor, &area, field, &draft))
            break;
    free(draft.lines.items);
}
