#include "plan/editor/dialog.h"

enum {
    WIDTH = 300,
    PADDING = 8,
    ROW = WIDGET_HEIGHT + 2,
    CHOICES_SHOWN = 13,
    GALLERY_WIDTH = 476,
    TILE_WIDTH = 76,
    TILE_HEIGHT = 62,
    TILES_A_ROW = 6,
    TILES_SHOWN = 4 * TILES_A_ROW,
    TYPING_HEIGHT = 4 * LINE_HEIGHT + 3
};

void dialog_close(Dialog *dialog) {
    buffer_free(&dialog->prompt);
    buffer_free(&dialog->choices);
    buffer_free(&dialog->typing.text);
    free(dialog->figures);
    *dialog = (Dialog){};
}

static bool has_part(Text text, Text part) {
    for (int at = 0; at + part.length <= text.length; at++)
        if (text_starts(text_from(text, at), name_of(part).text))
            return true;
    return false;
}

/* Takes the next that is not filtered out. */
static bool take_choice(const Dialog *dialog, Text *rest, Text *choice) {
    while (text_take_line(rest, choice))
        if (!dialog->filters || has_part(*choice, text_trim(buffer_text(&dialog->typing.text))))
            return true;
    return false;
}

static int count_choices(const Dialog *dialog) {
    int count = 0;
    for (Text rest = buffer_text(&dialog->choices), choice; take_choice(dialog, &rest, &choice);)
        count++;
    return count;
}

/* Empty past the last. */
static Text choice_at(const Dialog *dialog, int index) {
    Text rest = buffer_text(&dialog->choices), choice = rest;
    for (int i = 0; i <= index; i++)
        if (!take_choice(dialog, &rest, &choice))
            return rest;
    return choice;
}

static int count_shown(const Dialog *dialog) {
    return dialog->figures ? TILES_SHOWN : CHOICES_SHOWN;
}

void dialog_open(Dialog *dialog, Query query, const char *format, ...) {
    va_list arguments;
    dialog_close(dialog);
    *dialog = (Dialog){.is_open = true,
                       .answer = query.answer,
                       .context = query.context,
                       .types = query.typed,
                       .filters = query.filters};
    va_start(arguments, format);
    buffer_vprintf(&dialog->prompt, format, arguments);
    va_end(arguments);
    buffer_add(&dialog->choices, query.choices);
    typing_insert(&dialog->typing, text_of(query.typed));
    dialog->typing.is_fresh = true;
    if (query.figures)
        dialog->figures = memory_copy(query.figures, count_choices(dialog) * sizeof(Figure));
}

/* `choice` is NONE for what is typed. The answer may open another dialog, so this one is closed first. */
static void give_answer(void *context, int choice) {
    Dialog *dialog = context;
    Dialog asked = *dialog;
    choice = choice == NONE && dialog->filters ? dialog->scroll : choice;
    *dialog = (Dialog){};
    if (asked.answer)
        asked.answer(asked.context,
                     text_trim(choice == NONE ? buffer_text(&asked.typing.text) : choice_at(&asked, choice)));
    dialog_close(&asked);
}

static void cancel(void *dialog, int) {
    dialog_close(dialog);
}

void dialog_signal(Dialog *dialog, const Signal *signal, Text clipboard) {
    if (signal->kind == SIGNAL_WHEEL)
        dialog->scroll = int_clamp(dialog->scroll - (dialog->figures ? TILES_A_ROW : 3) * signal->motion.y, 0,
                                   count_choices(dialog) - count_shown(dialog));
    else if (dialog->filters && (signal->kind == SIGNAL_TEXT || signal->kind == SIGNAL_KEY_DOWN))
        dialog->scroll = 0;
    if (signal->kind == SIGNAL_TEXT && dialog->types && !signal->control)
        typing_insert(&dialog->typing, text_of(signal->text));
    if (signal->kind != SIGNAL_KEY_DOWN)
        return;

    if (signal->key == KEY_ESCAPE)
        dialog_close(dialog);
    else if (signal->key == KEY_ENTER || signal->key == KEY_PAD_ENTER)
        give_answer(dialog, dialog->types ? NONE : 0);
    else if (dialog->types && signal->control && signal->letter == 'v')
        typing_insert(&dialog->typing, text_trim(clipboard));
    else if (dialog->types)
        typing_key(&dialog->typing, signal->key);
}

