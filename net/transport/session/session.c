// The network thread, and the queues between it and the session's owner.
#include "net/session.h"

#include <stdio.h>
#include <string.h>

#include "net/store/shelf.h"
#include "net/transport/session/hosting.h"
#include "net/transport/session/joining.h"
#include "sim/base/memory.h"

enum { STACK_SIZE = 8 << 20, FAREWELL_MS = 400, MAX_UNPOLLED = 4000 };

typedef enum {
    REQUEST_ORDER,
    REQUEST_COMMAND,
    REQUEST_HISTORY,
    REQUEST_RULES,
    REQUEST_INTERNET,
    REQUEST_STOP
} RequestKind;

typedef struct Request {
    struct Request *next;
    RequestKind kind;
    int32_t step;
    bool on;
    Rules *rules;
    union {
        Order order;
        Command command;
    };
} Request;

struct Session {
    Mirror *mirror; // the owner's
    Update *polled;
    SDL_Thread *thread;
    void (*wake)(void *data);
    void *wake_data;

    Shared shared; // the network thread's
    Hosting *hosting;
    Joining *joining;
    int64_t stop_at;

    SDL_mutex *lock; // for the rest
    Request *requests, **requests_end;
    Update *updates, **updates_end;
    int unpolled;
    HostingReport report;
};

// Mbed TLS serves one thread at a time, so all sessions take turns. It is free while they sleep.
static SDL_mutex *engine_lock(void) {
    static SDL_SpinLock once;
    static SDL_mutex *lock;
    SDL_AtomicLock(&once);
    if (!lock) lock = SDL_CreateMutex();
    SDL_AtomicUnlock(&once);
    return lock;
}

int64_t session_now(void) {
    return (int64_t)SDL_GetTicks64() + 1; // 0 stands for no deadline
}

static void tell_owner(const Session *session) {
    if (session->wake) session->wake(session->wake_data);
}

// The owner hears at once, so that a step is on screen while the client is still storing it.
static void deliver(void *context, Update *update) {
    Session *session = context;
    update->next = NULL;
    SDL_LockMutex(session->lock);
    *session->updates_end = update;
    session->updates_end = &update->next;
    session->unpolled++;
    SDL_UnlockMutex(session->lock);
    tell_owner(session);
}

static void carry_out(Session *session, const Request *request, int64_t now) {
    Hosting *hosting = session->hosting;
    Joining *joining = session->joining;
    switch (request->kind) {
    case REQUEST_ORDER:
        if (joining) client_order(joining_client(joining), request->step, &request->order);
        break;
    case REQUEST_COMMAND:
        if (joining) joining_command(joining, &request->command);
        break;
    case REQUEST_HISTORY:
        if (joining) client_history(joining_client(joining));
        break;
    case REQUEST_RULES:
        if (hosting) host_set_rules(hosting_host(hosting), request->rules, now);
        break;
    case REQUEST_INTERNET:
        if (hosting) hosting_set_internet(hosting, request->on, now);
        break;
    case REQUEST_STOP: session->stop_at = now + FAREWELL_MS; break;
    }
}

// Returns whether the owner has fallen too far behind.
static bool take_requests(Session *session, int64_t now) {
    SDL_LockMutex(session->lock);
    Request *request = session->requests;
    session->requests = NULL;
    session->requests_end = &session->requests;
    bool swamped = session->unpolled > MAX_UNPOLLED;
    SDL_UnlockMutex(session->lock);
    while (request) {
        Request *next = request->next;
        carry_out(session, request, now);
        free(request->rules);
        free(request);
        request = next;
    }
    return swamped;
}

static void publish_report(Session *session, int64_t now) {
    HostingReport report;
    hosting_report(session->hosting, now, &report);
    const HostingReport *old = &session->report;
    bool changed = report.finished != old->finished ||
                   strcmp(report.password, old->password) != 0 ||
                   strcmp(report.router.text, old->router.text) != 0;
    SDL_LockMutex(session->lock);
    session->report = report;
    SDL_UnlockMutex(session->lock);
    if (changed) tell_owner(session);
}

// Returns when to work again. The client goes first, so that a move shows before it is stored.
static int64_t work(Session *session, int64_t now) {
    bool swamped = take_requests(session, now);
    int64_t next = session->joining ? joining_work(session->joining, swamped, now) : NEVER;
    if (!session->hosting) return next;
    int64_t host_next = hosting_work(session->hosting, now);
    publish_report(session, now);
    return session->shared.link.to_client.size ? now : SDL_min(next, host_next);
}

static bool is_drained(const Session *session) {
    return (!session->hosting || hosting_is_drained(session->hosting)) &&
           (!session->joining || joining_is_drained(session->joining));
}

static int run(void *data) {
    Session *session = data;
    for (;;) {
        SDL_LockMutex(engine_lock());
        int64_t next = work(session, session_now());
        SDL_UnlockMutex(engine_lock());
        int64_t now = session_now();
        if (session->stop_at != NEVER && (is_drained(session) || now >= session->stop_at)) return 0;
        bell_wait(session->shared.bell, SDL_min(next, session->stop_at) - now);
    }
}

// Turns SESSION_FILE into the kind that the file was begun as.
static bool resume(SessionOptions *options, Summary *summary, Problem *problem) {
    shelf_summarize(options->file, summary);
    if (summary->status != STORE_OK) {
        return problem_set(problem, "%s: %s", options->file, store_status_text(summary->status));
    }
    if (summary->role == STORE_HOST) {
        options->kind = summary->heading.port ? SESSION_HOST : SESSION_ALONE;
        return true;
    }
    options->kind = SESSION_JOIN;
    options->client.address = summary->heading.address;
    options->client.match_id = summary->heading.id;
    return true;
}

