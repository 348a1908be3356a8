// What the windowless commands say, and how they are told to stop.
#pragma once

#include "sim/json/snapshot.h"

typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE } ExitStatus;

// Call it first. A standard stream that was closed would lend its number to the next socket or
// file, and what is printed would go there.
void console_reserve_streams(void);

// One line on standard error, from any thread. The text must be clean.
void console_log(const char *format, ...) PRINTF_LIKE(1, 2);

ExitStatus console_fail(const Problem *problem);

// Fails if anything could not be written to standard output.
ExitStatus console_flush(void);

// Prints a match's result line, with the members of `extra`, which it frees. That may be NULL.
ExitStatus console_result(const State *state, const Checksum *md5, json_t *extra);

// From now on SIGINT and SIGTERM only ask.
void console_catch_signals(void);
bool console_asked_to_stop(void);
