/* trbl-plan: the designer's commands. */
#include "plan/commands.h"

static const Command COMMANDS[] = {
    {"edit", "LEVEL", 1, 1, "Opens the designer. A new name starts a new level.", "trbl-plan edit first.trbl",
     run_edit},
    {"check", "LEVEL... [--strict] [--verbose] [--json]", 1, INT32_MAX,
     "Validates levels and campaigns, and proves that they can be finished, guards and all. --strict fails "
     "on warnings; "
     "--verbose lists "
     "rooms and doors, gives advice, and finds the tightest moment.",
     "trbl-plan check --strict first.trbl", run_check},
    {"solve", "LEVEL [-o SCRIPT]", 1, 1,
     "Prints the solution. -o writes a script that wins, unseen if it can.",
     "trbl-plan solve first.trbl -o first.script", run_solve},
    {"path", "LEVEL --from X,Y --to X,Y [--json]", 1, 1,
     "Measures the NPCs' shortest path between two cells.", "trbl-plan path first.trbl --from 0,0 --to 4,3",
     run_path},
    {"map", "LEVEL [--danger] [-o F.png]", 1, 1,
     "Draws the level from above, as text or as a picture. --danger shades it by how long one can stand in "
     "each cell.",
     "trbl-plan map first.trbl -o first.png", run_map},
    {"convert", "LEVEL [--to FORMAT] [--wall CHARS] [-o FILE]", 1, 1,
     "Writes a level or any maze as trbl, plan, matrix, csv, ascii, png or link. The format follows the "
     "output's "
     "extension. --wall names the characters or numbers that are walls, where a grid leaves that open.",
     "trbl-plan convert first.trbl -o first.csv", run_convert},
    {"generate",
     "[--size WxH] [--seed N] [--style STYLE] [--loops PERCENT] [--rooms N] [--difficulty N] [--sneaky] "
     "[--force] "
     "[-o FILE]",
     0, 0,
     "Makes a proven maze: winding, branching or rooms. With --rooms, an adventure of difficulty 1 to 5; "
     "--sneaky gives it every kind of guard. "
     "Without --force, it replaces only a level that it made and nobody changed.",
     "trbl-plan generate --rooms 6 --seed 7 -o first.trbl", run_generate},
    {"pack", "FOLDER -o NAME.zip", 1, 1,
     "Proves every level of a campaign, and writes the one file to hand over.",
     "trbl-plan pack mint -o mint.zip", run_pack},
};

int main(int argc, char **argv) {
    static const Program PROGRAM = {"trbl-plan", "designs and proves TRBL levels", COMMANDS,
                                    COUNT_OF(COMMANDS)};
    return (int)program_run(&PROGRAM, argc, argv);
}
