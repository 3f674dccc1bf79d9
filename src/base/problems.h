/* What is wrong with an input. Library code adds problems to a list; only the programs print them. */
#pragma once

#include "base/grid.h"

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

/* Lines and columns count from 1. Zero means the file as a whole. */
typedef struct {
    int line, column;
} Position;
#define WHOLE_FILE ((Position){0, 0})
/* Where `text` ends, if it starts at `position`. */
Position position_after(Position position, Text text);

typedef struct {
    Severity severity;
    const char *code; /* a literal, such as "plan-mismatch" */
    Position position;
    char *message; /* printable UTF-8 that says how to fix it */
} Problem;

enum {
    PROBLEMS_KEPT = 100,    /* of each severity; the rest are only counted */
    PROBLEM_LIMIT = 200000, /* after which a reader gives up */
};

/* A zeroed list is empty. */
typedef struct {
    ARRAY(Problem) list;
    int errors, warnings;
} Problems;

/* Returns false, so that a reader can `return problems_error(...)`. */
bool problems_error(Problems *problems, const char *code, Position position, const char *format, ...)
    PRINTF_LIKE(4, 5);
void problems_warn(Problems *problems, const char *code, Position position, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* Reports the errors found in another file at the place that names it. */
void problems_adopt(Problems *problems, const Problems *inner, const char *file, Position position);
/* Work that asks "has anything gone wrong so far?" keeps a list of its own, so that its caller's earlier
 * errors do not count, and ends with this. It empties `own`, and returns true if that had no errors. */
bool problems_move(Problems *problems, Problems *own);
/* True, with the error `too-large`, once there are PROBLEM_LIMIT. */
bool problems_are_hopeless(Problems *problems, Position position);
/* The first problem with this code, or nullptr. */
const Problem *problems_find(const Problems *problems, const char *code);
/* The message of the first error, or "". */
const char *problems_first_error(const Problems *problems);
void problems_free(Problems *problems);

/* Finds the name nearest to a misspelt one, among those it is shown. */
typedef struct {
    Text wanted;
    const char *best;
    int distance;
    char advice[80];
} Suggestion;

void suggestion_consider(Suggestion *suggestion, const char *name);
/* "did you mean 'x'?", or `otherwise` when it was shown no names. */
const char *suggestion_advice(Suggestion *suggestion, const char *otherwise);
