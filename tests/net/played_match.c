#include "tests/net/played_match.h"

#include <stdio.h>

#include "sim/ai/ai.h"
#include "tests/sim/random_play.h"
#include "tests/support/test.h"

static void put_heading(Store *store, int seat_count) {
    static const char *const NAMES[] = {
        "Ada", "Björn", "Cyrille", "Дарья", "Ελένη", "Fenwick the Long-Winded", "Gus", "Hild"};
    Heading heading = {.id = "00112233445566778899aabbccddeeff", .player_count = seat_count};
    for (int seat = 0; seat < seat_count; seat++) {
        heading.players[seat].colour = seat;
        snprintf(heading.players[seat].name, sizeof heading.players[seat].name, "%s", NAMES[seat]);
    }
    json_t *lobby = json_object();
    store_put_lobby(store, &heading, lobby);
    json_decref(lobby);
}

static bool is_harmless(const View *view, const Order *order) {
    Kind kind = view->rules->spells[order->spell].kind;
    for (int i = 0; i < order->action_count; i++)
        if (order->actions[i].attack || order->actions[i].shoot) return false;
    return kind != KIND_MISSILE && !kind_is_growth(kind);
}

static void decide(const Match *match, MatchScript script, Step *step) {
    step->order_count = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if (!seats_have(match->state.awaited, seat)) continue;
        View view;
        Order *order = &step->orders[step->order_count++];
        match_view(random_play_rules(), match, seat, &view);
        ai_decide(&view, AI_EASY, script.seed, order);
        if (script.peaceful && !is_harmless(&view, order)) *order = (Order){.seat = seat};
    }
}

void played_match_step(Match *match, MatchScript script, Step *step, Events *events) {
    State before = match->state;
    decide(match, script, step);
    match_step(random_play_rules(), match, step, events);
    for (int i = 0; i < step->order_count; i++) order_make_public(&before, &step->orders[i]);
}

static bool goes_on(const State *state, MatchScript script) {
    return state->phase != PHASE_OVER && (!script.steps || state->step < script.steps) &&
           (!script.rounds || state->round <= script.rounds);
}

void played_match_write(Store *store, MatchScript script, Match *match) {
    static Step step;
    static Events events;
    const Rules *rules = random_play_rules();
    uint8_t key[MATCH_KEY_SIZE];
    match_key_from_seed(script.seed, key);
    match_begin(rules, match, &script.options, key);
    put_heading(store, script.options.seat_count);
    store_put_rules(store, rules);
    store_put_state(store, rules, &match->state, &match->secrets);
    while (goes_on(&match->state, script)) {
        played_match_step(match, script, &step, &events);
        store_put_step(store, rules, &step, &events, &match->state, &match->secrets);
    }
    Problem problem;
    if (!store_commit(store, &problem)) fail_msg("%s", problem.text);
}

void played_match_file(const char *path, MatchScript script, Match *match) {
    Problem problem;
    Store *store = store_open(path, STORE_HOST, &problem);
    if (!store) fail_msg("%s", problem.text);
    played_match_write(store, script, match);
    store_close(store);
}
