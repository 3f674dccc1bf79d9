#include "plan/editor/properties.h"

#include <stdio.h>

enum { LABEL_WIDTH = 46, ROW = WIDGET_HEIGHT + 1 };
static const char USUAL[] = "(usual)";

static void answer_value(void *context, Text answer) {
    const Properties *properties = context;
    Desk *desk = properties->desk;
    Text rest = answer;
    int width, height;
    if (properties->field->type != FIELD_SIZE)
        edit_set(&desk->document, desk->pick, properties->field,
                 text_is(answer, USUAL) ? text_of("") : answer);
    else if (text_take_pair(&rest, 'x', &width, &height))
        edit_resize_room(&desk->document, desk->pick.index, width, height);
    else
        desk_say(desk, "A size is a width and a height, such as 10x8.");
}

static void answer_need(void *context, Text answer) {
    const Properties *properties = context;
    Desk *desk = properties->desk;
    const Level *level = desk_level(desk);
    for (int i = 0; i < level->things.count; i++)
        if ((int)level->things.items[i].kind == properties->field->low &&
            text_is(answer, level->things.items[i].name.text)) {
            edit_link(&desk->document, desk->pick.index, i);
            return;
        }
    answer_value(context, answer);
}

static Names art_choices(const Desk *desk, const Field *field) {
    const Themes *themes = &desk->document.stage.themes;
    if (strcmp(field->key, "theme") == 0)
        return art_theme_names();
    const Place *place = pick_place(desk_level(desk), desk->pick);
    return place->given && desk_world(desk)
               ? themes_decor_names(desk->document.art, themes_of_room(themes, place->room),
                                    desk->pick.kind == PICK_THING && place->side != NO_SIDE)
               : (Names){0};
}

/* Enough choices that the mouse alone will do. */
static void list_choices(const Desk *desk, const Field *field, Buffer *out) {
    static const char *const NUMBERS[][2] = {{"light", "40\n55\n70\n85\n100\n"},
                                             {"radius", "1\n2\n3\n4\n6\n8\n"},
                                             {"speed", "0.5\n0.7\n0.9\n1.2\n1.6\n2\n"},
                                             {"interval", "2\n4\n8\n15\n"},
                                             {"par", "30\n60\n90\n120\n180\n300\n"}};
    const Level *level = desk_level(desk);
    Names names = field->type == FIELD_REFERENCE ? art_choices(desk, field) : (Names){0};
    ARRAY_EACH(const Name, name, names)
        buffer_printf(out, "%s\n", name->text);
    for (int i = 0; field->type == FIELD_CHOICE && i < field->high; i++)
        buffer_printf(out, "%s\n", field->choice(i));
    for (int i = 0; i < COUNT_OF(NUMBERS); i++)
        if (strcmp(field->key, NUMBERS[i][0]) == 0)
            buffer_printf(out, "%s", NUMBERS[i][1]);
    ARRAY_EACH(const Thing, thing, level->things)
        if (field->type == FIELD_NEEDS && (int)thing->kind == field->low)
            buffer_printf(out, "%s\n", thing->name.text);
    ARRAY_EACH(const Room, room, level->rooms)
        if (field->type == FIELD_LINKS && room != &level->rooms.items[desk->pick.index])
            buffer_printf(out, "%s\n", room->name.text);
    if (out->length)
        buffer_printf(out, "%s\n", USUAL);
    free(names.items);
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
        edit_get(&desk->document, desk->pick, field, out);
        return;
    }
    const Plan *plan = &desk_level(desk)->rooms.items[desk->pick.index].plan;
    buffer_printf(out, "%dx%d", plan->width, plan->height);
}

static void ask_about_field(void *context, int index) {
    Properties *properties = context;
    Desk *desk = properties->desk;
    const Field *field = properties->field = &FIELDS[index];
    Buffer value = {0}, choices = {0};
    write_value(desk, field, &value);
    if (field->type == FIELD_FLAG) {
        bool flag = false;
        text_to_flag(buffer_text(&value), &flag);
        edit_set(&desk->document, desk->pick, field, text_of(flag ? "" : "yes"));
    } else {
        list_choices(desk, field, &choices);
        const Query query = {field->type == FIELD_NEEDS ? answer_need : answer_value, properties,
                             .typed = buffer_string(&value), .choices = buffer_text(&choices)};
        dialog_open(properties->dialog, query, "%s:%s", field->key, advice_on(field));
    }
    buffer_free(&value);
    buffer_free(&choices);
}

static void answer_name(void *context, Text answer) {
    Properties *properties = context;
    if (!edit_rename(&properties->desk->document, properties->desk->pick, answer))
        dialog_open(properties->dialog, (Query){answer_name, properties, .typed = name_of(answer).text},
                    "A name is up to 40 letters, digits, _ and -, and not one that is taken:");
}

