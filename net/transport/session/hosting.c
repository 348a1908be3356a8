#include "net/transport/session/hosting.h"

#include <stdio.h>
#include <string.h>

#include "net/protocol/message.h"
#include "net/store/shelf.h"
#include "net/transport/address.h"
#include "net/transport/discovery.h"
#include "net/transport/door.h"
#include "net/transport/session/thinker.h"
#include "sim/base/memory.h"

enum { OVERSLEPT_MS = 1000 }; // later than this, the process or the computer was suspended

typedef struct {
    Store *store;
    FilePath path;
    bool disposable; // we made it up, so it goes if nothing comes of its lobby
} MatchFile;

struct Hosting {
    Shared *shared;
    Host *host;
    MatchFile file;
    MatchFile offered; // for a rematch
    Thinker *thinker;
    int port;
    Door *door;
    Router *router;
    Beacon *beacon;
    Advert advert;
    bool window_connected;
    int64_t due; // when it asked to work again
};

static bool open_file(MatchFile *file, Problem *problem) {
    file->store = store_open(file->path.text, STORE_HOST, problem);
    return file->store || problem_set(problem, "%s: %s", file->path.text, problem->text);
}

static void close_file(MatchFile *file) {
    store_close(file->store);
    if (file->store && file->disposable) folder_discard_lobby(&file->path, false);
    file->store = NULL;
}

static void on_send(void *context, void *link, const char *line, size_t size) {
    LocalLink *local = &((Hosting *)context)->shared->link;
    if (link == local) {
        bytes_add_line(&local->to_client, line, size);
    } else {
        door_send(link, line, size);
    }
}

static void on_close(void *context, void *link) {
    LocalLink *local = &((Hosting *)context)->shared->link;
    if (link == local) {
        local->open = false;
    } else {
        door_dismiss(link);
    }
}

static void on_think(void *context, Thought *thought) {
    thinker_add(((Hosting *)context)->thinker, thought);
}

static void on_log(void *context, const char *text) {
    shared_log(((Hosting *)context)->shared, "%s", text);
}

// Keeps whichever file the host went on with.
static void settle_rematch(Hosting *hosting) {
    if (!hosting->offered.store) return;
    if (host_store(hosting->host) == hosting->offered.store) {
        close_file(&hosting->file);
        hosting->file = hosting->offered;
        hosting->offered.store = NULL;
    }
    close_file(&hosting->offered);
}

static Store *on_next_store(void *context, Problem *problem) {
    Hosting *hosting = context;
    settle_rematch(hosting);
    MatchFile *file = &hosting->offered;
    file->disposable = true;
    if (!folder_new_match(&hosting->shared->folder, &file->path, problem)) return NULL;
    return open_file(file, problem) ? file->store : NULL;
}

static bool name_file(Hosting *hosting, const char *given, Problem *problem) {
    MatchFile *file = &hosting->file;
    file->disposable = !given;
    if (!given) return folder_new_match(&hosting->shared->folder, &file->path, problem);
    int size = snprintf(file->path.text, sizeof file->path.text, "%s", given);
    return size < (int)sizeof file->path.text || problem_set(problem, "That path is too long.");
}

// A file that is there speaks first, and a new one is made only once the port is ours.
static bool open_file_and_port(Hosting *hosting, const SessionOptions *options, Problem *problem) {
    if (options->host.stage) {
        hosting->file.store = store_open_memory(STORE_HOST);
        return true;
    }
    if (!name_file(hosting, options->file, problem)) return false;
    Summary summary;
    shelf_summarize(hosting->file.path.text, &summary);
    bool is_new = summary.status == STORE_MISSING;
    if (!is_new && !open_file(&hosting->file, problem)) return false;
    if (options->kind == SESSION_HOST) {
        hosting->port = options->host.port ? options->host.port : summary.heading.port;
        if (!hosting->port) hosting->port = DEFAULT_PORT;
        hosting->door = door_open((uint16_t)hosting->port, hosting->shared->bell, problem);
        if (!hosting->door) return false;
    }
    if (is_new && !open_file(&hosting->file, problem)) return false;
    shared_log(hosting->shared, is_new ? "The match is kept in %s" : "Continuing the match in %s",
               hosting->file.path.text);
    return true;
}

