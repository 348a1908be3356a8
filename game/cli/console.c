#include "game/cli/console.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static atomic_bool asked_to_stop; // a signal may come to any thread

void console_reserve_streams(void) {
#ifndef _WIN32 // whose runtime keeps these three numbers to itself
    int spare;
    do spare = open("/dev/null", O_RDONLY); // so that writing still fails
    while (spare >= 0 && spare <= STDERR_FILENO);
    if (spare >= 0) close(spare);
#endif
}

void console_log(const char *format, ...) {
    char text[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", text);
    fflush(stderr);
}

ExitStatus console_fail(const Problem *problem) {
    console_log("spellmoot: %s", problem->text);
    return STATUS_FAILED;
}

ExitStatus console_flush(void) {
    if (fflush(stdout) == 0 && !ferror(stdout)) return STATUS_DONE;
    Problem problem;
    problem_set(&problem, "The output cannot be written: %s.", strerror(errno));
    return console_fail(&problem);
}

ExitStatus console_result(const State *state, const Checksum *md5, json_t *extra) {
    json_t *winners = json_array();
    for (Seat seat = 0; seat < state->seat_count; seat++) {
        if (seats_have(state->winners, seat)) json_array_append_new(winners, json_integer(seat));
    }
    json_t *line =
        json_pack("{sO? so si si ss}", "winner", json_array_get(winners, 0), "winners", winners,
                  "rounds", state->round, "steps", state->step, "md5", md5->hex);
    json_object_update_new(line, extra);
    json_dumpf(line, stdout, 0);
    json_decref(line);
    putchar('\n');
    return console_flush();
}

static void ask_to_stop(int number) {
    asked_to_stop = true;
    signal(number, ask_to_stop); // Windows forgets a handler once it has run
}

void console_catch_signals(void) {
    signal(SIGINT, ask_to_stop);
    signal(SIGTERM, ask_to_stop);
}

bool console_asked_to_stop(void) {
    return asked_to_stop;
}
