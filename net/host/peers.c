#include <stdarg.h>
#include <string.h>

#include "net/host/parts.h"
#include "sim/json/rule_set.h"

enum { INTRODUCTION_MS = 10000, MESSAGE_BURST = 50, MESSAGE_INTERVAL_MS = 100 };

static const bool WORTH_RETRYING[REFUSAL_COUNT] = {
    [REFUSAL_SLOW_DOWN] = true, [REFUSAL_FULL] = true, [REFUSAL_UNATTENDED] = true,
    [REFUSAL_SILENT] = true,    [REFUSAL_DISK] = true,
};

bool allowance_left(const Allowance *allowance, int64_t now, int burst, int interval_ms) {
    return allowance->full_at - now <= (int64_t)(burst - 1) * interval_ms;
}

void allowance_spend(Allowance *allowance, int64_t now, int interval_ms) {
    allowance->full_at = (allowance->full_at > now ? allowance->full_at : now) + interval_ms;
}

bool allowance_take(Allowance *allowance, int64_t now, int burst, int interval_ms) {
    if (!allowance_left(allowance, now, burst, interval_ms)) return false;
    allowance_spend(allowance, now, interval_ms);
    return true;
}

void host_log(const Host *host, const char *format, ...) {
    if (!host->io.log) return;
    char text[TEXT_SIZE(MAX_NAME + MAX_CHAT) + sizeof ": "];
    va_list arguments;
    va_start(arguments, format);
    text_format(text, sizeof text, format, arguments);
    va_end(arguments);
    host->io.log(host->io.context, text);
}

void host_random(const Host *host, void *out, size_t size) {
    if (host->io.random)
        host->io.random(host->io.context, out, size);
    else
        digest_random(out, size);
}

Peer *peer_find(Host *host, const void *link) {
    EACH_PEER(peer, host) {
        if (peer->stage != PEER_FREE && peer->link == link) return peer;
    }
    return NULL;
}

Peer *peer_at_seat(Host *host, Seat seat) {
    EACH_PEER(peer, host) {
        if (seats_have(peer->role.seats, seat)) return peer;
    }
    return NULL;
}

// Free slots go first, then those that have said least, then the oldest.
static bool more_expendable(const Peer *a, const Peer *b) {
    if (a->local != b->local) return b->local;
    return a->stage != b->stage ? a->stage < b->stage : a->id < b->id;
}

// Seats and spectators cannot fill the table, so there is always a stranger to make way.
void peer_add(Host *host, void *link, uint32_t address, bool local) {
    Peer *slot = host->peers;
    EACH_PEER(peer, host) {
        if (more_expendable(peer, slot)) slot = peer;
    }
    if (slot->stage != PEER_FREE)
        peer_refuse(host, slot, REFUSAL_SLOW_DOWN, "The host has too many connections.");
    host->peers_made = host->peers_made % MAX_SERIAL + 1;
    *slot = (Peer){.stage = PEER_SILENT,
                   .link = link,
                   .id = host->peers_made,
                   .address = address,
                   .local = local,
                   .connected_at = host->now};
}

void peer_forget(Host *host, Peer *peer) {
    if (peer->stage == PEER_ADMITTED) {
        host->changed = true;
        host_log(host, "%s has gone.", peer->name);
    }
    *peer = (Peer){0};
}

void peer_send(Host *host, const Peer *peer, MessageType type, const void *body) {
    char *line = message_encode(type, body, &host->rules);
    host->io.send(host->io.context, peer->link, line, strlen(line));
    free(line);
}

void peers_broadcast(Host *host, MessageType type, const void *body) {
    char *line = message_encode(type, body, &host->rules);
    size_t size = strlen(line);
    EACH_PEER(peer, host) {
        if (peer->welcomed) host->io.send(host->io.context, peer->link, line, size);
    }
    free(line);
}

void peers_send_rules(Host *host, const Peer *only) {
    json_t *rules = rule_set_write(&host->rules);
    if (only)
        peer_send(host, only, MESSAGE_RULES, rules);
    else
        peers_broadcast(host, MESSAGE_RULES, rules);
    json_decref(rules);
}

void peer_refuse(Host *host, Peer *peer, Refusal reason, const char *format, ...) {
    bool no_seat = reason == REFUSAL_FULL || reason == REFUSAL_STARTED;
    RefusedMessage refused = {.reason = reason,
                              .retry = WORTH_RETRYING[reason],
                              .may_watch = no_seat && host->roster.lobby.options.spectators};
    va_list arguments;
    va_start(arguments, format);
    text_format(refused.why.text, sizeof refused.why.text, format, arguments);
    va_end(arguments);

    // Strangers are not logged, so that they cannot fill the log.
    if (peer->stage == PEER_ADMITTED) host_log(host, "Told %s: %s", peer->name, refused.why.text);
    peer_send(host, peer, MESSAGE_REFUSED, &refused);
    host->io.close(host->io.context, peer->link);
    peer_forget(host, peer);
}

bool peer_charge(Host *host, Peer *peer) {
    Seat seat = seats_first(seats_of_token(&host->roster, &peer->token));
    Allowance *allowance = seat == NO_SEAT ? &peer->allowance : &host->seat_allowances[seat];
    if (peer->local || allowance_take(allowance, host->now, MESSAGE_BURST, MESSAGE_INTERVAL_MS))
        return true;
    peer_refuse(host, peer, REFUSAL_SLOW_DOWN, "You sent too many messages too quickly.");
    return false;
}

int64_t peers_expire(Host *host) {
    int64_t next = NEVER;
    EACH_PEER(peer, host) {
        if (peer->stage == PEER_FREE || peer->stage == PEER_ADMITTED || peer->local) continue;
        int64_t deadline = peer->connected_at + INTRODUCTION_MS;
        if (host->now < deadline)
            next = earlier(next, deadline);
        else
            peer_refuse(host, peer, REFUSAL_SILENT, "You did not introduce yourself in time.");
    }
    return next;
}
