// Each line of tests/data/recorded-matches.jsonl is a seed that begins a match, or a step's orders,
// with the checksum that follows. After a deliberate change to the rules, raise RULES_VERSION and
// run this program with --record.
#include <stdio.h>
#include <string.h>

#include "sim/json/snapshot.h"
#include "tests/sim/random_play.h"
#include "tests/support/test.h"

#define RECORDING TEST_DATA "/recorded-matches.jsonl"

static Step step;
static Match match;

static void write_line(FILE *file, const char *key, json_t *value) {
    Checksum md5 = snapshot_checksum(random_play_rules(), &match.state);
    json_t *line = json_pack("{soss}", key, value, "md5", md5.hex);
    json_dumpf(line, file, JSON_CANONICAL);
    fputc('\n', file);
    json_decref(line);
}

static int record(void) {
    static const int SEEDS[] = {0, 1, 3, 4, 7, 13};
    const Rules *rules = random_play_rules();
    FILE *file = fopen(RECORDING, "wb");
    if (!file) return 1;
    for (size_t i = 0; i < COUNT(SEEDS); i++) {
        Rng rng = {i};
        random_play_begin(&match, (uint64_t)SEEDS[i]);
        write_line(file, "seed", json_integer(SEEDS[i]));
        while (match.state.phase != PHASE_OVER) {
            random_play_orders(rules, &match, &rng, &step);
            match_step(rules, &match, &step, NULL);
            write_line(file, "step", fields_write(&STEP_TABLE, &step, rules));
        }
    }
    return fclose(file) != 0;
}

// Runs the step both as a client and as the host, who derives the dice and answers afresh.
static void replay(const json_t *json) {
    const Rules *rules = random_play_rules();
    Problem problem;
    State client = match.state;
    assert_true(fields_read(&STEP_TABLE, json, &step, rules, &problem));
    assert_true(step_replay(rules, &client, &step, NULL));
    match_step(rules, &match, &step, NULL);
    assert_memory_equal(&client, &match.state, sizeof client);
}

TEST(recorded_matches_give_their_pinned_checksum_after_every_step) {
    FILE *file = fopen(RECORDING, "rb");
    assert_non_null(file);
    int lines = 0;
    for (json_t *line; (line = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL)); lines++) {
        const json_t *seed = json_object_get(line, "seed");
        if (seed)
            random_play_begin(&match, (uint64_t)json_integer_value(seed));
        else
            replay(json_object_get(line, "step"));
        Checksum md5 = snapshot_checksum(random_play_rules(), &match.state);
        assert_string_equal(md5.hex, json_string_value(json_object_get(line, "md5")));
        json_decref(line);
    }
    assert_true(feof(file));
    assert_true(lines > 500);
    assert_int_equal(match.state.phase, PHASE_OVER);
    fclose(file);
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "--record") == 0) return record();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recorded_matches_give_their_pinned_checksum_after_every_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
