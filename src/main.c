/* trbl: the game, and the commands that look into it. */
#include "cli/game_commands.h"

static const Command COMMANDS[] = {
    {"", "[LEVEL] [--text] [--record FILE]", 0, 1,
     "Plays a level, a campaign or any maze; with none, The Night Post. --text plays in the terminal; "
     "--record writes a "
     "script of the run.",
     "trbl first.trbl", run_play},
    {"replay", "LEVEL SCRIPT [--every N] [--json]", 2, 2,
     "Runs a script, and prints the last state and one every N ticks.",
     "trbl replay first.trbl first.script --json", run_replay},
    {"shot",
     "[LEVEL] [--at X,Y] [--facing SIDE|DEGREES] [--size WxH] [--script FILE] [--hud] [--screen NAME] -o "
     "F.png",
     0, 1, "Saves the view, or a screen such as title, map or options.",
     "trbl shot first.trbl --facing east --hud -o view.png", run_shot},
    {"describe", "LEVEL [--at X,Y] [--facing SIDE] [--json]", 1, 1, "Says what lies ahead.",
     "trbl describe first.trbl --facing east", run_describe},
    {"bench", "LEVEL [--size WxH] [--threads N] [--json]", 1, 1, "Times whole frames from 64 seeded poses.",
     "trbl bench first.trbl --size 1920x1080", run_bench},
};

int main(int argc, char **argv) {
    static const Program PROGRAM = {"trbl", "a first-person maze game", COMMANDS, COUNT_OF(COMMANDS)};
    return (int)program_run(&PROGRAM, argc, argv);
}
