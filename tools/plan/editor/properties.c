#include "plan/editor/properties.h"

#include <stdio.h>

enum { LABEL_WIDTH = 46, ROW = WIDGET_HEIGHT + 1, HEADING = ROW + 1 };
static const char USUAL[] = "(usual)";

static void answer_size(Desk *desk, Text answer) {
    const Cell unit = level_size_unit(desk_level(desk));
    Rect area = desk_world(desk)->rooms.items[desk_pick(desk).index].area;
    if (!text_take_pair(&answer, 'x', &area.width, &area.height)) {
        desk_say(desk, "A size is a width and a height, such as 10x8.");
        return;
    }
    area.width = int_clamp((area.width + unit.x / 2) / unit.x, 1, PLAN_SIDE_LIMIT / unit.x) * unit.x;
    area.height = int_clamp((area.height + unit.y / 2) / unit.y, 1, PLAN_SIDE_LIMIT / unit.y) * unit.y;
    edit_resize_room(&desk->document, desk_pick(desk).index, area);
}

static void answer_value(void *context, Text answer) {
    const Properties *properties = context;
    Desk *desk = properties->desk;
    if (properties->field->type == FIELD_SIZE)
        answer_size(desk, answer);
    else
        edit_set(&desk->document, desk_pick(desk), properties->field,
                 text_is(answer, USUAL) ? text_of("") : answer);
}

static void answer_need(void *context, Text answer) {
    const Properties *properties = context;
    Desk *desk = properties->desk;
    const Level *level = desk_level(desk);
    for (int i = 0; i < level->things.count; i++)
        if ((int)level->things.items[i].kind == properties->field->low &&
            text_is(answer, level->things.items[i].name.text)) {
            edit_link(&desk->document, desk_pick(desk).index, i);
            return;
        }
    answer_value(context, answer);
}

static void show_gallery(Properties *properties, const Field *field) {
    Gallery *gallery = &properties->gallery;
    gallery_free(gallery);
    if (strcmp(field->key, "theme") == 0)
        gallery_show_themes(gallery, properties->desk);
    else
        gallery_show_art(gallery, properties->desk);
    buffer_printf(&gallery->names, "%s\n", USUAL);
    ARRAY_PUSH(gallery->figures, (Figure){});
}

/* Enough choices that the mouse alone will do. */
static void list_choices(const Desk *desk, const Field *field, Buffer *out) {
    static const char *const NUMBERS[][2] = {
        {"light", "40\n55\n70\n85\n100\n"},      {"height", "1\n2\n3\n4\n"},
        {"radius", "1\n2\n3\n4\n6\n8\n"},        {"speed", "0.5\n0.7\n0.9\n1.2\n1.6\n2\n"},
        {"sweep", "0\n60\n90\n120\n180\n360\n"}, {"delay", "1\n2\n4\n8\n"},
        {"interval", "2\n4\n8\n15\n"},           {"par", "30\n60\n90\n120\n180\n300\n"}};
    const Level *level = desk_level(desk);

    for (int i = 0; field->type == FIELD_CHOICE && i < field->high; i++)
        buffer_printf(out, "%s\n", field->choice(i));
    for (int i = 0; i < COUNT_OF(NUMBERS); i++)
        if (strcmp(field->key, NUMBERS[i][0]) == 0)
            buffer_printf(out, "%s", NUMBERS[i][1]);
    ARRAY_EACH(const Thing, thing, level->things)
        if (field->type == FIELD_NEEDS && (int)thing->kind == field->low)
            buffer_printf(out, "%s\n", thing->name.text);
    ARRAY_EACH(const Room, room, level->rooms)
        if (field->type == FIELD_LINKS && room != &level->rooms.items[desk_pick(desk).index])
            buffer_printf(out, "%s\n", room->name.text);
    if (out->length)
        buffer_printf(out, "%s\n", USUAL);
}

static const char *advice_on(const Field *field) {
    if (field->type == FIELD_NEEDS)
        return " choosing one again reverses or removes it";
    if (field->type == FIELD_WAYPOINTS || field->type == FIELD_PLACES)
        return " separate them with |";
    return field->type == FIELD_BOUNDS ? " two corners, such as 0,0-4,3" : "";
}

