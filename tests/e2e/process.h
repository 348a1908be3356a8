// The real program, run with a scratch home and no display. It dies with the test. Every wait
// fails the test after two minutes, showing what the program wrote.
#pragma once

#include <jansson.h>
#include <sys/types.h>

#include "tests/net/loopback.h"
#include "tests/net/scratch.h"

typedef struct {
    pid_t id;
    ScratchPath output, log; // standard output and error
} Process;

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

// `home` holds its settings, tokens and matches; NULL gives it a new one.
Process process_start(const ScratchPath *home, const char *const *words);

// The same for any program, whose full path is the first word.
Process process_exec(const ScratchPath *home, const char *const *words);

// A headless host with discovery off, once it listens.
Process process_host(const TestPort *port, const char *const *more_words);

// An easy bot.
Process process_bot(const ScratchPath *home, const TestPort *port, const char *name);

bool process_has_logged(const Process *process, const char *text);
void process_await_log(const Process *process, const char *text);
void process_await_output(const Process *process); // a whole line

// Waits for it to exit with this status and, unless that is NULL, with this text in its log.
void process_expect(const Process *process, int status, const char *text);

// Starts it and expects that.
Process process_run(const char *const *words, int status, const char *text);

// SIGKILL, and waits until it is gone.
void process_kill(const Process *process);

// Waits for it to succeed, and gives its one line of output, which the caller owns.
json_t *process_result(const Process *process);

// Waits for it to succeed with the same winner, rounds, steps and md5, and no repairs.
void process_expect_result(const Process *process, const json_t *result);

// A figure of /proc/PID/status in KiB, such as "VmRSS".
long process_memory(const Process *process, const char *figure);