static void answer_wait(void *context, Text answer) {
    Desk *desk = ((Properties *)context)->desk;
    int wait;
    if (text_to_thousandths(answer, &wait) && wait <= DAY)
        edit_wait(&desk->document, desk->pick, wait);
    else
        desk_say(desk, "A wait is a number of seconds, such as 1.5.");
}

static Name wait_of(const Desk *desk) {
    const Npc *npc = &desk_level(desk)->npcs.items[desk->pick.index];
    Name seconds;
    snprintf(seconds.text, sizeof seconds.text, "%.8g", npc->waypoints.items[desk->pick.part].wait / 1000.0);
    return seconds;
}

enum { DO_RENAME, DO_WAIT, DO_DESELECT, DO_TURN, DO_REMOVE };

static void work_pick(void *context, int deed) {
    Properties *properties = context;
    Desk *desk = properties->desk;
    if (deed == DO_RENAME)
        dialog_open(properties->dialog,
                    (Query){answer_name, properties, .typed = pick_name(desk_level(desk), desk->pick)->text},
                    "name:");
    if (deed == DO_WAIT)
        dialog_open(properties->dialog,
                    (Query){answer_wait, properties, .typed = wait_of(desk).text,
                            .choices = text_of("0\n1\n2\n3\n5")},
                    "Seconds to wait here:");
    if (deed == DO_DESELECT)
        desk_deselect(desk);
    if (deed == DO_TURN)
        edit_turn(&desk->document, desk->pick);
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
    Buffer value = {0};
    write_value(desk, field, &value);
    const bool is_usual = !value.length;
    if (is_usual) {
        field_write_usual(field, pick_section(desk_level(desk), desk->pick), &value);
        buffer_splice(&value, 0, text_find(buffer_text(&value), '=') + 1, text_of(""));
    }
    if (is_usual && field->type == FIELD_LINKS)
        add_ways_back(desk_level(desk), desk->pick.index, (Side)field->low, &value);
    lay_out_row(row, field->key, text_trim(buffer_text(&value)),
                (Widget){.faded = is_usual, .click = {ask_about_field, properties, (int)(field - FIELDS)}},
                widgets);
    buffer_free(&value);
}

static void lay_out_heading(Properties *properties, Rect *row, Widgets *widgets) {
    static const char *const PLACES[] = {
        [PICK_START] = "start", [PICK_EXIT] = "exit", [PICK_WAYPOINT] = "waypoint"};
    const Pick pick = properties->desk->pick;
    const Rect remove = {row->x + row->width - 40, row->y, 40, WIDGET_HEIGHT};
    const Rect turn = {remove.x - 28, row->y, 26, WIDGET_HEIGHT},
               up = {turn.x - 32, row->y, 30, WIDGET_HEIGHT};
    widgets_add(widgets, (Widget){WIDGET_TEXT, {row->x, row->y + 3, row->width, ROW}, .colour = GOLD}, "%s",
                PLACES[pick.kind] ? PLACES[pick.kind]
                                  : section_name(pick_section(desk_level(properties->desk), pick)));
    row->y += ROW + 1;
    if (!pick.kind)
        return;

    widgets_add(widgets,
                (Widget){WIDGET_BUTTON, up, .click = {work_pick, properties, DO_DESELECT},
                         .tip = "Show the level's own keys (Escape)"},
                "Level");
    widgets_add(widgets,
                (Widget){WIDGET_BUTTON, remove, .click = {work_pick, properties, DO_REMOVE},
                         .tip = "Remove it (Delete)"},
                "Remove");
    if (pick.kind != PICK_ROOM)
        widgets_add(
            widgets,
            (Widget){WIDGET_BUTTON, turn, .click = {work_pick, properties, DO_TURN}, .tip = "Turn it (Tab)"},
            "Turn");
}

void properties_lay_out(Properties *properties, Rect area, Widgets *widgets) {
    const Desk *desk = properties->desk;
    if (!desk_level(desk))
        return;
    lay_out_heading(properties, &area, widgets);

    const Name *name = pick_name(desk_level(desk), desk->pick);
    if (name)
        lay_out_row(&area, "name", text_of(name->text), (Widget){.click = {work_pick, properties, DO_RENAME}},
                    widgets);
    if (desk->pick.kind == PICK_WAYPOINT)
        lay_out_row(&area, "wait", text_of(wait_of(desk).text),
                    (Widget){.click = {work_pick, properties, DO_WAIT}}, widgets);

    const int section = pick_section(desk_level(desk), desk->pick);
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++)
        if (field_is_in(field, section) && field->type != FIELD_FORMAT)
            lay_out_field(properties, field, &area, widgets);
}
