/* trbl-bench BUILD [GROUP] */
#include <stdio.h>
#include <unistd.h>

#include "bench/bench.h"

int main(int argc, char **argv) {
    /* The commands go first, while this process is small, since a child's peak memory starts from its
     * parent's. */
    static const struct {
        const char *name;
        void (*run)(const Bench *);
    } GROUPS[] = {{"commands", bench_commands},
                  {"frames", bench_frames},
                  {"world", bench_world},
                  {"windows", bench_windows}};
    char scratch[] = "/tmp/trbl-bench-XXXXXX";
    if (argc < 2 || !mkdtemp(scratch)) {
        fputs("usage: trbl-bench BUILD [commands|frames|world|windows]\n", stderr);
        return 2;
    }
    Bench bench = {argv[1], scratch, art_load()};
    for (int i = 0; i < COUNT_OF(GROUPS); i++)
        if (argc < 3 || strcmp(argv[2], GROUPS[i].name) == 0) {
            printf("\n%s\n", GROUPS[i].name);
            GROUPS[i].run(&bench);
        }
    art_free(&bench.art);
    return rmdir(scratch) != 0;
}
