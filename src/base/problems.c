#include "base/problems.h"

#include <stdio.h>

PRINTF_LIKE(3, 0)
static void add(Problems *problems, Problem problem, const char *format, va_list arguments) {
    int *count = problem.severity == SEVERITY_ERROR ? &problems->errors : &problems->warnings;
    if (++*count > PROBLEMS_KEPT)
        return;
    Buffer raw = {0}, message = {0};
    buffer_vprintf(&raw, format, arguments);
    buffer_add_printable(&message, buffer_text(&raw));
    buffer_free(&raw);
    problem.message = message.bytes;
    ARRAY_PUSH(problems->list, problem);
}

bool problems_error(Problems *problems, const char *code, Position position, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, (Problem){SEVERITY_ERROR, code, position, NULL}, format, arguments);
    va_end(arguments);
    return false;
}

void problems_warn(Problems *problems, const char *code, Position position, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, (Problem){SEVERITY_WARNING, code, position, NULL}, format, arguments);
    va_end(arguments);
}

void problems_adopt(Problems *problems, const Problems *inner, const char *file, Position position) {
    ARRAY_EACH(const Problem, problem, inner->list) {
        if (problem->severity != SEVERITY_ERROR)
            continue;
        if (problem->position.line)
            problems_error(problems, problem->code, position, "%s:%d: %s", file, problem->position.line,
                           problem->message);
        else
            problems_error(problems, problem->code, position, "%s: %s", file, problem->message);
    }
}

const Problem *problems_find(const Problems *problems, const char *code) {
    ARRAY_EACH(const Problem, problem, problems->list) {
        if (strcmp(problem->code, code) == 0)
            return problem;
    }
    return NULL;
}

const char *problems_first_error(const Problems *problems) {
    ARRAY_EACH(const Problem, problem, problems->list) {
        if (problem->severity == SEVERITY_ERROR)
            return problem->message;
    }
    return "";
}

void problems_free(Problems *problems) {
    ARRAY_EACH(Problem, problem, problems->list) {
        free(problem->message);
    }
    free(problems->list.items);
    *problems = (Problems){0};
}

void suggestion_consider(Suggestion *suggestion, const char *name) {
    const int distance = text_distance(suggestion->wanted, text_of(name));
    if (!suggestion->best || distance < suggestion->distance) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}

const char *suggestion_advice(Suggestion *suggestion, const char *otherwise) {
    if (!suggestion->best)
        return otherwise;
    snprintf(suggestion->advice, sizeof suggestion->advice, "did you mean '%s'?", suggestion->best);
    return suggestion->advice;
}
