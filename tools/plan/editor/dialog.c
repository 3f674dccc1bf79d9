/* The one kind of question that the editor asks. */
#include "plan/editor/editor.h"

enum { WIDTH = 300, PADDING = 8, CHOICES_SHOWN = 13, TYPING_HEIGHT = 4 * LINE_HEIGHT + 3 };

static void ignore(Editor *editor, Text answer) {
    (void)editor;
    (void)answer;
}

void dialog_close(Editor *editor) {
    Dialog *dialog = &editor->dialog;
    buffer_free(&dialog->prompt);
    buffer_free(&dialog->choices);
    buffer_free(&dialog->typing.text);
    *dialog =
        (Dialog){.path = dialog->path, .field = dialog->field, .line = dialog->line, .then = dialog->then};
}

void dialog_open(Editor *editor, void (*answer)(Editor *, Text), const char *initial, Text choices,
                 const char *format, ...) {
    Dialog *dialog = &editor->dialog;
    va_list arguments;
    dialog_close(editor);
    va_start(arguments, format);
    buffer_vprintf(&dialog->prompt, format, arguments);
    va_end(arguments);
    buffer_add(&dialog->choices, choices);
    dialog->answer = answer ? answer : ignore;
    dialog->types = initial;
    if (initial)
        typing_insert(&dialog->typing, text_of(initial));
    dialog->typing.is_fresh = true;
    memset(editor->keys, 0, sizeof editor->keys);
}

/* The answer may open another dialog, so this one is closed first. */
static void give_answer(Editor *editor, Text text) {
    void (*answer)(Editor *, Text) = editor->dialog.answer;
    Buffer own = {0};
    buffer_add(&own, text_trim(text));
    dialog_close(editor);
    answer(editor, buffer_text(&own));
    if (!editor->dialog.answer)
        editor->dialog.then = NULL;
    buffer_free(&own);
}

static void cancel(Editor *editor) {
    dialog_close(editor);
    editor->dialog.then = NULL;
}

void dialog_signal(Editor *editor, const Signal *signal) {
    Dialog *dialog = &editor->dialog;
    Text choices = buffer_text(&dialog->choices), first = choices;
    text_take_line(&choices, &first);
    if (signal->kind == SIGNAL_WHEEL)
        dialog->scroll -= 3 * signal->motion.y;
    if (signal->kind == SIGNAL_TEXT && dialog->types && !signal->control)
        typing_insert(&dialog->typing, text_of(signal->text));
    if (signal->kind != SIGNAL_KEY_DOWN)
        return;
    if (signal->key == KEY_ESCAPE)
        cancel(editor);
    else if (signal->key == KEY_ENTER || signal->key == KEY_PAD_ENTER)
        give_answer(editor, dialog->types ? buffer_text(&dialog->typing.text) : first);
    else if (dialog->types && signal->control && signal->letter == 'v')
        typing_insert(&dialog->typing, text_trim(buffer_text(&editor->clipboard)));
    else if (dialog->types)
        typing_key(&dialog->typing, signal->key);
}

void dialog_draw(Editor *editor) {
    Dialog *dialog = &editor->dialog;
    Widgets *widgets = &editor->widgets;
    const Canvas *canvas = &widgets->canvas;
    const int inner = WIDTH - 2 * PADDING, row = WIDGET_HEIGHT + 2,
              count = font_count_lines(canvas->font, buffer_text(&dialog->choices), INT32_MAX),
              shown = int_min(count, CHOICES_SHOWN);
    const int typing = !dialog->types ? 0 : count ? row : TYPING_HEIGHT;
    const int height = 2 * PADDING +
                       font_count_lines(canvas->font, buffer_text(&dialog->prompt), inner) * LINE_HEIGHT + 3 +
                       shown * row + (dialog->types ? typing + row + 4 : 0) + (count > shown) * LINE_HEIGHT;
    const Rect box = {(canvas->clip.width - WIDTH) / 2, (canvas->clip.height - height) / 2, WIDTH, height};
    canvas_tint(canvas, canvas->clip, OPAQUE(0), 110);
    canvas_fill(canvas, box, PANEL);
    canvas_outline(canvas, box, 1, FADED);
    Rect at = {box.x + PADDING, box.y + PADDING, inner, WIDGET_HEIGHT};
    at.y += canvas_paragraph(canvas, at, buffer_text(&dialog->prompt), false, GOLD) + 3;
    dialog->scroll = int_clamp(dialog->scroll, 0, count - shown);
    int index = 0;
    for (Text rest = buffer_text(&dialog->choices), choice;
         text_take_line(&rest, &choice) && index < dialog->scroll + shown; index++) {
        if (index < dialog->scroll)
            continue;
        if (widget_button(widgets, at, choice,
                          dialog->types ? text_equal(choice, buffer_text(&dialog->typing.text)) : index == 0,
                          NULL)) {
            give_answer(editor, choice);
            return;
        }
        at.y += row;
    }
    if (count > shown) {
        canvas_text(canvas, (Cell){at.x, at.y + 1}, text_of("The wheel shows more."), FADED);
        at.y += LINE_HEIGHT;
    }
    if (dialog->types)
        typing_draw(&dialog->typing, canvas, (Rect){at.x, at.y + 1, inner, typing});
    at = (Rect){at.x + inner - 60, at.y + typing + 5, 60, WIDGET_HEIGHT};
    if (dialog->types && widget_button(widgets, at, text_of("OK"), true, NULL))
        give_answer(editor, buffer_text(&dialog->typing.text));
    else if ((dialog->types && widget_button(widgets, (Rect){at.x - 64, at.y, at.width, at.height},
                                             text_of("Cancel"), false, NULL)) ||
             (widgets->clicked && !widget_is_under(widgets, box)))
        cancel(editor);
}
