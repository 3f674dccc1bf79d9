/* The commands that find a way: solve and path. */
#include <stdio.h>

#include "plan/commands.h"
#include "solve/flight.h"
#include "solve/prove.h"

static Status write_script(const Arguments *arguments, const LevelFile *file, const Route *solution) {
    Script script = {0};
    Problems problems = {0};
    const Flight flight = fly_route(file->world, solution, &script);
    Buffer out = {0};
    if (flight == FLIGHT_SEEN)
        problems_warn(&problems, "seen", WHOLE_FILE,
                      "found no run that the guards do not see; this script wins, but is seen");
    if (flight == FLIGHT_LOST)
        problems_error(&problems, "seen", WHOLE_FILE,
                       "found no run that the guards do not see, and they catch the direct one; give their "
                       "patrols a gap, a niche or some growth");
    if (flight == FLIGHT_TOO_LONG)
        problems_error(&problems, "too-large", WHOLE_FILE,
                       "the walk takes longer than the 24 hours that a script may last");
    buffer_printf(&out, "; Wins in %d ticks%s.\n", script.ticks, flight == FLIGHT_UNSEEN ? ", unseen" : "");
    script_write(&script, &out);
    Status status = report(arguments->files[0], &problems);
    if (status == STATUS_OK)
        status = write_level_output(arguments, file, buffer_text(&out), OUTPUT_OTHER);
    buffer_free(&out);
    script_free(&script);
    return status;
}

/* A trap is only a warning here, since the level can still be won. */
static Status solve(const Arguments *arguments, const LevelFile *file) {
    const World *world = file->world;
    const char *output = option(arguments, "-o");
    Problems problems = {0};
    Proof proof = prove(world, (ProofOptions){0}, &problems);
    const bool solved = proof.steps != NONE || proof.solution.count;
    if (solved)
        ARRAY_EACH(Problem, problem, problems.list)
            problem->severity = SEVERITY_WARNING;
    report(arguments->files[0], &problems);
    Buffer words = {0};
    route_describe(world, standpoint_at_start(world), &proof.solution, INT32_MAX, &words);
    if (solved && !(output && strcmp(output, "-") == 0))
        print_line(words.length ? buffer_text(&words) : text_of("wait: the start is an exit"));
    const Status status = !solved  ? STATUS_FAILED
                          : output ? write_script(arguments, file, &proof.solution)
                                   : STATUS_OK;
    buffer_free(&words);
    proof_free(&proof);
    return status;
}

Status run_solve(const Arguments *arguments) {
    return with_level(arguments, solve);
}

static Status find_path(const Arguments *arguments, const LevelFile *file) {
    PathQuery query = {.mover = MOVER_NPC};
    Status status = option_cell(arguments, "--from", file->world, false, &query.from);
    if (status == STATUS_OK)
        status = option_cell(arguments, "--to", file->world, false, &query.to);
    if (status != STATUS_OK)
        return status;
    PathFinder *finder = path_finder_create(file->world);
    const Path path = path_find(finder, query);
    if (option(arguments, "--json"))
        print_json(json_pack("{so}", "length", path.found ? json_real(path_length(path)) : json_null()));
    else if (path.found)
        printf("%.4f cells, in %d moves\n", path_length(path), path.count);
    else
        puts("An NPC cannot walk there.");
    path_finder_free(finder);
    return STATUS_OK;
}

Status run_path(const Arguments *arguments) {
    return with_level(arguments, find_path);
}
