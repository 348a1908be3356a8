#include "tests/e2e/desktop.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "tests/support/test.h"

enum { MAX_WORDS = 32 };

static Process run_on(const Desktop *desktop, const char *program, const char *const *words) {
    const char *all[MAX_WORDS] = {
        "/usr/bin/env",
        "PATH=/usr/local/bin:/usr/bin:/bin",
        "SDL_AUDIODRIVER=dummy",
        "DBUS_SESSION_BUS_ADDRESS=disabled:", // libdbus leaks when it tries to start a bus
        desktop->display,
        program};
    for (int count = 6; *words; count++) {
        assert_true(count < MAX_WORDS - 1);
        all[count] = *words++;
    }
    return process_exec(&desktop->home, all);
}

// With discovery off, nothing is sent beyond loopback.
static void write_settings(const ScratchPath *home) {
    static const char SETTINGS[] = "{\"discovery\": false, \"double_speed\": true}";
    ScratchPath folder = scratch_path(home, "spellmoot/");
    assert_int_equal(mkdir(folder.text, 0700), 0);
    ScratchPath file = scratch_path(&folder, "settings.json");
    scratch_write(&file, SETTINGS, strlen(SETTINGS));
}

Desktop desktop_start(void) {
    Desktop desktop = {.display = "DISPLAY=", .home = scratch_folder()};
    write_settings(&desktop.home);
    desktop.server =
        run_on(&desktop, "Xvfb",
               WORDS("-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "unix",
                     "-nolisten", "tcp", "-noreset", "-fbdir", desktop.home.text));
    process_await_output(&desktop.server);
    char *number = scratch_read(&desktop.server.output, NULL);
    snprintf(desktop.display, sizeof desktop.display, "DISPLAY=:%ld", strtol(number, NULL, 10));
    free(number);
    return desktop;
}

void desktop_launch(Desktop *desktop, const char *const *game_words) {
    desktop->game = run_on(desktop, TEST_PROGRAM, game_words);
}

Desktop desktop_open(const char *const *game_words) {
    Desktop desktop = desktop_start();
    desktop_launch(&desktop, game_words);
    desktop_xdotool(
        &desktop, WORDS("search", "--sync", "--onlyvisible", "--name", "Spellmoot", "windowfocus"));
    return desktop;
}

void desktop_quit(const Desktop *desktop) {
    kill(desktop->game.id, SIGTERM);
    process_expect(&desktop->game, 0, NULL);
}

void desktop_close(const Desktop *desktop) {
    desktop_quit(desktop);
    process_kill(&desktop->server);
}

void desktop_xdotool(const Desktop *desktop, const char *const *words) {
    Process xdotool = run_on(desktop, "xdotool", words);
    process_expect(&xdotool, 0, NULL);
}

void desktop_click(const Desktop *desktop, Vec at, const char *button) {
    char x[16];
    char y[16];
    snprintf(x, sizeof x, "%d", (int)at.x);
    snprintf(y, sizeof y, "%d", (int)at.y);
    desktop_xdotool(desktop, WORDS("mousemove", x, y, "click", "--delay", "0", button));
}
