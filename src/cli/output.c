#include <stdio.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/command.h"

Status report(const char *path, Problems *problems) {
    Buffer name = {0};
    buffer_add_printable(&name, text_of(strcmp(path, "-") == 0 ? "standard input" : path));
    ARRAY_EACH(const Problem, problem, problems->list) {
        fputs(buffer_string(&name), stderr);
        if (problem->position.line)
            fprintf(stderr, ":%d:%d", problem->position.line, problem->position.column);
        fprintf(stderr, ": %s: %s [%s]\n", problem->severity == SEVERITY_ERROR ? "error" : "warning",
                problem->message, problem->code);
    }
    const int hidden = problems->errors + problems->warnings - problems->list.count;
    if (hidden)
        fprintf(stderr, "%s: %d more problems are not shown\n", buffer_string(&name), hidden);
    const Status status = problems->errors ? STATUS_FAILED : STATUS_OK;
    buffer_free(&name);
    problems_free(problems);
    return status;
}

Status write_output(const Arguments *arguments, Text contents) {
    const char *path = option(arguments, "-o");
    if (!path || strcmp(path, "-") == 0) {
        fwrite(contents.bytes, 1, contents.length, stdout);
        return STATUS_OK;
    }
    Problems problems = {0};
    for (int i = 0; i < arguments->file_count; i++)
        if (file_is_same(path, arguments->files[i]))
            problems_error(&problems, "file", WHOLE_FILE,
                           "the output would replace the input; give -o another name");
    if (!problems.errors)
        file_write(path, contents, &problems);
    return report(path, &problems);
}

void print_line(Text text) {
    Buffer line = {0};
    buffer_add_printable(&line, text);
    puts(buffer_string(&line));
    buffer_free(&line);
}

void show_progress(const char *stage) {
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r\033[K%s", stage);
}
