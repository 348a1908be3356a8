#include "net/client/parts.h"

static void send_order(Client *client, const Order *order) {
    if (!client->in_step || client->repairing) return;
    OrderMessage message = {.step = client->position.state.step,
                            .revision = int_max(client->docket.revisions[order->seat], 1),
                            .md5 = client->position.md5,
                            .order = *order};
    client_send(client, MESSAGE_ORDER, &message);
}

static Reason check(const Client *client, const Order *order) {
    if (!seats_have(client->role.seats, order->seat)) return REASON_NOT_YOURS;
    return order_check_own(&client->rules, &client->position.state,
                           &client->position.secrets[order->seat], order);
}

static void show(Client *client, const Order *order) {
    State copy = client->position.state;
    client->events.count = 0;
    step_predict(&client->rules, &copy, order, &client->events);
    client->docket.predicted = client->events.count;
    Update *update = tell_new(UPDATE_ORDERED, &client->events);
    update->order = *order;
    tell(client, update);
}

static void hold(Client *client, const Order *order) {
    Docket *docket = &client->docket;
    Seat seat = order->seat;
    docket->orders[seat] = *order;
    docket->given |= seat_bit(seat);
    docket->accepted &= ~seat_bit(seat);
    docket->revisions[seat] = int_min(docket->revisions[seat] + 1, MAX_SERIAL);
}

static void place(Client *client, const Order *order) {
    hold(client, order);
    send_order(client, order);
    show(client, order);
}

static void refuse(Client *client, const Order *order, Reason reason) {
    tell_rejection(client, order, reason_text(reason));
    if (seats_have(client->docket.given, order->seat))
        show(client, &client->docket.orders[order->seat]); // the earlier one still stands
}

static void concede(Client *client, const Order *order) {
    Reason reason = check(client, order);
    if (reason != REASON_OK) {
        tell_notice(client, "%s", reason_text(reason));
        return;
    }
    client->docket.conceding |= seat_bit(order->seat);
    send_order(client, order);
}

void client_order(Client *client, int32_t step, const Order *order) {
    if (!client->has_position || client->status.line == LINE_FAILED) {
        tell_rejection(client, order, "There is no match to play in.");
    } else if (order->kind == ORDER_CONCEDE) {
        concede(client, order);
    } else if (step < client->turn_began || step > client->shown_step) {
        tell_rejection(client, order, "");
    } else if (seats_have(client->docket.given, order->seat) &&
               state_one_at_a_time(&client->position.state)) {
        return;
    } else if (!follow_check(client) && seats_have(client->role.seats, order->seat)) {
        hold(client, order); // it is judged once the position is repaired
    } else {
        Reason reason = check(client, order);
        if (reason == REASON_OK)
            place(client, order);
        else
            refuse(client, order, reason);
    }
}

static bool is_latest(const Client *client, int32_t step, Seat seat, int32_t revision) {
    return step == client->shown_step && seats_have(client->docket.given, seat) &&
           revision == client->docket.revisions[seat];
}

void docket_accepted(Client *client, const AcceptedMessage *accepted) {
    if (is_latest(client, accepted->step, accepted->seat, accepted->revision))
        client->docket.accepted |= seat_bit(accepted->seat);
}

void docket_rejected(Client *client, const RejectedMessage *rejected) {
    Seat seat = rejected->rejection.seat;
    if (!is_latest(client, rejected->step, seat, rejected->revision)) return;
    client->docket.given &= ~seat_bit(seat);
    Update *update = tell_new(UPDATE_REJECTED, NULL);
    update->rejection = rejected->rejection;
    tell(client, update);

    // A bot would only think of the same order again.
    if (client->bot && client->docket.orders[seat].kind != ORDER_PASS)
        client_order(client, client->shown_step, &(Order){.kind = ORDER_PASS, .seat = seat});
}

int32_t docket_settle(Client *client, const Step *step) {
    const Docket *docket = &client->docket;
    if (!docket->given || docket->predicted == 0) return 0;
    const Order *ours = &docket->orders[seats_first(docket->given)];
    const Order *played = &step->orders[0];
    if (played->seat == ours->seat && played->kind == ours->kind) return docket->predicted;
    tell_rejection(client, ours, played->kind == ORDER_PASS ? "Your time ran out." : "");
    return 0;
}

static void ask_bot(Client *client) {
    const Position *position = &client->position;
    SeatSet wanted = position->state.awaited & client->role.seats & ~client->docket.given;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (!seats_have(wanted, seat)) continue;
        View view = {&client->rules, position->state, seat, position->secrets[seat]};
        client->io.think(client->io.context,
                         thought_new(&view, client->level, client->seed, client->ticket));
    }
}

void client_decided(Client *client, Thought *thought) {
    if (thought->ticket == client->ticket && client->has_position)
        client_order(client, thought->view.state.step, &thought->order);
    free(thought);
}

// `newer` are the seats with an order of ours that the host may not have.
static void adopt_pending(Client *client, const SnapshotMessage *snapshot, SeatSet newer) {
    Docket *docket = &client->docket;
    for (int i = 0; i < snapshot->pending_count; i++) {
        const PendingOrder *pending = &snapshot->pending[i];
        Seat seat = pending->order.seat;
        if (check(client, &pending->order) != REASON_OK) continue;
        docket->revisions[seat] = int_max(docket->revisions[seat], pending->revision);
        if (seats_have(newer, seat)) continue;
        docket->orders[seat] = pending->order;
        docket->given |= seat_bit(seat);
        docket->accepted |= seat_bit(seat) & snapshot->waiting.ordered;
        show(client, &pending->order);
    }
}

static SeatSet still_legal(Client *client, SeatSet seats) {
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (!seats_have(seats, seat)) continue;
        const Order *order = &client->docket.orders[seat];
        Reason reason = check(client, order);
        if (reason == REASON_OK) continue;
        seats &= ~seat_bit(seat);
        if (seats_have(client->position.state.awaited, seat))
            tell_rejection(client, order, reason_text(reason));
    }
    return seats;
}

void docket_reopen(Client *client, SeatSet kept, const SnapshotMessage *snapshot) {
    Docket *docket = &client->docket;
    docket->given = docket->accepted = 0;
    docket->predicted = 0;
    docket->conceding &= state_living(&client->position.state) & client->role.seats;
    client->ticket = client->ticket % MAX_SERIAL + 1;
    kept = still_legal(client, kept);
    if (snapshot) adopt_pending(client, snapshot, kept);
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (seats_have(kept, seat)) place(client, &docket->orders[seat]);
        if (snapshot && seats_have(docket->conceding, seat))
            send_order(client, &(Order){.kind = ORDER_CONCEDE, .seat = seat});
    }
    if (client->bot) ask_bot(client);
}
