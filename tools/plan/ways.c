/* The commands that find a way: solve and path. */
#include <stdio.h>

#include "plan/commands.h"
#include "solve/prove.h"
#include "solve/stealth.h"

static Status write_script(const Arguments *arguments, const LevelFile *file, const Route *solution) {
    Stealth stealth = stealth_of(file->world, solution, SCOUT_PATIENT);
    Problems problems = {};
    Buffer verdict = {}, out = {};
    stealth_describe(file->world, &stealth, &verdict);
    if (stealth.verdict == STEALTH_SEEN)
        problems_warn(&problems, "seen", WHOLE_FILE, "this script is %s", verdict.bytes);
    else if (stealth.verdict == STEALTH_BLOCKED)
        problems_error(&problems, "seen", WHOLE_FILE, "%s; give its round a gap, a niche or some growth",
                       verdict.bytes);
    else if (stealth.verdict == STEALTH_UNDECIDED)
        problems_error(&problems, "undecided", WHOLE_FILE,
                       "the level is too large to find a run past all its guards");
    else if ((!stealth.run.ticks && !pilot_fly(file->world, solution, &stealth.run)) ||
             stealth.run.ticks > SCRIPT_TICK_LIMIT)
        problems_error(&problems, "too-large", WHOLE_FILE,
                       "the walk takes longer than the 24 hours that a script may last");

    buffer_printf(&out, "; Wins in %d ticks%s.\n", stealth.run.ticks,
                  stealth.verdict == STEALTH_SEEN ? "" : ", unseen");
    if (script_format(&stealth.run) > 1)
        buffer_printf(&out, "format = %d\n", script_format(&stealth.run));
    script_write(&stealth.run, &out);
    Status status = report(arguments->files[0], &problems);
    if (status == STATUS_OK)
        status = write_level_output(arguments, file, buffer_text(&out), OUTPUT_OTHER);
    buffer_free(&out);
    buffer_free(&verdict);
    stealth_free(&stealth);
    return status;
}

/* A trap is only a warning here, since the level can still be won. */
static Status solve(const Arguments *arguments, const LevelFile *file) {
    const World *world = file->world;
    const char *output = option(arguments, "-o");
    Problems problems = {};
    Proof proof = prove(world, (ProofOptions){}, &problems);
    const bool solved = proof.steps != NONE || proof.solution.count;
    if (solved)
        ARRAY_EACH(Problem, problem, problems.list)
            problem->severity = SEVERITY_WARNING;
    report(arguments->files[0], &problems);
    Buffer words = {};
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
