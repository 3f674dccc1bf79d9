#include "plan/editor/dialog.h"

enum {
    WIDTH = 300,
    PADDING = 8,
    ROW = WIDGET_HEIGHT + 2,
    CHOICES_SHOWN = 13,
    TYPING_HEIGHT = 4 * LINE_HEIGHT + 3
};

void dialog_close(Dialog *dialog) {
    buffer_free(&dialog->prompt);
    buffer_free(&dialog->choices);
    buffer_free(&dialog->typing.text);
    *dialog = (Dialog){0};
}

void dialog_open(Dialog *dialog, Query query, const char *format, ...) {
    va_list arguments;
    dialog_close(dialog);
    *dialog =
        (Dialog){.is_open = true, .answer = query.answer, .context = query.context, .types = query.typed};
    va_start(arguments, format);
    buffer_vprintf(&dialog->prompt, format, arguments);
    va_end(arguments);
    buffer_add(&dialog->choices, query.choices);
    typing_insert(&dialog->typing, text_of(query.typed));
    dialog->typing.is_fresh = true;
}

static int count_choices(const Dialog *dialog) {
    int count = 0;
    for (Text rest = buffer_text(&dialog->choices), choice; text_take_line(&rest, &choice);)
        count++;
    return count;
}

static Text choice_at(const Dialog *dialog, int index) {
    Text rest = buffer_text(&dialog->choices), choice = rest;
    for (int i = 0; i <= index; i++)
        text_take_line(&rest, &choice);
    return choice;
}

/* `choice` is NONE for what is typed. The answer may open another dialog, so this one is closed first. */
static void give_answer(void *context, int choice) {
    Dialog *dialog = context;
    Dialog asked = *dialog;
    *dialog = (Dialog){0};
    if (asked.answer)
        asked.answer(asked.context,
                     text_trim(choice == NONE ? buffer_text(&asked.typing.text) : choice_at(&asked, choice)));
    dialog_close(&asked);
}

static void cancel(void *dialog, int unused) {
    (void)unused;
    dialog_close(dialog);
}

void dialog_signal(Dialog *dialog, const Signal *signal, Text clipboard) {
    if (signal->kind == SIGNAL_WHEEL)
        dialog->scroll =
            int_clamp(dialog->scroll - 3 * signal->motion.y, 0, count_choices(dialog) - CHOICES_SHOWN);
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

/* These two move `at` down past what they add. */
static void lay_out_choices(Dialog *dialog, Rect *at, Widgets *widgets) {
    const int count = count_choices(dialog);
    for (int i = dialog->scroll; i < int_min(count, dialog->scroll + CHOICES_SHOWN); i++) {
        const Text choice = choice_at(dialog, i);
        const bool on = dialog->types ? text_equal(choice, buffer_text(&dialog->typing.text)) : i == 0;
        widgets_add(widgets, (Widget){WIDGET_BUTTON, *at, .on = on, .click = {give_answer, dialog, i}},
                    "%.*s", choice.length, choice.bytes);
        at->y += ROW;
    }
    if (count > CHOICES_SHOWN) {
        widgets_add(widgets,
                    (Widget){WIDGET_TEXT, {at->x, at->y + 1, at->width, LINE_HEIGHT}, .colour = FADED},
                    "The wheel shows more.");
        at->y += LINE_HEIGHT;
    }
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
    Rect at = {(screen.width - WIDTH) / 2 + PADDING, PADDING, WIDTH - 2 * PADDING, WIDGET_HEIGHT};
    widgets_put(widgets, (Widget){WIDGET_BOX, .area = {at.x - PADDING, 0, WIDTH, 0}});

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
