#include "tests/bench/party.h"

#include <signal.h>
#include <stdio.h>

#include "tests/bench/figure.h"

static Attendee join(const Party *party, bool spectate) {
    ScratchPath folder = scratch_folder();
    Attendee attendee = attendee_start(
        (SessionOptions){.kind = SESSION_JOIN,
                         .folder = folder.text,
                         .client = {.address = party->port.address, .spectate = spectate}});
    ATTENDEE_UNTIL(&attendee, attendee.mirror->has_lobby);
    return attendee;
}

static void await_step(Attendee *attendee, int32_t step) {
    const Mirror *mirror = attendee->mirror;
    ATTENDEE_UNTIL(attendee, mirror->has_position && mirror->position.state.step >= step);
}

static void await_everyone(Party *party, int32_t step) {
    for (int i = 0; i < party->count; i++) await_step(&party->attendees[i], step);
}

void party_begin(Party *party, const char *program, int players, int spectators) {
    char seats[16];
    snprintf(seats, sizeof seats, "%d", players);
    *party = (Party){.port = loopback_reserve(), .players = players, .count = players + spectators};
    party->host =
        process_exec(NULL, WORDS(program, "host", "--headless", "--no-discovery", "--open",
                                 "--spectators", "--port", party->port.text, "--players", seats));
    process_await_log(&party->host, "Listening at");
    for (int i = 0; i < party->count; i++) party->attendees[i] = join(party, i >= players);
    for (int i = 0; i < players; i++) attendee_get_ready(&party->attendees[i]);
    await_everyone(party, 0);
}

void party_end(Party *party) {
    for (int i = 0; i < party->count; i++) attendee_stop(&party->attendees[i]);
    kill(party->host.id, SIGTERM);
    process_expect(&party->host, 0, NULL);
}

const State *party_state(const Party *party) {
    return &party->attendees[0].mirror->position.state;
}

double party_order(Attendee *mover) {
    View view;
    Order order;
    mirror_view(mover->mirror, seats_first(attendee_to_move(mover)), &view);
    ai_decide(&view, AI_EASY, 1, &order);
    double start = wall_ms();
    session_order(mover->session, &order);
    await_step(mover, view.state.step + 1);
    return start;
}

double party_step(Party *party) {
    Attendee *last = party->attendees;
    while (!attendee_to_move(last)) last++;
    for (Attendee *other = last + 1; other < party->attendees + party->players; other++)
        if (attendee_to_move(other)) attendee_move(other);
    double start = party_order(last);
    await_everyone(party, last->mirror->position.state.step);
    return wall_ms() - start;
}