static void lay_out_tile(Figure figure, Text choice, Widget button, Widgets *widgets) {
    const Rect area = button.area;
    button.kind = WIDGET_ROW;
    widgets_put(widgets, button);
    widgets_put(widgets, (Widget){WIDGET_PICTURE,
                                  {area.x + 2, area.y + 2, area.width - 4, area.height - LINE_HEIGHT - 4},
                                  .figure = figure});
    widgets_add(widgets,
                (Widget){WIDGET_TEXT,
                         {area.x + int_max(1, (area.width - font_width(widgets->font, choice)) / 2),
                          area.y + area.height - LINE_HEIGHT + 1, area.width - 2, LINE_HEIGHT},
                         .colour = PAPER},
                "%.*s", choice.length, choice.bytes);
}

/* These two move `at` down past what they add. */
static void lay_out_choices(Dialog *dialog, Rect *at, Widgets *widgets) {
    const int count = count_choices(dialog), shown = int_min(count - dialog->scroll, count_shown(dialog));
    for (int place = 0; place < shown; place++) {
        const int i = dialog->scroll + place;
        const Text choice = choice_at(dialog, i);
        const bool on = dialog->types && !dialog->filters
                            ? text_equal(choice, buffer_text(&dialog->typing.text))
                            : !place;
        Widget button = {WIDGET_BUTTON, rect_move(*at, (Cell){0, place * ROW}), .on = on,
                         .click = {give_answer, dialog, i}};
        if (dialog->figures) {
            button.area = (Rect){at->x + place % TILES_A_ROW * TILE_WIDTH,
                                 at->y + place / TILES_A_ROW * TILE_HEIGHT, TILE_WIDTH, TILE_HEIGHT};
            lay_out_tile(dialog->figures[i], choice, button, widgets);
        } else {
            widgets_add(widgets, button, "%.*s", choice.length, choice.bytes);
        }
    }

    /* A list that is being narrowed keeps its size, so that the box for typing holds still. */
    at->y += dialog->figures ? (shown + TILES_A_ROW - 1) / TILES_A_ROW * TILE_HEIGHT + 2
                             : (dialog->filters ? CHOICES_SHOWN : shown) * ROW;
    if (count > count_shown(dialog))
        widgets_add(widgets,
                    (Widget){WIDGET_TEXT, {at->x, at->y + 1, at->width, LINE_HEIGHT}, .colour = FADED},
                    "The wheel shows more.");
    at->y += count > count_shown(dialog) || dialog->filters ? LINE_HEIGHT : 0;
}

static void lay_out_typing(Dialog *dialog, Rect *at, Widgets *widgets) {
    enum { BUTTON_WIDTH = 60 };
    const int height = dialog->choices.length ? ROW : TYPING_HEIGHT;
    const Rect ok = {at->x + at->width - BUTTON_WIDTH, at->y + height + 5, BUTTON_WIDTH, WIDGET_HEIGHT};
    const Rect no = {ok.x - BUTTON_WIDTH - 4, ok.y, ok.width, ok.height};
    widgets_put(widgets,
                (Widget){WIDGET_TYPING, {at->x, at->y + 1, at->width, height}, .typing = &dialog->typing});
    widgets_add(widgets, (Widget){WIDGET_BUTTON, ok, .on = true, .click = {give_answer, dialog, NONE}}, "OK");
    widgets_add(widgets, (Widget){WIDGET_BUTTON, no, .click = {cancel, dialog, 0}}, "Cancel");
    at->y += height + ROW + 4;
}

/* It is laid out from the top of the screen, and then moved to the middle. */
void dialog_lay_out(Dialog *dialog, Rect screen, Widgets *widgets) {
    if (!dialog->is_open)
        return;
    widgets_put(widgets, (Widget){WIDGET_SHADE, screen, .click = {cancel, dialog, 0}});
    const int box = widgets->list.count;
    const int width = dialog->figures ? GALLERY_WIDTH : WIDTH;
    Rect at = {(screen.width - width) / 2 + PADDING, PADDING, width - 2 * PADDING, WIDGET_HEIGHT};
    widgets_put(widgets, (Widget){WIDGET_BOX, .area = {at.x - PADDING, 0, width, 0}});

    const int prompt = font_count_lines(widgets->font, buffer_text(&dialog->prompt), at.width) * LINE_HEIGHT;
    widgets_add(widgets, (Widget){WIDGET_PARAGRAPH, {at.x, at.y, at.width, prompt}, .colour = GOLD}, "%s",
                dialog->prompt.bytes);
    at.y += prompt + 3;
    lay_out_choices(dialog, &at, widgets);
    if (dialog->types)
        lay_out_typing(dialog, &at, widgets);

    widgets->list.items[box].area.height = at.y + PADDING;
    for (int i = box; i < widgets->list.count; i++)
        widgets->list.items[i].area.y += (screen.height - at.y - PADDING) / 2;
}
