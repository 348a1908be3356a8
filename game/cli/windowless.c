#include "game/cli/windowless.h"

#include "net/transport/interfaces.h"

#include <SDL.h>
#include <string.h>

// A signal handler may not touch a semaphore on every system, so its flag is looked at this often.
enum { SIGNAL_CHECK_MS = 200 };

static void wake(void *news) {
    SDL_SemPost(news);
}

static void log_line(void *unused, const char *text) {
    (void)unused;
    console_log("%s", text);
}

static void announce(const Session *session, const char *given_password) {
    HostingReport report = session_hosting(session);
    if (report.password[0] && strcmp(report.password, given_password) != 0) {
        console_log("Password: %s", report.password);
    }
    Addresses addresses;
    interfaces_addresses(&addresses);
    for (int i = 0; i < addresses.count; i++) {
        console_log("Listening at %s:%d", addresses.list[i].text, report.port);
    }
}

// The result is printed at once, and then served to those who have yet to fetch it.
static ExitStatus follow_host(Session *session, SDL_sem *news) {
    RouterReport router = {0};
    bool printed = false;
    ExitStatus status = STATUS_DONE;
    for (; !console_asked_to_stop(); SDL_SemWaitTimeout(news, SIGNAL_CHECK_MS)) {
        HostingReport report = session_hosting(session);
        if (strcmp(report.router.text, router.text) != 0) console_log("%s", report.router.text);
        router = report.router;
        State state;
        Checksum md5;
        if (!printed && session_host_result(session, &state, &md5)) {
            printed = true;
            status = console_result(&state, &md5, NULL);
        }
        if (report.finished) return status;
    }
    console_log(printed ? "Stopped." : "Stopped. To continue the match, give its file to --file.");
    return status;
}

static void log_update(const Update *update, LineState before) {
    if (update->kind == UPDATE_NOTICE) console_log("%s", update->notice.text);
    if (update->kind != UPDATE_STATUS || update->status.line == before) return;
    if (update->status.line == LINE_ONLINE) console_log("Connected.");
    if (update->status.line == LINE_RECONNECTING) {
        console_log("%s Trying again.", update->status.why.text);
    }
}

static ExitStatus follow_bot(Session *session, SDL_sem *news) {
    const Mirror *mirror = session_mirror(session);
    while (!console_asked_to_stop()) {
        LineState before = mirror->status.line;
        const Update *update = session_poll(session);
        if (!update) {
            SDL_SemWaitTimeout(news, SIGNAL_CHECK_MS);
            continue;
        }
        log_update(update, before);
        if (mirror->status.line == LINE_FAILED) return console_fail(&mirror->status.why);
        if (update->kind == UPDATE_RESULT) {
            json_t *extra = json_pack("{si}", "repairs", update->repairs);
            Seat seat = seats_first(mirror->role.seats);
            json_object_set_new(extra, "seat", seat == NO_SEAT ? json_null() : json_integer(seat));
            return console_result(&mirror->position.state, &mirror->position.md5, extra);
        }
    }
    console_log("Stopped before the end of the match. The same command gets the seat back.");
    return STATUS_FAILED;
}

ExitStatus windowless_run(SessionOptions options) {
    console_catch_signals();
    SDL_sem *news = SDL_CreateSemaphore(0);
    options.wake = wake;
    options.log = log_line;
    options.wake_data = news;
    Problem problem;
    Session *session = session_start(&options, &problem);
    ExitStatus status;
    if (!session) {
        status = console_fail(&problem);
    } else if (options.host.headless) {
        announce(session, options.host.password);
        status = follow_host(session, news);
    } else {
        status = follow_bot(session, news);
    }
    session_stop(session);
    SDL_DestroySemaphore(news);
    return status;
}
