#include "tests/e2e/process.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/test.h"

enum { MAX_WORDS = 40, POLL_MICROSECONDS = 2000, MAX_POLLS = 60000 };

static void add_words(const char *to[MAX_WORDS], const char *const *words) {
    int count = 0;
    while (to[count]) count++;
    while (*words && count < MAX_WORDS - 1) to[count++] = *words++;
    assert_null(*words);
}

static int create(const ScratchPath *file) {
    return open(file->text, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
}

Process process_exec(const ScratchPath *home, const char *const *words) {
    ScratchPath folder = scratch_folder();
    Process process = {.output = scratch_path(&folder, "out"), .log = scratch_path(&folder, "log")};
    union {
        const char *ours[MAX_WORDS];
        char *exec[MAX_WORDS];
    } all = {{NULL}};
    add_words(all.ours, words);
    char data_home[sizeof folder.text + 16];
    snprintf(data_home, sizeof data_home, "XDG_DATA_HOME=%s", (home ? home : &folder)->text);
    int output = create(&process.output), log = create(&process.log);
    process.id = fork();
    if (!process.id) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(output, STDOUT_FILENO);
        dup2(log, STDERR_FILENO);
        char sanitizer[] = "ASAN_OPTIONS=quarantine_size_mb=4"; // or freed memory seems to grow
        execve(words[0], all.exec, (char *[]){data_home, sanitizer, NULL});
        _exit(127);
    }
    assert_true(process.id > 0);
    close(output);
    close(log);
    return process;
}

Process process_start(const ScratchPath *home, const char *const *words) {
    const char *all[MAX_WORDS] = {TEST_PROGRAM};
    add_words(all, words);
    return process_exec(home, all);
}

Process process_host(const TestPort *port, const char *const *more_words) {
    const char *words[MAX_WORDS] = {"host", "--headless", "--no-discovery", "--port", port->text};
    add_words(words, more_words);
    Process host = process_start(NULL, words);
    process_await_log(&host, "Listening at");
    return host;
}

Process process_bot(const ScratchPath *home, const TestPort *port, const char *name) {
    return process_start(home, WORDS("join", port->address, "--bot", "easy", "--name", name));
}

static bool holds(const ScratchPath *file, const char *text) {
    char *all = scratch_read(file, NULL);
    bool found = strstr(all, text) != NULL;
    free(all);
    return found;
}

bool process_has_logged(const Process *process, const char *text) {
    return holds(&process->log, text);
}

static void fail_with_log(const Process *process, const char *expected) {
    char *log = scratch_read(&process->log, NULL);
    fputs(log, stderr);
    free(log);
    fail_msg("Expected %s", expected);
}

static bool has_exited(const Process *process) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

static void await_text(const Process *process, const ScratchPath *file, const char *text) {
    for (int i = 0; i < MAX_POLLS && !has_exited(process) && !holds(file, text); i++) {
        usleep(POLL_MICROSECONDS);
    }
    if (!holds(file, text)) fail_with_log(process, text);
}

void process_await_log(const Process *process, const char *text) {
    await_text(process, &process->log, text);
}

void process_await_output(const Process *process) {
    await_text(process, &process->output, "\n");
}

void process_expect(const Process *process, int status, const char *text) {
    for (int i = 0; i < MAX_POLLS && !has_exited(process); i++) usleep(POLL_MICROSECONDS);
    int how;
    if (waitpid(process->id, &how, WNOHANG) <= 0) fail_with_log(process, "it to exit");
    if (!WIFEXITED(how) || WEXITSTATUS(how) != status) fail_with_log(process, "another status");
    if (text && !process_has_logged(process, text)) fail_with_log(process, text);
    // A sanitizer exits with the same status as a plain failure, and gcc's UBSan gives no name.
    if (process_has_logged(process, "Sanitizer") || process_has_logged(process, "runtime error:"))
        fail_with_log(process, "no fault");
}

Process process_run(const char *const *words, int status, const char *text) {
    Process process = process_start(NULL, words);
    process_expect(&process, status, text);
    return process;
}

void process_kill(const Process *process) {
    kill(process->id, SIGKILL);
    int how;
    assert_int_equal(waitpid(process->id, &how, 0), process->id);
    if (!WIFSIGNALED(how) || WTERMSIG(how) != SIGKILL) fail_with_log(process, "it to be running");
}

json_t *process_result(const Process *process) {
    process_expect(process, 0, NULL);
    json_t *result = json_load_file(process->output.text, 0, NULL);
    assert_int_equal(json_string_length(json_object_get(result, "md5")), 32);
    return result;
}

void process_expect_result(const Process *process, const json_t *result) {
    static const char *const KEYS[] = {"winner", "winners", "rounds", "steps", "md5"};
    json_t *ours = process_result(process);
    for (size_t i = 0; i < COUNT(KEYS); i++) {
        assert_true(json_equal(json_object_get(ours, KEYS[i]), json_object_get(result, KEYS[i])));
    }
    assert_int_equal(json_integer_value(json_object_get(ours, "repairs")), 0);
    json_decref(ours);
}

long process_memory(const Process *process, const char *figure) {
    char text[256];
    snprintf(text, sizeof text, "/proc/%d/status", (int)process->id);
    FILE *status = fopen(text, "r");
    if (!status) abort();
    long kib = 0;
    while (fgets(text, sizeof text, status)) {
        if (strstr(text, figure) == text) kib = strtol(text + strlen(figure) + 1, NULL, 10);
    }
    fclose(status);
    assert_true(kib > 0);
    return kib;
}
