#include "tests/net/store/recording.h"

#include "net/store/database.h"
#include "sim/base/memory.h"
#include "tests/support/test.h"

static void put_lobby(Store *store, int seat_count) {
    Heading heading = {.id = "0123abcd",
                       .port = 20000,
                       .player_count = (int16_t)seat_count,
                       .players = {{.name = "Ada", .local = true}, {"Борис '); --", .colour = 1}}};
    for (int seat = 2; seat < seat_count; seat++) {
        heading.players[seat] = (HeadingPlayer){"Computer", (int8_t)seat, .computer = true};
    }
    json_t *lobby = json_pack("{si}", "seats", seat_count);
    store_put_lobby(store, &heading, lobby);
    json_decref(lobby);
}

Recording *recording_begin(Store *store, uint64_t seed, int seat_count) {
    assert_non_null(store);
    Recording *recording = memory_new(sizeof *recording);
    recording->store = store;
    recording->rules = random_play_rules();
    recording->rng.seed = seed;
    uint8_t key[MATCH_KEY_SIZE];
    match_key_from_seed(seed, key);
    MatchOptions options = {.seat_count = (int16_t)seat_count, .turns = (TurnStyle)(seed % 2)};
    Match *match = &recording->match;
    match_begin(recording->rules, match, &options, key);

    put_lobby(store, seat_count);
    store_put_rules(store, recording->rules);
    store_put_state(store, recording->rules, &match->state, &match->secrets);
    assert_true(store_commit(store, NULL));
    return recording;
}

void recording_close(Recording *recording) {
    store_close(recording->store);
    free(recording);
}

bool recording_try_step(Recording *recording, Problem *problem) {
    const Rules *rules = recording->rules;
    Step *step = &recording->step;
    Match next = recording->match;
    random_play_orders(rules, &next, &recording->rng, step);
    match_step(rules, &next, step, &recording->events);
    for (int i = 0; i < step->order_count; i++) {
        order_make_public(&recording->match.state, &step->orders[i]);
    }
    store_put_step(recording->store, rules, step, &recording->events, &next.state, &next.secrets);
    if (!store_commit(recording->store, problem)) return false;
    recording->match = next;
    return true;
}

void recording_play(Recording *recording, int steps) {
    for (int i = 0; i < steps && recording->match.state.phase != PHASE_OVER; i++) {
        Problem problem;
        if (!recording_try_step(recording, &problem)) fail_msg("%s", problem.text);
    }
}

void recording_tamper(Store *store, const char *sql) {
    assert_true(database_execute(store, sql));
}