/* As it is written; nothing if it is not. */
static void write_value(const Desk *desk, const Field *field, Buffer *out) {
    if (field->type != FIELD_SIZE) {
        edit_get(&desk->document, desk_pick(desk), field, out);
        return;
    }
    const Plan *plan = &desk_level(desk)->rooms.items[desk_pick(desk).index].plan;
    buffer_printf(out, "%dx%d", plan->width, plan->height);
}

static void ask_about_field(void *context, int index) {
    Properties *properties = context;
    Desk *desk = properties->desk;
    const Field *field = properties->field = &FIELDS[index];
    Buffer value = {}, choices = {};
    write_value(desk, field, &value);
    if (field->type == FIELD_FLAG) {
        bool flag = false;
        text_to_flag(buffer_text(&value), &flag);
        edit_set(&desk->document, desk_pick(desk), field, text_of(flag ? "" : "yes"));
    } else {
        list_choices(desk, field, &choices);
        Query query = {field->type == FIELD_NEEDS ? answer_need : answer_value, properties,
                       .typed = buffer_string(&value), .choices = buffer_text(&choices)};
        if (field->type == FIELD_REFERENCE) {
            show_gallery(properties, field);
            query.choices = buffer_text(&properties->gallery.names);
            query.figures = properties->gallery.figures.items;
        }
        dialog_open(properties->dialog, query, "%s:%s", field->key, advice_on(field));
    }
    buffer_free(&value);
    buffer_free(&choices);
}

static void answer_name(void *context, Text answer) {
    Properties *properties = context;
    if (!edit_rename(&properties->desk->document, desk_pick(properties->desk), answer))
        dialog_open(properties->dialog, (Query){answer_name, properties, .typed = name_of(answer).text},
                    "A name is up to 40 letters, digits, _ and -, and not one that is taken:");
}

static void answer_wait(void *context, Text answer) {
    Desk *desk = ((Properties *)context)->desk;
    int wait;
    if (text_to_thousandths(answer, &wait) && wait <= DAY)
        edit_wait(&desk->document, desk_pick(desk), wait);
    else
        desk_say(desk, "A wait is a number of seconds, such as 1.5.");
}

static Name wait_of(const Desk *desk) {
    const Npc *npc = &desk_level(desk)->npcs.items[desk_pick(desk).index];
    Name seconds;
    snprintf(seconds.text, sizeof seconds.text, "%.8g",
             npc->waypoints.items[desk_pick(desk).part].wait / 1000.0);
    return seconds;
}

enum { DO_RENAME, DO_WAIT, DO_DESELECT, DO_REMOVE, DO_CLAIM, DO_INSERT, DO_EARLIER, DO_LATER };

static void work_pick(void *context, int deed) {
    Properties *properties = context;
    Desk *desk = properties->desk;
    const Pick pick = desk_pick(desk);
    int rooms[2];
    if (deed == DO_RENAME)
        dialog_open(
            properties->dialog,
            (Query){answer_name, properties, .typed = pick_name(desk_level(desk), desk_pick(desk))->text},
            "name:");
    if (deed == DO_WAIT)
        dialog_open(properties->dialog,
                    (Query){answer_wait, properties, .typed = wait_of(desk).text,
                            .choices = text_of("0\n1\n2\n3\n5")},
                    "Seconds to wait here:");
    if (deed == DO_DESELECT)
        desk_deselect(desk);
    if (deed == DO_CLAIM)
        desk_select(desk, edit_claim(&desk->document, pick));
    if (deed == DO_INSERT && pick_rooms(desk_level(desk), pick, rooms))
        desk_select(desk, edit_insert_room(&desk->document, rooms[0], rooms[1]));
    if (deed == DO_EARLIER || deed == DO_LATER)
        desk_select(desk, edit_reorder(&desk->document, pick, pick.part + (deed == DO_LATER ? 1 : -1)));
    if (deed == DO_REMOVE)
        desk_delete(desk);
}

