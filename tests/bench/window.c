// The program as players start it, in a window of an X server whose pixels can be read.
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "tests/bench/bench.h"
#include "tests/bench/figure.h"
#include "tests/bench/saved_match.h"
#include "tests/e2e/desktop.h"
#include "tests/support/test.h"

enum { LAUNCHES = 11, SETTLE_SECONDS = 8, IDLE_SECONDS = 5, PATIENCE_MS = 60000 };

static const char *const NO_WORDS[] = {NULL};

// The last pixel is black until the game has shown a whole frame.
static bool is_drawn(const Desktop *desktop) {
    ScratchPath path = scratch_path(&desktop->home, DESKTOP_PIXELS);
    int file = open(path.text, O_RDONLY | O_CLOEXEC);
    uint32_t pixel = 0;
    assert_true(lseek(file, -(off_t)sizeof pixel, SEEK_END) > 0);
    assert_int_equal(read(file, &pixel, sizeof pixel), sizeof pixel);
    close(file);
    return pixel & 0xFFFFFF;
}

static void await_drawn(const Desktop *desktop, bool drawn) {
    for (double until = wall_ms() + PATIENCE_MS; is_drawn(desktop) != drawn; usleep(500))
        assert_true(wall_ms() < until);
}

static double time_launch(Desktop *desktop) {
    await_drawn(desktop, false);
    double start = wall_ms();
    desktop_launch(desktop, NO_WORDS);
    await_drawn(desktop, true);
    double spent = wall_ms() - start;
    desktop_quit(desktop);
    return spent;
}

static void leave_alone(Desktop *desktop, const char *place, const char *const *words,
                        double mib_target) {
    desktop_launch(desktop, words);
    await_drawn(desktop, true);
    desktop_xdotool(desktop, WORDS("mousemove", "420", "400", "sleep", "0.5", "key", "Tab"));
    sleep(SETTLE_SECONDS);
    double start = process_cpu_ms(desktop->game.id);
    sleep(IDLE_SECONDS);
    double percent = (process_cpu_ms(desktop->game.id) - start) / (IDLE_SECONDS * 10);

    char name[64];
    snprintf(name, sizeof name, "Peak memory %s", place);
    figure_at_most(name, resident_mib(desktop->game.id, "VmHWM"), "MiB", mib_target);
    snprintf(name, sizeof name, "Idle CPU %s", place);
    figure_at_most(name, percent, "%", 0.5);
    desktop_quit(desktop);
    await_drawn(desktop, false);
}

static void measure_large_menu(Desktop *desktop) {
    desktop_launch(desktop, NO_WORDS);
    await_drawn(desktop, true);
    desktop_xdotool(desktop, WORDS("search", "--name", "Spellmoot", "windowsize", "1920", "1080"));
    sleep(SETTLE_SECONDS);
    figure_show("Memory at the menu at 1920x1080", resident_mib(desktop->game.id, "VmRSS"), "MiB");
    desktop_quit(desktop);
}

void bench_window(void) {
    Desktop desktop = desktop_start();
    double launch = 0;
    MEDIAN_OF(launch, LAUNCHES, time_launch(&desktop));
    figure_show("Launch to a drawn menu", launch, "ms");

    TestPort port = loopback_reserve();
    ScratchPath folder = scratch_path(&desktop.home, "spellmoot/");
    ScratchPath file = saved_match_on_full_board(&folder, TURNS_CLASSIC);
    leave_alone(&desktop, "at the menu", NO_WORDS, 30);
    leave_alone(&desktop, "in an open lobby", WORDS("host", "--port", port.text), 30);
    leave_alone(&desktop, "in a match on a full board", WORDS(file.text), 50);
    measure_large_menu(&desktop);
    process_kill(&desktop.server);
}
