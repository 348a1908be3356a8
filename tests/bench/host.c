// Joining, many connections and memory. The host's memory counts for the Linux download, which
// SPELLMOOT_DOWNLOAD names; a build with shared libraries maps much that a host never uses.
#include <stdlib.h>

#include "tests/bench/bench.h"
#include "tests/bench/crowd.h"
#include "tests/bench/figure.h"
#include "tests/bench/joining.h"
#include "tests/bench/saved_match.h"

enum { STEPS = 300 };

typedef struct {
    double everyone_ms, host_cpu_ms, host_mib;
} Load;

static Load play(const char *program, int players, int spectators) {
    static Crowd crowd;
    Samples everyone = {0};
    Samples cpu = {0};
    Load load = {0};
    crowd_begin(&crowd, program, players, spectators);
    while (cpu.count < STEPS) {
        double start = process_cpu_ms(crowd.host.id);
        samples_add(&everyone, crowd_step(&crowd));
        if (crowd_state(&crowd)->phase == PHASE_OVER) break; // and the host may have gone
        samples_add(&cpu, process_cpu_ms(crowd.host.id) - start);
        load.host_mib = resident_mib(crowd.host.id, "VmHWM");
    }
    crowd_end(&crowd);
    load.everyone_ms = samples_median(&everyone);
    load.host_cpu_ms = samples_median(&cpu);
    return load;
}

static void measure_join(void) {
    ScratchPath folder = scratch_folder();
    ScratchPath file = scratch_path(&folder, "host.moot");
    TestPort port = loopback_reserve();
    Process host = process_host(
        &port, WORDS("--open", "--players", "1", "--computers", "7", "--file", file.text));
    joining_take_seat(&port, &folder);
    process_kill(&host);
    saved_match_fill_board(&file);
    host = process_host(&port, WORDS("--open", "--file", file.text));
    JoinCost cost = joining_cost(&port, &folder);
    process_kill(&host);
    figure_at_most("Joining a match on a full board", cost.ms, "ms", 100);
    figure_at_most("The same, both ways together", cost.kilobytes, "kB", 50);
}

void bench_host(void) {
    measure_join();
    const char *download = getenv("SPELLMOOT_DOWNLOAD");
    Load few = play(download ? download : TEST_PROGRAM, 4, 0);
    Load many = play(download ? download : TEST_PROGRAM, MAX_SEATS, MAX_SPECTATORS);
    figure_growth("The host's CPU for a step, 4 and 40 connections", few.host_cpu_ms,
                  many.host_cpu_ms, "ms");
    figure_growth("Until all have the step, sharing this machine", few.everyone_ms,
                  many.everyone_ms, "ms");
    if (!download) {
        figure_show("Peak memory of this build; there is no download to measure", many.host_mib,
                    "MiB");
        return;
    }
    figure_at_most("Peak memory of the download, 4 connections", few.host_mib, "MiB", 6.5);
    figure_at_most("The same, 40 connections", many.host_mib, "MiB", 6.5);
}