/* These move `row` down past what they add. */
static void lay_out_row(Rect *row, const char *label, Text value, Widget button, Widgets *widgets) {
    button.kind = WIDGET_BUTTON;
    button.area = (Rect){row->x + LABEL_WIDTH, row->y, row->width - LABEL_WIDTH, WIDGET_HEIGHT};
    widgets_add(widgets, (Widget){WIDGET_TEXT, {row->x, row->y + 3, row->width, ROW}, .colour = FADED}, "%s",
                label);
    widgets_add(widgets, button, "%.*s", value.length, value.bytes);
    row->y += ROW;
}

/* The connections that other rooms state. */
static void add_ways_back(const Level *level, int room, Side side, Buffer *out) {
    ARRAY_EACH(const Room, other, level->rooms)
        ARRAY_EACH(const Link, link, other->links)
            if (link->room == room && link->side == side_opposite(side))
                buffer_printf(out, "%s%s", out->length ? ", " : "", other->name.text);
}

static void lay_out_field(Properties *properties, const Field *field, Rect *row, Widgets *widgets) {
    const Desk *desk = properties->desk;
    Buffer value = {};
    write_value(desk, field, &value);
    const bool is_usual = !value.length;
    if (is_usual) {
        field_write_usual(field, pick_section(desk_level(desk), desk_pick(desk)), &value);
        buffer_splice(&value, 0, text_find(buffer_text(&value), '=') + 1, text_of(""));
    }
    if (is_usual && field->type == FIELD_LINKS)
        add_ways_back(desk_level(desk), desk_pick(desk).index, (Side)field->low, &value);
    lay_out_row(row, field->key, text_trim(buffer_text(&value)),
                (Widget){.faded = is_usual, .click = {ask_about_field, properties, (int)(field - FIELDS)}},
                widgets);
    buffer_free(&value);
}

static void write_heading(const Desk *desk, Buffer *out) {
    const Pick pick = desk_pick(desk);
    const Rect area = desk->selection.area;
    if (area.width)
        buffer_printf(out, "%dx%d cells", area.width, area.height);
    else if (desk->selection.picks.count > 1)
        buffer_printf(out, "%d selected", desk->selection.picks.count);
    else if (pick.kind == PICK_WAYPOINT)
        buffer_printf(out, "waypoint %d", pick.part + 1);
    else if (pick.kind == PICK_START || pick.kind == PICK_EXIT)
        buffer_printf(out, pick.kind == PICK_START ? "start" : "exit");
    else
        buffer_printf(out, "%s", section_name(pick_section(desk_level(desk), pick)));
    if (desk_npc(desk) != NONE && desk->preview.lap_ticks != NONE)
        buffer_printf(out, ", lap %.1f s", desk->preview.lap_ticks / (double)TICKS_A_SECOND);
}

static void lay_out_heading(Properties *properties, Rect area, Widgets *widgets) {
    const Selection *selection = &properties->desk->selection;
    const Rect remove = {area.x + area.width - 39, area.y, 39, WIDGET_HEIGHT},
               up = {remove.x - 30, area.y, 28, WIDGET_HEIGHT};
    Widget heading = {WIDGET_TEXT, {area.x, area.y + 3, area.width, ROW}, .colour = GOLD};
    write_heading(properties->desk, &heading.text);
    widgets_put(widgets, heading);
    if (!selection->picks.count && !selection->area.width)
        return;

    widgets_add(widgets,
                (Widget){WIDGET_BUTTON, up, .click = {work_pick, properties, DO_DESELECT},
                         .tip = "Show the level's own keys (Escape)"},
                "Level");
    widgets_add(widgets,
                (Widget){WIDGET_BUTTON, remove, .click = {work_pick, properties, DO_REMOVE},
                         .tip = "Remove it (Delete)"},
                "Remove");
}

static void lay_out_deed(Properties *properties, const char *label, int deed, Rect *row, Widgets *widgets) {
    lay_out_row(row, "", text_of(label), (Widget){.click = {work_pick, properties, deed}}, widgets);
}