static bool open_sides(Session *session, SessionOptions options, Problem *problem) {
    Summary summary;
    if (options.kind == SESSION_FILE && !resume(&options, &summary, problem)) return false;
    Shared *shared = &session->shared;
    snprintf(shared->folder.text, sizeof shared->folder.text, "%s", options.folder);
    shared->log = options.log;
    shared->log_data = options.wake_data;
    shared->bell = bell_open(options.kind != SESSION_ALONE, problem);
    if (!shared->bell) return false;
    if (options.kind != SESSION_JOIN) {
        session->hosting = hosting_open(&options, shared, problem);
        if (!session->hosting) return false;
        publish_report(session, session_now());
        if (options.host.headless) return true;
    }
    session->joining = joining_open(&options, shared, (UpdateSink){deliver, session}, problem);
    return session->joining;
}

Session *session_start(const SessionOptions *options, Problem *problem) {
    Session *session = memory_new(sizeof *session);
    session->mirror = memory_new(sizeof *session->mirror);
    session->wake = options->wake;
    session->wake_data = options->wake_data;
    session->stop_at = NEVER;
    session->requests_end = &session->requests;
    session->updates_end = &session->updates;
    session->lock = SDL_CreateMutex();
    if (!session->lock || !engine_lock()) abort();
    session_now(); // starts SDL's clock before two threads can

    SDL_LockMutex(engine_lock());
    bool opened = open_sides(session, *options, problem);
    SDL_UnlockMutex(engine_lock());
    if (opened) {
        session->thread = SDL_CreateThreadWithStackSize(run, "network", STACK_SIZE, session);
        if (session->thread) return session;
        problem_set(problem, "The match cannot be started: %s.", SDL_GetError());
    }
    session_stop(session);
    return NULL;
}

static Request *new_request(RequestKind kind) {
    Request *request = memory_new(sizeof *request);
    request->kind = kind;
    return request;
}

static void submit(Session *session, Request *request) {
    SDL_LockMutex(session->lock);
    *session->requests_end = request;
    session->requests_end = &request->next;
    SDL_UnlockMutex(session->lock);
    bell_ring(session->shared.bell);
}

// Frees the update that was taken before.
static Update *take_update(Session *session) {
    free(session->polled);
    SDL_LockMutex(session->lock);
    session->polled = session->updates;
    if (session->polled) {
        session->updates = session->polled->next;
        session->unpolled--;
    }
    if (!session->updates) session->updates_end = &session->updates;
    SDL_UnlockMutex(session->lock);
    return session->polled;
}

void session_stop(Session *session) {
    if (!session) return;
    if (session->thread) submit(session, new_request(REQUEST_STOP));
    SDL_WaitThread(session->thread, NULL);
    SDL_LockMutex(engine_lock());
    joining_close(session->joining);
    hosting_close(session->hosting);
    SDL_UnlockMutex(engine_lock());
    bell_close(session->shared.bell);
    bytes_free(&session->shared.link.to_host);
    bytes_free(&session->shared.link.to_client);
    while (session->updates || session->polled) take_update(session);
    SDL_DestroyMutex(session->lock);
    free(session->mirror);
    free(session);
}

const Update *session_poll(Session *session) {
    const Update *update = take_update(session);
    if (update) mirror_apply(session->mirror, update);
    return update;
}

const Mirror *session_mirror(const Session *session) {
    return session->mirror;
}

void session_order(Session *session, const Order *order) {
    Request *request = new_request(REQUEST_ORDER);
    request->step = session->mirror->position.state.step;
    request->order = *order;
    submit(session, request);
}

void session_command(Session *session, const Command *command) {
    Request *request = new_request(REQUEST_COMMAND);
    request->command = *command;
    submit(session, request);
}

void session_history(Session *session) {
    submit(session, new_request(REQUEST_HISTORY));
}

void session_set_rules(Session *session, const Rules *rules) {
    Request *request = new_request(REQUEST_RULES);
    if (rules) {
        request->rules = memory_new(sizeof *rules);
        rules_copy(request->rules, rules);
    }
    submit(session, request);
}

void session_set_internet(Session *session, bool on) {
    Request *request = new_request(REQUEST_INTERNET);
    request->on = on;
    submit(session, request);
}

HostingReport session_hosting(const Session *session) {
    SDL_LockMutex(session->lock);
    HostingReport report = session->report;
    SDL_UnlockMutex(session->lock);
    return report;
}

int session_port(const Session *session) {
    return session_hosting(session).port;
}

Store *session_copy_store(Session *session, Problem *problem) {
    SDL_LockMutex(engine_lock());
    Store *store = session->hosting ? host_store(hosting_host(session->hosting))
                                    : joining_store(session->joining);
    Store *copy = store ? store_copy(store, problem) : NULL;
    SDL_UnlockMutex(engine_lock());
    if (!store) problem_set(problem, "This match has no file on this computer.");
    return copy;
}

bool session_host_result(Session *session, State *state, Checksum *md5) {
    SDL_LockMutex(engine_lock());
    bool over = session->hosting && host_result(hosting_host(session->hosting), state, md5);
    SDL_UnlockMutex(engine_lock());
    return over;
}
