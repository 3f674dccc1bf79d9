/* What the three programs share: finding the command, reading its options, help, and printing. */
#pragma once

#include "base/ini.h"
#include "level/overwrite.h"

#define TRBL_VERSION "1.0.0"

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE } Status;

enum { OPTION_LIMIT = 12 };

typedef struct Arguments Arguments;

typedef struct {
    const char *name; /* "" is what runs when no command is named */
    /* Shown in the help, and the grammar too: it names each option, with a word after it if it takes a value
     * (FILE for one that is read), in brackets if it may be left out. */
    const char *usage;
    int least_files, most_files;
    const char *summary, *example;
    Status (*run)(const Arguments *arguments);
} Command;

typedef struct {
    const char *name, *summary;
    const Command *commands;
    int command_count;
} Program;

struct Arguments {
    const Program *program;
    const Command *command;
    char **files;
    int file_count;
    struct {
        Text name;
        const char *value;
        bool is_file;
    } options[OPTION_LIMIT];
    int option_count;
};

Status program_run(const Program *program, int argc, char **argv);

/* The option's value, "" for a switch that is on, or nullptr. */
const char *option(const Arguments *arguments, const char *name);
/* These leave the value alone if the option is absent, and print and return false if it is bad. */
bool option_int(const Arguments *arguments, const char *name, int low, int high, int *value);
bool option_pair(const Arguments *arguments, const char *name, char between, Cell *value);
Status usage_error(const Arguments *arguments, const char *format, ...) PRINTF_LIKE(2, 3);

/* Prints the problems of a file on standard error, frees them, and tells whether any was an error. */
Status report(const char *path, Problems *problems);

typedef struct {
    Text contents;
    OutputKind kind;
    Text sources;     /* the files that were read beside those on the command line, a line each */
    const char *path; /* nullptr for that of -o */
} Output;

/* Writes to the file of -o, if it may be overwritten, or else to standard output. */
Status write_output(const Arguments *arguments, Output output);
/* Prints a line of text that may be a stranger's. */
void print_line(Text text);
/* Shows a stage of long work on a terminal, over the last one. "" wipes it. */
void show_progress(const char *stage);
