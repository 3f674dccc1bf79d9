#include <stdio.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/command.h"

Status report(const char *path, Problems *problems) {
    Buffer name = {};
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

/* The files that the command line names, but for the output. */
static void list_arguments(const Arguments *arguments, Buffer *out) {
    for (int i = 0; i < arguments->file_count; i++)
        buffer_printf(out, "%s\n", arguments->files[i]);
    for (int i = 0; i < arguments->option_count; i++)
        if (arguments->options[i].is_file && !text_is(arguments->options[i].name, "-o"))
            buffer_printf(out, "%s\n", arguments->options[i].value);
}

/* A terminal obeys some bytes, and the text may be a stranger's. */
static bool make_printable(Text contents, Buffer *out, Problems *problems) {
    if (text_find_binary(contents) != NONE)
        return problems_error(problems, "file", WHOLE_FILE,
                              "the output is not text, so a terminal cannot show it; name a file with -o");
    for (Text line; text_take_line(&contents, &line);) {
        buffer_add_printable(out, line);
        buffer_byte(out, '\n');
    }
    return true;
}

Status write_output(const Arguments *arguments, Output output) {
    const char *path = output.path ? output.path : option(arguments, "-o");
    const bool is_standard = !path || strcmp(path, "-") == 0;
    Problems problems = {};
    Buffer inputs = {}, printable = {};
    list_arguments(arguments, &inputs);
    buffer_add(&inputs, output.sources);

    if ((is_standard ? isatty(STDOUT_FILENO) : file_is_terminal(path)) &&
        make_printable(output.contents, &printable, &problems))
        output.contents = buffer_text(&printable);
    if (is_standard && !problems.errors)
        fwrite(output.contents.bytes, 1, output.contents.length, stdout);
    /* The file may be standard output by another name. */
    fflush(stdout);
    if (!is_standard && !problems.errors && may_overwrite(path, output.kind, buffer_text(&inputs), &problems))
        file_write(path, output.contents, &problems);

    buffer_free(&inputs);
    buffer_free(&printable);
    return report(is_standard ? "standard output" : path, &problems);
}

void print_line(Text text) {
    Buffer line = {};
    buffer_add_printable(&line, text);
    puts(buffer_string(&line));
    buffer_free(&line);
}

void show_progress(const char *stage) {
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r\033[K%s", stage);
}