static void lay_out_waypoint(Properties *properties, Rect *row, Widgets *widgets) {
    lay_out_row(row, "wait", text_of(wait_of(properties->desk).text),
                (Widget){.click = {work_pick, properties, DO_WAIT}}, widgets);
    lay_out_deed(properties, "Go here earlier", DO_EARLIER, row, widgets);
    lay_out_deed(properties, "Go here later", DO_LATER, row, widgets);
}

/* All of them, downwards from `area`. Returns how many there are. */
static int lay_out_rows(Properties *properties, Rect area, Widgets *widgets) {
    const Desk *desk = properties->desk;
    const Pick pick = desk_pick(desk);
    const int top = area.y;
    if (!desk_level(desk) || desk->selection.area.width || desk->selection.picks.count > 1)
        return 0;
    if (pick.kind == PICK_WAYPOINT) {
        lay_out_waypoint(properties, &area, widgets);
        return (area.y - top) / ROW;
    }

    const Name *name = pick_name(desk_level(desk), pick);
    if (name)
        lay_out_row(&area, "name", text_of(name->text), (Widget){.click = {work_pick, properties, DO_RENAME}},
                    widgets);
    const int section = pick_section(desk_level(desk), pick);
    for (const Field *field = FIELDS; pick.kind != PICK_JOINT && field < FIELDS + FIELD_COUNT; field++)
        if (field_is_in(field, section) && field->type != FIELD_FORMAT)
            lay_out_field(properties, field, &area, widgets);

    if (pick.kind == PICK_JOINT)
        lay_out_deed(properties, "Give it a name and locks", DO_CLAIM, &area, widgets);
    if (pick_rooms(desk_level(desk), pick, (int[2]){}))
        lay_out_deed(properties, "Insert a room here", DO_INSERT, &area, widgets);
    return (area.y - top) / ROW;
}

/* The rows that are in view. Unless that is all of them, one more is kept for the button that pages. */
typedef struct {
    int first, shown, count;
} Page;

static Page page_of(Properties *properties, Rect area) {
    Widgets all = {};
    const int count = lay_out_rows(properties, area, &all), room = (area.height - HEADING) / ROW;
    const int shown = count <= room ? count : int_clamp(room - 1, 1, count);
    const bool is_scrolled = pick_equal(properties->scrolled, desk_pick(properties->desk));
    widgets_free(&all);
    return (Page){is_scrolled ? int_clamp(properties->scroll, 0, count - shown) : 0, shown, count};
}

static void scroll_to(void *context, int row) {
    Properties *properties = context;
    properties->scrolled = desk_pick(properties->desk);
    properties->scroll = row;
}

void properties_scroll(Properties *properties, Rect area, int rows) {
    scroll_to(properties, page_of(properties, area).first + rows);
}

static void lay_out_pager(Properties *properties, Page page, Rect area, Widgets *widgets) {
    const int next = page.first + page.shown;
    Widget button = {WIDGET_BUTTON, area, .on = true,
                     .click = {scroll_to, properties, next < page.count ? next : 0}};
    if (next < page.count)
        widgets_add(widgets, button, "%d more…", page.count - next);
    else
        widgets_add(widgets, button, "Back to the top");
}

void properties_lay_out(Properties *properties, Rect area, Widgets *widgets) {
    if (!desk_level(properties->desk))
        return;
    lay_out_heading(properties, area, widgets);

    const Page page = page_of(properties, area);
    const Rect view = {area.x, area.y + HEADING, area.width, page.shown * ROW};
    Widgets rows = {.font = widgets->font};
    lay_out_rows(properties, rect_move(view, (Cell){0, -page.first * ROW}), &rows);
    ARRAY_EACH(Widget, widget, rows.list) {
        if (!rect_has(view, (Cell){widget->area.x, widget->area.y}))
            continue;
        widgets_put(widgets, *widget);
        widget->text = (Buffer){};
    }
    widgets_free(&rows);
    if (page.shown < page.count)
        lay_out_pager(properties, page, (Rect){view.x, view.y + view.height, view.width, WIDGET_HEIGHT},
                      widgets);
}
