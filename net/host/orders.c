
#include "net/host/parts.h"
#include "net/store/history.h"

enum { MAX_FAILED_REPAIRS = 3, HISTORY_PAGE_BYTES = 32 << 10 };

void orders_send_snapshot(Host *host, Peer *peer, bool repair) {
    const Ballot *ballot = &host->ballot;
    SeatSet pending = ballot->given & ~ballot->stand_in;
    SnapshotMessage *snapshot = &host->outgoing.snapshot;
    snapshot->repair = repair;
    snapshot->state = host->match.state;
    snapshot->md5 = host->md5;
    snapshot->waiting = turns_waiting(host);
    snapshot->secret_count = snapshot->pending_count = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (!seats_have(peer->role.seats, seat)) continue;
        snapshot->secrets[snapshot->secret_count++] =
            (SecretsMessage){seat, host->match.secrets.seats[seat]};
        if (seats_have(pending, seat))
            snapshot->pending[snapshot->pending_count++] = ballot->orders[seat];
    }
    peer_send(host, peer, MESSAGE_SNAPSHOT, snapshot);
    if (!peer->shown) { // it may be another match
        peer->repaired_at = -1;
        peer->recalled_to = 0;
    }
    peer->shown = true;
    peer->has_result = false;
}

// A repair has failed if the peer goes wrong again before it has got through one step.
void orders_repair(Host *host, Peer *peer, int32_t step) {
    if (!peer_charge(host, peer) || host->roster.lobby.stage == STAGE_LOBBY) return;
    peer->failed_repairs = step <= peer->repaired_at ? peer->failed_repairs + 1 : 0;
    if (peer->failed_repairs >= MAX_FAILED_REPAIRS) {
        peer_refuse(host, peer, REFUSAL_DESYNC,
                    "Your game keeps disagreeing with the host's, even after three repairs. Your "
                    "seat is kept: start the game again, or install the host's version.");
        return;
    }
    host_log(host, "%s disagreed about step %d, and is sent a snapshot.", peer->name, (int)step);
    peer->repaired_at = host->match.state.step;
    orders_send_snapshot(host, peer, true);
}

static void reject(Host *host, Peer *peer, const OrderMessage *message, OrderFault fault,
                   const char *why) {
    if (!peer_charge(host, peer)) return;
    RejectedMessage rejected = {.step = message->step,
                                .revision = message->revision,
                                .reason = fault,
                                .rejection = rejection_of(&host->match.state, &message->order)};
    problem_set(&rejected.rejection.why, "%s", why);
    peer_send(host, peer, MESSAGE_REJECTED, &rejected);
}

static void accept_order(Host *host, Peer *peer, const OrderMessage *message) {
    Ballot *ballot = &host->ballot;
    Seat seat = message->order.seat;
    if (message->order.kind == ORDER_CONCEDE) {
        if (!seats_have(ballot->conceding, seat) || peer_charge(host, peer))
            ballot->conceding |= seat_bit(seat);
        return;
    }
    bool revises = seats_have(ballot->given & ~ballot->stand_in, seat);
    if ((revises || message->order.kind == ORDER_TAKE_BACK) && !peer_charge(host, peer)) return;

    PendingOrder *pending = &ballot->orders[seat];
    if (revises && message->revision <= pending->revision) {
        AcceptedMessage accepted = {message->step, pending->revision, seat};
        if (!seats_have(ballot->unstored, seat)) peer_send(host, peer, MESSAGE_ACCEPTED, &accepted);
        return;
    }
    *pending = (PendingOrder){message->revision, message->order};
    ballot->given |= seat_bit(seat);
    ballot->unstored |= seat_bit(seat);
    ballot->stand_in &= ~seat_bit(seat);
}

void orders_receive(Host *host, Peer *peer, const OrderMessage *message) {
    int32_t step = host->match.state.step;
    bool timeless = message->order.kind == ORDER_CONCEDE; // it must not miss a fast match
    if (!seats_have(peer->role.seats, message->order.seat)) {
        reject(host, peer, message, FAULT_SEAT, "That is not your seat.");
    } else if (host->roster.lobby.stage == STAGE_LOBBY || (!timeless && message->step < step)) {
        reject(host, peer, message, FAULT_STALE, "That step is over.");
    } else if (!timeless && (message->step > step || !checksum_is(host->md5, message->md5.hex))) {
        orders_repair(host, peer, step);
    } else {
        Reason reason = match_check(&host->rules, &host->match, &message->order);
        if (reason == REASON_OK)
            accept_order(host, peer, message);
        else
            reject(host, peer, message, FAULT_ILLEGAL, reason_text(reason));
    }
}

// Reading on through the match is free of the rate limit; going back is not.
void orders_send_history(Host *host, Peer *peer, const RecallMessage *recall) {
    Problem problem;
    json_t *steps = NULL;
    bool rereads = recall->first < peer->recalled_to;
    if (rereads && !peer_charge(host, peer)) return;
    if (host->roster.lobby.stage != STAGE_LOBBY)
        steps = history_get(host->store, recall->first, recall->end, HISTORY_PAGE_BYTES, &problem);
    if (!steps) steps = json_array();

    int32_t count = (int32_t)json_array_size(steps);
    if (count > 0) peer->recalled_to = int_max(peer->recalled_to, recall->first + count);
    if (count > 0 || rereads || peer_charge(host, peer))
        peer_send(host, peer, MESSAGE_HISTORY, steps);
    json_decref(steps);
}

void orders_note_result(Host *host, Peer *peer) {
    if (!peer_charge(host, peer) || host->roster.lobby.stage != STAGE_OVER) return;
    peer->has_result = true;
    bool news = false;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        Claim *claim = &host->roster.claims[seat];
        if (!seats_have(peer->role.seats, seat) || claim->has_result) continue;
        claim->has_result = news = true;
    }
    if (news) roster_save(host);
    peer_send(host, peer, MESSAGE_FAREWELL, NULL);
}
