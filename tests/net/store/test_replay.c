// Watching, verifying and catching up on a stored match.
#include <string.h>

#include "net/store/history.h"
#include "net/store/replay.h"
#include "net/store/verify.h"
#include "tests/net/store/recording.h"
#include "tests/support/test.h"

enum { MOST_STEPS = 240 };

static State states[MOST_STEPS + 1]; // before each step
static int32_t last_step;
static Events events;
static Problem problem;

static Recording *record(uint64_t seed) {
    Recording *recording = recording_begin(store_open_memory(STORE_HOST), seed, 3);
    const State *state = &recording->match.state;
    states[0] = *state;
    while (state->step < MOST_STEPS && state->phase != PHASE_OVER) {
        recording_play(recording, 1);
        states[state->step] = *state;
    }
    last_step = state->step;
    assert_true(state->round > 2);
    return recording;
}

static Replay *watch(Store *store) {
    Replay *replay = replay_open(store_copy(store, &problem), &problem);
    assert_non_null(replay);
    return replay;
}

static void assert_at(const Replay *replay, int32_t step) {
    const State *shown = replay_state(replay);
    const State *real = &states[step];
    assert_int_equal(shown->step, step);
    assert_true(shown->round == real->round && shown->alignment == real->alignment);
    assert_memory_equal(shown->wizards, real->wizards, sizeof real->wizards);
    assert_memory_equal(shown->corpses, real->corpses, sizeof real->corpses);
    for (int square = 0; square < SQUARE_COUNT; square++) {
        assert_int_equal(shown->top[square].id, real->top[square].id);
        assert_int_equal(shown->inner[square].id, real->inner[square].id);
    }
}

static void assert_plays_through(Store *store) {
    Replay *replay = watch(store);
    for (int32_t step = 0; step < last_step; step++) {
        assert_at(replay, step);
        assert_int_equal(replay_next(replay, &events, &problem), REPLAY_STEPPED);
    }
    assert_memory_equal(replay_state(replay), &states[last_step], sizeof(State));
    assert_int_equal(replay_next(replay, &events, &problem), REPLAY_ENDED);
    replay_close(replay);
}

static void assert_unverified(Store *store, const char *cause) {
    State last;
    Checksum md5;
    assert_false(verify_store(store, &last, &md5, &problem));
    assert_contains(problem.text, cause);
}

TEST(a_replay_shows_every_board_without_orders_dice_or_secrets) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        Recording *recording = record(seed);
        recording_tamper(recording->store, "UPDATE steps SET json = '', rules_version = 99;"
                                           "DELETE FROM documents WHERE name = 'secrets'");
        assert_plays_through(recording->store);
        recording_close(recording);
    }
}

TEST(seeking_reaches_any_step_and_the_start_of_any_round) {
    Recording *recording = record(0);
    Replay *replay = watch(recording->store);
    for (int32_t step = last_step + 1; step >= -1; step--) {
        assert_true(replay_seek_step(replay, step, &problem));
        assert_at(replay, int_clamp(step, 0, last_step));
        if (step < 1 || step > last_step || states[step].round == states[step - 1].round) continue;
        assert_true(replay_seek_round(replay, states[step].round, &problem));
        assert_memory_equal(replay_state(replay), &states[step], sizeof(State));
    }
    assert_true(replay_seek_round(replay, 9999, &problem));
    assert_at(replay, last_step);
    replay_close(replay);
    recording_close(recording);
}

TEST(a_damaged_step_stops_the_replay_but_not_a_seek_past_it) {
    Recording *recording = record(0);
    recording_tamper(recording->store, "UPDATE steps SET events = '[{}]' WHERE number = 0");
    Replay *replay = watch(recording->store);
    assert_int_equal(replay_next(replay, &events, &problem), REPLAY_FAILED);
    assert_contains(problem.text, "damaged");
    assert_true(replay_seek_round(replay, 2, &problem));
    assert_int_equal(replay_next(replay, &events, &problem), REPLAY_STEPPED);
    replay_close(replay);
    recording_close(recording);
}

