/* The one kind of question that the editor asks: answered by a choice, or by typing. */
#pragma once

#include "ui/widgets.h"

typedef struct {
    /* It may ask another question. nullptr if the dialog only tells something. */
    void (*answer)(void *context, Text answer);
    void *context;
    const char *typed;     /* what stands in the box at first; nullptr if nothing may be typed */
    Text choices;          /* a line each */
    const Figure *figures; /* one for each choice, or nullptr */
    bool filters;          /* what is typed only narrows the choices */
} Query;

/* A zeroed dialog is closed. */
typedef struct {
    bool is_open;
    void (*answer)(void *context, Text answer);
    void *context;
    Buffer prompt, choices;
    Figure *figures;
    bool types, filters;
    Typing typing;
    int scroll;
} Dialog;

void dialog_open(Dialog *dialog, Query query, const char *format, ...) PRINTF_LIKE(3, 4);
/* Without an answer. */
void dialog_close(Dialog *dialog);
/* Keys, text and the wheel. */
void dialog_signal(Dialog *dialog, const Signal *signal, Text clipboard);
void dialog_lay_out(Dialog *dialog, Rect screen, Widgets *widgets);
