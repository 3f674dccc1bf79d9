/* A line of text that is being typed. */
#pragma once

#include "ui/canvas.h"
#include "ui/signal.h"

/* Zeroed, it is empty. */
typedef struct {
    Buffer text;
    int caret;
    bool is_fresh; /* the first letter typed replaces it all */
} Typing;

void typing_insert(Typing *typing, Text text);
void typing_key(Typing *typing, Key key);
void typing_draw(const Typing *typing, const Canvas *canvas, Rect area);
