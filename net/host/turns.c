#include <string.h>

#include "net/host/parts.h"

// How much of a turn a crash may give back.
enum { TIMER_SAVES_PER_TURN = 10, MIN_TIMER_SAVE_MS = 5000, MAX_TIMER_SAVE_MS = 10 * 60 * 1000 };

// Time enough for clients to find a restarted host, and send the orders that they were holding.
enum { GRACE_MS = 15000 };

static int64_t turn_ms(const Host *host) {
    return host->roster.lobby.options.turn_seconds * INT64_C(1000);
}

static int64_t fresh_deadline(const Host *host, const State *state) {
    return turn_ms(host) == 0 || state->phase == PHASE_OVER ? NEVER : host->now + turn_ms(host);
}

static int64_t time_until(const Host *host, int64_t deadline) {
    if (deadline == NEVER) return -1;
    return deadline > host->now ? deadline - host->now : 0;
}

int64_t turns_time_left(const Host *host) {
    return time_until(host, host->deadline);
}

WaitingMessage turns_waiting(const Host *host) {
    const State *state = &host->match.state;
    return (WaitingMessage){.step = state->step,
                            .phase = state->phase,
                            .awaited = state->awaited,
                            .ordered = host->ballot.given & ~host->ballot.unstored,
                            .ms_left = turns_time_left(host)};
}

static void open_ballot(Host *host, SeatSet standing) {
    Ballot *ballot = &host->ballot;
    ballot->given = standing;
    ballot->unstored &= standing;
    ballot->stand_in = ballot->thinking = 0;
    ballot->conceding &= state_living(&host->match.state);
    ballot->ticket = ballot->ticket % MAX_SERIAL + 1;
    host->announced = turns_waiting(host).ordered;
    if (host->match.state.phase != PHASE_OVER) return;
    ballot->conceding = 0;
    host->roster.lobby.stage = STAGE_OVER;
    host->over_at = host->now;
    host->changed = true;
}

static void arrange_seats(Host *host) {
    Roster *roster = &host->roster;
    for (Seat seat = roster->lobby.seat_count - 1; seat >= 0; seat--)
        if (roster->lobby.seats[seat].kind == SEAT_OPEN) seats_delete(roster, seat);
    if (!roster->lobby.options.shuffle) return;
    Rng rng;
    host_random(host, &rng, sizeof rng);
    for (Seat seat = roster->lobby.seat_count - 1; seat > 0; seat--)
        seats_swap(roster, seat, rng_below(&rng, seat + 1));
}

bool turns_start(Host *host) {
    arrange_seats(host);
    host->roster.lobby.stage = STAGE_PLAYING;
    host_random(host, host->roster.ai_seed, sizeof host->roster.ai_seed);
    MatchOptions options = lobby_match_options(&host->roster.lobby);
    uint8_t key[MATCH_KEY_SIZE];
    host_random(host, key, sizeof key);
    match_begin(&host->rules, &host->match, &options, key);
    if (host->stage) host->stage(&host->rules, &host->match);
    store_put_state(host->store, &host->rules, &host->match.state, &host->match.secrets);
    if (!roster_commit(host)) return false;

    host->md5 = snapshot_checksum(&host->rules, &host->match.state);
    host->deadline = fresh_deadline(host, &host->match.state);
    open_ballot(host, 0);
    host_log(host, "The match has started.");
    return true;
}

bool turns_resume(Host *host, Problem *problem) {
    if (!store_get_match(host->store, &host->rules, &host->match, problem)) return false;
    if (host->match.state.seat_count != host->roster.lobby.seat_count)
        return problem_set(problem, "The match file is damaged: its seats make no sense.");
    SeatSet standing = 0;
    for (Seat seat = 0; seat < host->match.state.seat_count; seat++) {
        PendingOrder *pending = &host->ballot.orders[seat];
        if (store_get_order(host->store, &host->rules, &host->match, seat, &pending->order,
                            &pending->revision) &&
            pending->order.kind != ORDER_CONCEDE)
            standing |= seat_bit(seat);
    }
    host->md5 = snapshot_checksum(&host->rules, &host->match.state);
    host->deadline = fresh_deadline(host, &host->match.state);
    int64_t left = store_get_time_left(host->store);
    if (host->deadline != NEVER && left >= 0)
        host->deadline = earlier(host->deadline, host->now + (left > GRACE_MS ? left : GRACE_MS));
    host->roster.lobby.stage = STAGE_PLAYING;
    open_ballot(host, standing);
    return true;
}

