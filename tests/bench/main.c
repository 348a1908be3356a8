// bench [PART...] runs those parts, or all. Each gets a process of its own, so that none inherits
// another's memory or caches.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sim/base/basics.h"
#include "tests/bench/bench.h"

typedef struct {
    const char *name, *title;
    void (*run)(void);
} Part;

static const Part PARTS[] = {
    {"window", "The real window under Xvfb, 1280x720", bench_window},
    {"frames", "Drawing a full board, in CPU time", bench_frames},
    {"host", "A host without a window", bench_host},
    {"orders", "From an order to its step, on loopback", bench_orders},
    {"lag", "A link with 150 ms of delay each way, and stalls", bench_lag},
    {"steps", "Recorded steps on one core", bench_steps},
    {"wizards", "Eight hard computer wizards on a full board, in CPU time", bench_wizards},
    {"files", "Match files", bench_files},
    {"mods", "Rule sets", bench_mods},
    {"memory", "A hundred matches in one window", bench_memory},
};

static bool run_part(const Part *part) {
    double load = 0;
    getloadavg(&load, 1);
    printf("\n%s: %s (load %.1f)\n", part->name, part->title, load);
    pid_t child = fork();
    if (child == 0) {
        part->run();
        exit(0);
    }
    int how = 0;
    if (child > 0 && waitpid(child, &how, 0) == child && how == 0) return true;
    fprintf(stderr, "bench: %s did not finish\n", part->name);
    return false;
}

static bool run_named(const char *name) {
    for (size_t i = 0; i < COUNT(PARTS); i++)
        if (strcmp(PARTS[i].name, name) == 0) return run_part(&PARTS[i]);
    fprintf(stderr, "bench: there is no part called %s. The parts are:", name);
    for (size_t i = 0; i < COUNT(PARTS); i++) fprintf(stderr, " %s", PARTS[i].name);
    fputs("\n", stderr);
    return false;
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    setenv("CMOCKA_TEST_ABORT", "1", 1); // or a failed assertion outside a test says nothing
    bool finished = true;
    for (size_t i = 0; argc == 1 && i < COUNT(PARTS); i++) finished &= run_part(&PARTS[i]);
    for (int i = 1; i < argc; i++) finished &= run_named(argv[i]);
    return finished ? 0 : 1;
}
