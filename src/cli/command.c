#include "cli/command.h"

#include <ctype.h>
#include <stdio.h>

Status usage_error(const Arguments *arguments, const char *format, ...) {
    Buffer raw = {}, message = {};
    va_list values;
    va_start(values, format);
    buffer_vprintf(&raw, format, values);
    va_end(values);
    buffer_add_printable(&message, buffer_text(&raw));
    const char *program = arguments->program->name;
    const Command *command = arguments->command;
    fprintf(stderr, "%s: error: %s [usage]\n", program, message.bytes);
    if (command)
        fprintf(stderr, "usage: %s %s%s%s\n", program, command->name, *command->name ? " " : "",
                command->usage);
    fprintf(stderr, "'%s --help' says more.\n", program);
    buffer_free(&raw);
    buffer_free(&message);
    return STATUS_USAGE;
}

static void print_help(const Program *program, const Command *only) {
    printf("%s: %s\n", program->name, program->summary);
    for (const Command *command = program->commands; command < program->commands + program->command_count;
         command++)
        if (!only || only == command)
            printf("\n%s %s%s%s\n    %s\n    Example: %s\n", program->name, command->name,
                   *command->name ? " " : "", command->usage, command->summary, command->example);
    printf(
        "\nExit status: 0 fine, 1 bad input or a failed check, 2 bad usage. --version prints the release.\n");
}

typedef struct {
    Text name;
    bool takes_value, takes_file, required;
} OptionRule;

static bool take_rule(Text *usage, OptionRule *rule) {
    for (Text word; text_take_word(usage, " ", &word);) {
        rule->required = !text_take_char(&word, '[');
        if (!text_starts(word, "-"))
            continue;
        rule->takes_value = !text_ends(word, "]");
        rule->takes_file = text_starts(*usage, " FILE");
        rule->name = text_slice(word, 0, word.length - !rule->takes_value);
        return true;
    }
    return false;
}

const char *option(const Arguments *arguments, const char *name) {
    for (int i = 0; i < arguments->option_count; i++)
        if (text_is(arguments->options[i].name, name))
            return arguments->options[i].value;
    return nullptr;
}

/* Reads the option at argv[*at], as "--name value" or "--name=value". */
static Status read_option(Arguments *arguments, char **argv, int *at) {
    const char *word = argv[*at], *equals = strchr(word, '=');
    const Text name = equals ? (Text){word, (int)(equals - word)} : text_of(word);
    Text usage = text_of(arguments->command->usage);
    for (OptionRule rule; take_rule(&usage, &rule);) {
        if (!text_equal(rule.name, name))
            continue;
        if (equals && !rule.takes_value)
            return usage_error(arguments, "%.*s takes no value", TEXT_ARGS(name));
        const char *value = equals ? equals + 1 : rule.takes_value ? argv[++*at] : "";
        if (!value)
            return usage_error(arguments, "%s needs a value", word);
        if (option(arguments, name_of(name).text))
            return usage_error(arguments, "%.*s is given twice", TEXT_ARGS(name));
        arguments->options[arguments->option_count].name = name;
        arguments->options[arguments->option_count].is_file = rule.takes_file;
        arguments->options[arguments->option_count++].value = value;
        return STATUS_OK;
    }
    return usage_error(arguments, "there is no option %.*s here", TEXT_ARGS(name));
}

static Status read_arguments(Arguments *arguments, char **argv) {
    const Command *command = arguments->command;
    bool only_files = false;
    arguments->files = argv;
    for (int at = 0; argv[at]; at++) {
        if (only_files || argv[at][0] != '-' || !argv[at][1])
            argv[arguments->file_count++] = argv[at];
        else if (strcmp(argv[at], "--") == 0)
            only_files = true;
        else if (read_option(arguments, argv, &at) != STATUS_OK)
            return STATUS_USAGE;
    }
    if (arguments->file_count < command->least_files)
        return usage_error(arguments, "a file name is missing");
    if (arguments->file_count > command->most_files)
        return usage_error(arguments, "'%s' is one argument too many", argv[command->most_files]);
    Text usage = text_of(command->usage);
    for (OptionRule rule; take_rule(&usage, &rule);)
        if (rule.required && !option(arguments, name_of(rule.name).text))
            return usage_error(arguments, "%.*s is missing", TEXT_ARGS(rule.name));
    return STATUS_OK;
}

static Status dispatch(const Program *program, int argc, char **argv) {
    Arguments arguments = {.program = program};
    Suggestion nearest = {.wanted = text_of(argv[1])};
    for (const Command *command = program->commands; command < program->commands + program->command_count;
         command++) {
        suggestion_consider(&nearest, command->name);
        if (!*command->name || text_is(nearest.wanted, command->name))
            arguments.command = command;
    }
    const bool named = arguments.command && *arguments.command->name;
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (strcmp(argv[i], "--version") == 0) {
            printf("%s %s\n", program->name, TRBL_VERSION);
            return STATUS_OK;
        }
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            print_help(program, named ? arguments.command : nullptr);
            return STATUS_OK;
        }
    }
    if (!arguments.command)
        return argc < 2 ? usage_error(&arguments, "name a command")
                        : usage_error(&arguments, "there is no command '%s'; %s", argv[1],
                                      suggestion_advice(&nearest, ""));
    const Status status = read_arguments(&arguments, argv + 1 + named);
    return status == STATUS_OK ? arguments.command->run(&arguments) : status;
}

Status program_run(const Program *program, int argc, char **argv) {
    const Status status = dispatch(program, argc, argv);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    fprintf(stderr, "%s: error: cannot write to standard output; is the disk full? [file]\n", program->name);
    return STATUS_FAILED;
}

bool option_int(const Arguments *arguments, const char *name, int low, int high, int *value) {
    const char *given = option(arguments, name);
    if (!given || (text_to_int(text_of(given), value) && *value >= low && *value <= high))
        return true;
    usage_error(arguments, "%s should be a whole number from %d to %d, not '%s'", name, low, high, given);
    return false;
}

bool option_pair(const Arguments *arguments, const char *name, char between, Cell *value) {
    const char *given = option(arguments, name);
    Text rest = text_of(given);
    if (!given || (text_take_pair(&rest, between, &value->x, &value->y) && rest.length == 0))
        return true;
    usage_error(arguments, "%s should be two whole numbers, as in 20%c12, not '%s'", name, between, given);
    return false;
}
