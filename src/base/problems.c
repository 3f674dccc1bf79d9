#include "base/problems.h"

#include <stdio.h>

/* Counts it, and tells whether it is to be listed. A refusal for size always is, since callers act on it. */
static bool count_in(Problems *problems, const Problem *problem) {
    int *count = problem->severity == SEVERITY_ERROR ? &problems->errors : &problems->warnings;
    ++*count;
    return *count <= PROBLEMS_KEPT ||
           (strcmp(problem->code, "too-large") == 0 && !problems_find(problems, "too-large"));
}

PRINTF_LIKE(3, 0)
static void add(Problems *problems, Problem problem, const char *format, va_list arguments) {
    if (!count_in(problems, &problem))
        return;
    Buffer raw = {}, message = {};
    buffer_vprintf(&raw, format, arguments);
    buffer_add_printable(&message, buffer_text(&raw));
    buffer_free(&raw);
    problem.message = message.bytes;
    ARRAY_PUSH(problems->list, problem);
}

bool problems_error(Problems *problems, const char *code, Position position, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, (Problem){SEVERITY_ERROR, code, position, nullptr}, format, arguments);
    va_end(arguments);
    return false;
}

void problems_warn(Problems *problems, const char *code, Position position, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, (Problem){SEVERITY_WARNING, code, position, nullptr}, format, arguments);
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

bool problems_move(Problems *problems, Problems *own) {
    const int errors = problems->errors + own->errors, warnings = problems->warnings + own->warnings;
    const bool is_sound = !own->errors;
    ARRAY_EACH(Problem, problem, own->list) {
        if (!count_in(problems, problem))
            continue;
        ARRAY_PUSH(problems->list, *problem);
        problem->message = nullptr;
    }
    problems->errors = errors;
    problems->warnings = warnings;
    problems_free(own);
    return is_sound;
}

bool problems_are_hopeless(Problems *problems, Position position) {
    if (problems->errors + problems->warnings < PROBLEM_LIMIT)
        return false;
    if (!problems_find(problems, "too-large"))
        problems_error(problems, "too-large", position,
                       "there are %d problems so far, so the rest is not read; is this the right file?",
                       PROBLEM_LIMIT);
    return true;
}

const Problem *problems_find(const Problems *problems, const char *code) {
    ARRAY_EACH(const Problem, problem, problems->list) {
        if (strcmp(problem->code, code) == 0)
            return problem;
    }
    return nullptr;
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
    *problems = (Problems){};
}

Position position_after(Position position, Text text) {
    for (int i = 0; i < text.length; i++)
        position = text.bytes[i] == '\n' ? (Position){position.line + 1, 1}
                                         : (Position){position.line, position.column + 1};
    return position;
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