static void put_orders(Host *host, SeatSet seats) {
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        const PendingOrder *pending = &host->ballot.orders[seat];
        if (seats_have(seats, seat))
            store_put_order(host->store, &host->rules, &pending->order, pending->revision);
    }
}

static bool store_orders(Host *host) {
    Ballot *ballot = &host->ballot;
    if (!ballot->unstored) return true;
    put_orders(host, ballot->unstored);
    if (!roster_commit_store(host)) return false;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        const Peer *owner = seats_have(ballot->unstored, seat) ? peer_at_seat(host, seat) : NULL;
        AcceptedMessage accepted = {host->match.state.step, ballot->orders[seat].revision, seat};
        if (owner) peer_send(host, owner, MESSAGE_ACCEPTED, &accepted);
    }
    ballot->unstored = 0;
    return true;
}

// The people's orders that outlive a concession.
static SeatSet standing_orders(const Host *host) {
    const Ballot *ballot = &host->ballot;
    SeatSet standing = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        if (seats_have(ballot->given & ~ballot->stand_in, seat) &&
            match_check(&host->rules, &host->next, &ballot->orders[seat].order) == REASON_OK)
            standing |= seat_bit(seat);
    return standing;
}

// The timer runs for a seat's whole turn, however many steps that takes.
static bool is_new_turn(const State *before, const State *after) {
    return after->round != before->round || after->phase != before->phase ||
           (after->awaited & ~before->awaited);
}

static void list_moved(const State *before, const State *after, StepMessage *message) {
    message->moved_count = 0;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        const PieceId here[] = {after->top[square].id, after->inner[square].id};
        for (size_t i = 0; i < COUNT(here); i++)
            if (here[i] != NO_PIECE && here[i] <= before->last_piece &&
                state_piece_on(before, square, here[i])->id != here[i])
                message->moved[message->moved_count++] = (Placement){here[i], square};
    }
}

static void send_changed_secrets(Host *host) {
    for (Seat seat = 0; seat < host->match.state.seat_count; seat++) {
        const SeatSecrets *secrets = &host->next.secrets.seats[seat];
        if (secrets_equal(secrets, &host->match.secrets.seats[seat])) continue;
        const Peer *owner = peer_at_seat(host, seat);
        if (owner) peer_send(host, owner, MESSAGE_SECRETS, &(SecretsMessage){seat, *secrets});
    }
}

// Runs the orders in host->outgoing on a copy of the match, which takes its place once stored.
static bool take_step(Host *host) {
    StepMessage *message = &host->outgoing.step;
    Step *step = &message->step;
    const State *before = &host->match.state;
    const State *after = &host->next.state;
    host->next = host->match;
    match_step(&host->rules, &host->next, step, &host->events);
    for (int i = 0; i < step->order_count; i++) order_make_public(before, &step->orders[i]);

    message->md5 =
        store_put_step(host->store, &host->rules, step, &host->events, after, &host->next.secrets);
    SeatSet standing = step->orders[0].kind == ORDER_CONCEDE ? standing_orders(host) : 0;
    put_orders(host, standing & ~host->ballot.unstored);
    int64_t deadline = is_new_turn(before, after) ? fresh_deadline(host, after) : host->deadline;
    if (deadline != NEVER) store_put_time_left(host->store, time_until(host, deadline));
    if (!roster_commit_store(host)) return false;

    message->number = before->step;
    list_moved(before, after, message);
    send_changed_secrets(host);
    host->match = host->next;
    host->md5 = message->md5;
    host->deadline = deadline;
    open_ballot(host, standing);
    message->waiting = turns_waiting(host);
    peers_broadcast(host, MESSAGE_STEP, message);
    EACH_PEER(peer, host) {
        if (peer->wants_snapshots && peer->welcomed) orders_send_snapshot(host, peer, false);
    }
    return true;
}