TEST(verify_names_the_first_step_that_does_not_hold) {
    static const char *const CHANGES[][2] = {
        {"DELETE FROM steps WHERE number = 3", "step 3: missing"},
        {"UPDATE steps SET md5 = upper(md5) WHERE number >= 2",
         "step 2: it leads to another check"},
        {"UPDATE steps SET events = '[]' WHERE number = 1", "step 1: it leads to other events"},
        {"UPDATE steps SET json = (SELECT json FROM steps WHERE number = 0)", "step 1: its orders"},
        {"UPDATE snapshots SET json = '{}' WHERE round = 2", "another snapshot"},
        {"DELETE FROM snapshots", "step 0: no snapshot"},
        {"UPDATE steps SET rules_version = 99 WHERE number = 5", "version 99 of the rules' code"},
    };
    Recording *recording = record(1);
    State last;
    Checksum md5;
    assert_true(verify_store(recording->store, &last, &md5, &problem));
    assert_string_equal(md5.hex, snapshot_checksum(recording->rules, &states[last_step]).hex);
    for (size_t i = 0; i < COUNT(CHANGES); i++) {
        Store *copy = store_copy(recording->store, &problem);
        recording_tamper(copy, CHANGES[i][0]);
        assert_unverified(copy, CHANGES[i][1]);
        store_close(copy);
    }
    recording_close(recording);
}

// It joined at step 7, and came back at the last.
static Store *absent_guest(const Rules *rules) {
    Store *guest = store_open_memory(STORE_CLIENT);
    store_put_rules(guest, rules);
    store_put_state(guest, rules, &states[7], NULL);
    store_put_state(guest, rules, &states[last_step], NULL);
    assert_true(store_commit(guest, &problem));
    return guest;
}

static void fetch(const Recording *host, Store *guest, int32_t first, int32_t end, size_t bytes) {
    json_t *page = history_get(host->store, first, end, bytes, &problem);
    assert_true(json_array_size(page) == 1 || json_dumpb(page, NULL, 0, JSON_COMPACT) <= bytes);
    assert_true(history_add(guest, host->rules, page, &problem));
    json_decref(page);
}

TEST(a_guests_replay_jumps_over_its_gaps_until_history_fills_them) {
    Recording *host = record(0);
    Store *guest = absent_guest(host->rules);
    fetch(host, guest, 7, 9, 1 << 20);
    Replay *replay = watch(guest);
    assert_at(replay, 7);
    assert_true(replay_seek_step(replay, 9, &problem));
    assert_int_equal(replay_next(replay, &events, &problem), REPLAY_JUMPED);
    assert_at(replay, last_step);
    replay_close(replay);

    int32_t end = 0;
    assert_int_equal(history_first_gap(guest, &end), 0);
    assert_int_equal(end, 7);
    int pages = 0;
    for (int32_t first; (first = history_first_gap(guest, &end)) != HISTORY_COMPLETE; pages++) {
        assert_true(pages < last_step);
        fetch(host, guest, first, end, pages % 2 ? 6000 : 1);
    }
    assert_plays_through(guest);
    assert_unverified(guest, "guest's copy");
    store_close(guest);
    recording_close(host);
}

TEST(a_page_of_history_with_any_nonsense_stores_nothing) {
    static const char *const CHANGES[][2] = {
        {"number", "-1"}, {"number", "\"1\""}, {"md5", "\"abc\""}, {"md5", "7"},
        {"step", "[]"},   {"events", "{}"},    {"events", "[{}]"}, {"snapshot", "{}"},
    };
    Recording *host = record(0);
    Store *guest = absent_guest(host->rules);
    for (size_t i = 0; i < COUNT(CHANGES); i++) {
        json_t *page = history_get(host->store, 0, 2, 1 << 20, &problem);
        json_object_set_new(json_array_get(page, 1), CHANGES[i][0],
                            json_loads(CHANGES[i][1], JSON_DECODE_ANY, NULL));
        assert_false(history_add(guest, host->rules, page, &problem));
        int32_t end;
        assert_int_equal(history_first_gap(guest, &end), 0);
        json_decref(page);
    }
    store_close(guest);
    recording_close(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_shows_every_board_without_orders_dice_or_secrets),
        cmocka_unit_test(seeking_reaches_any_step_and_the_start_of_any_round),
        cmocka_unit_test(a_damaged_step_stops_the_replay_but_not_a_seek_past_it),
        cmocka_unit_test(verify_names_the_first_step_that_does_not_hold),
        cmocka_unit_test(a_guests_replay_jumps_over_its_gaps_until_history_fills_them),
        cmocka_unit_test(a_page_of_history_with_any_nonsense_stores_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