static void update_advert(Hosting *hosting) {
    const Lobby *lobby = host_lobby(hosting->host);
    Advert *advert = &hosting->advert;
    if (!lobby->headless && lobby->stage == STAGE_LOBBY && lobby->seats[0].kind == SEAT_PERSON) {
        memcpy(advert->name, lobby->seats[0].name, sizeof advert->name); // it may have been changed
    }
    advert->port = hosting->port;
    advert->protocol = PROTOCOL_VERSION;
    int taken = lobby->seat_count - __builtin_popcount(lobby_seats_of_kind(lobby, SEAT_OPEN));
    advert->open_seats = (int8_t)host_room(hosting->host);
    advert->seats = (int8_t)(taken + advert->open_seats);
    advert->password = lobby->has_password;
    advert->started = lobby->stage != STAGE_LOBBY;
    advert->spectators = lobby->options.spectators;
    beacon_update(hosting->beacon, advert);
}

static void advertise(Hosting *hosting, const char *name) {
    text_tidy(hosting->advert.name, sizeof hosting->advert.name, name ? name : "");
    update_advert(hosting);
    hosting->beacon = beacon_start(&hosting->advert);
}

static bool open_host(Hosting *hosting, const SessionOptions *options, Problem *problem) {
    HostOptions host = options->host;
    host.port = hosting->port;
    HostIo io = {.context = hosting,
                 .send = on_send,
                 .close = on_close,
                 .think = on_think,
                 .next_store = on_next_store,
                 .log = on_log};
    hosting->host = host_open(&host, hosting->file.store, io, session_now(), problem);
    return hosting->host;
}

Hosting *hosting_open(const SessionOptions *options, Shared *shared, Problem *problem) {
    Hosting *hosting = memory_new(sizeof *hosting);
    hosting->shared = shared;
    hosting->due = NEVER;
    hosting->thinker = thinker_open(shared->bell);
    if (!open_file_and_port(hosting, options, problem) || !open_host(hosting, options, problem)) {
        hosting_close(hosting);
        return NULL;
    }
    hosting_set_internet(hosting, options->internet, session_now());
    if (hosting->door && options->discovery) advertise(hosting, options->client.name);
    return hosting;
}

void hosting_close(Hosting *hosting) {
    if (!hosting) return;
    router_close(hosting->router);
    beacon_stop(hosting->beacon);
    if (hosting->host) host_close(hosting->host, session_now());
    door_close(hosting->door);
    thinker_close(hosting->thinker);
    close_file(&hosting->file);
    free(hosting);
}

static void serve_window(Hosting *hosting, int64_t now) {
    LocalLink *link = &hosting->shared->link;
    if (link->open != hosting->window_connected) {
        hosting->window_connected = link->open;
        if (link->open) {
            host_connect(hosting->host, link, INADDR_LOOPBACK, true, now);
        } else {
            host_disconnect(hosting->host, link, now);
        }
    }
    size_t size;
    for (const char *line; (line = bytes_take_line(&link->to_host, 0, &size));) {
        host_receive(hosting->host, link, line, size, now);
    }
}

int64_t hosting_work(Hosting *hosting, int64_t now) {
    if (now - OVERSLEPT_MS > hosting->due) host_overslept(hosting->host, now);
    serve_window(hosting, now);
    if (hosting->door) door_read(hosting->door, hosting->host, now);
    // One at a time, so that a run of computers' steps lets everyone else be heard in between.
    Thought *thought = thinker_take(hosting->thinker);
    bool decided = thought != NULL;
    if (decided) host_decided(hosting->host, thought, now);
    int64_t next = host_tick(hosting->host, now);
    settle_rematch(hosting);
    if (hosting->beacon) update_advert(hosting);
    int64_t door_next = hosting->door ? door_write(hosting->door, hosting->host, now) : NEVER;
    hosting->due = decided ? now : SDL_min(next, door_next);
    return hosting->due;
}

static void ring(void *bell) {
    bell_ring(bell);
}

void hosting_set_internet(Hosting *hosting, bool on, int64_t now) {
    if (!hosting->door || on == (hosting->router != NULL)) return;
    router_close(hosting->router);
    hosting->router = NULL;
    if (!on) return;
    host_require_password(hosting->host, now);
    hosting->router = router_open((uint16_t)hosting->port, ring, hosting->shared->bell);
}

Host *hosting_host(const Hosting *hosting) {
    return hosting->host;
}

void hosting_report(const Hosting *hosting, int64_t now, HostingReport *report) {
    report->port = hosting->port;
    report->finished = host_finished(hosting->host, now);
    snprintf(report->password, sizeof report->password, "%s", host_password(hosting->host));
    report->router = router_report(hosting->router);
}

bool hosting_is_drained(const Hosting *hosting) {
    return !hosting->door || door_is_drained(hosting->door);
}