static Seat next_to_concede(const Host *host) {
    SeatSet seats = host->ballot.conceding;
    for (Seat seat = 0; seat < host->roster.lobby.seat_count; seat++)
        if (host->roster.claims[seat].removed) seats |= seat_bit(seat);
    return seats_first(seats & state_living(&host->match.state));
}

// Puts the next step's orders in host->outgoing, if they are all there.
static bool gather_orders(Host *host) {
    Step *step = &host->outgoing.step.step;
    SeatSet awaited = host->match.state.awaited;
    Seat conceding = next_to_concede(host);
    step->order_count = 0;
    if (conceding != NO_SEAT) {
        step->orders[step->order_count++] = (Order){.kind = ORDER_CONCEDE, .seat = conceding};
    } else if ((host->ballot.given & awaited) == awaited) {
        for (Seat seat = 0; seat < MAX_SEATS; seat++)
            if (seats_have(awaited, seat))
                step->orders[step->order_count++] = host->ballot.orders[seat].order;
    }
    return step->order_count > 0;
}

static bool computer_plays(const Host *host, Seat seat) {
    const Player *player = &host->roster.lobby.seats[seat];
    return player->kind == SEAT_COMPUTER || player->lent;
}

static bool lacks_order(const Host *host, Seat seat) {
    return seats_have(host->match.state.awaited & ~host->ballot.given, seat);
}

static void stand_in(Host *host, const Order *order) {
    host->ballot.orders[order->seat].order = *order;
    host->ballot.given |= seat_bit(order->seat);
    host->ballot.stand_in |= seat_bit(order->seat);
}

static void pass_for_the_late(Host *host) {
    if (host->now < host->deadline) return;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        if (lacks_order(host, seat) && !computer_plays(host, seat))
            stand_in(host, &(Order){.kind = ORDER_PASS, .seat = seat});
}

static void ask_computers(Host *host) {
    Ballot *ballot = &host->ballot;
    uint64_t seed = 0;
    for (size_t i = 0; i < sizeof seed; i++) seed = seed << 8 | host->roster.ai_seed[i];
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (!lacks_order(host, seat) || !computer_plays(host, seat)) continue;
        if (seats_have(ballot->thinking, seat)) continue;
        View view;
        match_view(&host->rules, &host->match, seat, &view);
        ballot->thinking |= seat_bit(seat);
        AiLevel level = host->roster.lobby.seats[seat].level;
        host->io.think(host->io.context, thought_new(&view, level, seed, ballot->ticket));
    }
}

void turns_take_thought(Host *host, const Thought *thought) {
    Seat seat = thought->view.seat;
    if (thought->ticket != host->ballot.ticket) return;
    host->ballot.thinking &= ~seat_bit(seat);
    if (lacks_order(host, seat) && computer_plays(host, seat)) stand_in(host, &thought->order);
}

// Someone who is back at a lent seat gives the order after all.
static void withdraw_stand_ins(Host *host) {
    Ballot *ballot = &host->ballot;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (!seats_have(ballot->stand_in, seat) || computer_plays(host, seat)) continue;
        ballot->given &= ~seat_bit(seat);
        ballot->stand_in &= ~seat_bit(seat);
    }
}

static void announce_orders(Host *host) {
    WaitingMessage waiting = turns_waiting(host);
    if (waiting.ordered == host->announced) return;
    host->announced = waiting.ordered;
    peers_broadcast(host, MESSAGE_WAITING, &waiting);
}

bool turns_commit(Host *host) {
    withdraw_stand_ins(host);
    while (host->roster.lobby.stage == STAGE_PLAYING) {
        pass_for_the_late(host);
        if (!gather_orders(host)) break;
        if (!take_step(host)) return false;
    }
    return store_orders(host);
}

void turns_advance(Host *host) {
    if (host->roster.lobby.stage != STAGE_PLAYING || host->disk_failed || !turns_commit(host))
        return;
    announce_orders(host);
    ask_computers(host);
    if (host->deadline == NEVER) return;
    int64_t interval = earlier(turn_ms(host) / TIMER_SAVES_PER_TURN, MAX_TIMER_SAVE_MS);
    roster_save_within(host, interval > MIN_TIMER_SAVE_MS ? interval : MIN_TIMER_SAVE_MS);
}
