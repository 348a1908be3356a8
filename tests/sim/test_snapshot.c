#include <string.h>

#include "sim/json/snapshot.h"
#include "tests/sim/random_play.h"
#include "tests/support/test.h"

static Step step;
static Events events;

static void through_text(const Table *table, void *record) {
    const Rules *rules = random_play_rules();
    json_t *written = fields_write(table, record, rules);
    char *text = json_dumps(written, JSON_CANONICAL);
    json_t *read = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    Problem problem;
    if (!fields_read(table, read, record, rules, &problem)) fail_msg("%s", problem.text);
    json_decref(read);
    free(text);
    json_decref(written);
}

TEST(a_match_reloaded_after_every_step_equals_one_that_never_stopped) {
    const Rules *rules = random_play_rules();
    int mid_spell = 0;
    for (uint64_t seed = 0; seed < 28; seed++) {
        Match steady;
        Rng rng = {seed};
        random_play_begin(&steady, seed);
        Match reloaded = steady;
        while (steady.state.phase != PHASE_OVER) {
            random_play_orders(rules, &steady, &rng, &step);
            match_step(rules, &steady, &step, NULL);
            through_text(&STEP_TABLE, &step);
            match_step(rules, &reloaded, &step, &events);
            through_text(&STATE_TABLE, &reloaded.state);
            through_text(&SECRETS_TABLE, &reloaded.secrets);
            for (int i = 0; i < events.count; i++) through_text(&EVENT_TABLE, &events.list[i]);

            assert_memory_equal(&reloaded.state, &steady.state, sizeof(State));
            for (Seat seat = 0; seat < MAX_SEATS; seat++)
                assert_true(
                    secrets_equal(&reloaded.secrets.seats[seat], &steady.secrets.seats[seat]));
            mid_spell += steady.state.casting.succeeded;
        }
    }
    assert_true(mid_spell > 10);
}

static size_t bytes_listed(const Table *table) {
    size_t bytes = 0;
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        size_t item = field->type == FIELD_RECORD ? bytes_listed(field->table) : field->size;
        bytes += field->shape == SHAPE_ONE ? item : item * field->capacity + field->count_size;
    }
    return bytes;
}

TEST(the_field_table_lists_every_byte_of_the_state) {
    assert_int_equal(bytes_listed(&STATE_TABLE), sizeof(State));
}

TEST(the_checksum_is_the_md5_of_the_snapshot_with_sorted_keys_and_no_spaces) {
    Match match;
    random_play_begin(&match, 6);
    json_t *json = snapshot_write(random_play_rules(), &match.state);
    char *text = json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS);
    uint8_t md5[MD5_SIZE];
    Checksum expected;
    digest_md5(text, strlen(text), md5);
    text_from_bytes(expected.hex, md5, sizeof md5);
    Checksum actual = snapshot_checksum(random_play_rules(), &match.state);
    assert_string_equal(actual.hex, expected.hex);
    free(text);
    json_decref(json);

    digest_md5("abc", 3, md5); // from RFC 1321
    text_from_bytes(expected.hex, md5, sizeof md5);
    assert_string_equal(expected.hex, "900150983cd24fb0d6963f7d28e17f72");
}

TEST(a_comparison_names_the_fields_that_differ) {
    Match match;
    random_play_begin(&match, 0);
    State other = match.state;
    other.wizards[1].combat = 9;
    other.top[61].spent = true;
    json_t *found = fields_compare(&STATE_TABLE, &match.state, &other, random_play_rules());
    assert_int_equal(json_array_size(found), 2);
    assert_string_equal(json_string_value(json_object_get(json_array_get(found, 0), "field")),
                        "wizards.1.combat");
    assert_string_equal(json_string_value(json_object_get(json_array_get(found, 1), "field")),
                        "top.61.spent");
    json_decref(found);
}

static void assert_refused(const char *change, const char *cause) {
    Match match;
    random_play_begin(&match, 0);
    State state = match.state;
    json_t *json = snapshot_write(random_play_rules(), &state);
    json_t *patch = json_loads(change, 0, NULL);
    assert_int_equal(json_object_update_recursive(json, patch), 0);

    Problem problem;
    assert_false(snapshot_read(random_play_rules(), json, &state, &problem));
    assert_string_equal(problem.text, cause);
    assert_memory_equal(&state, &match.state, sizeof state);
    json_decref(patch);
    json_decref(json);
}

TEST(a_snapshot_with_a_bad_field_is_refused_with_its_place) {
    assert_refused("{\"round\": 1.0}", "round: must be a whole number from 1 to 2000000000");
    assert_refused("{\"top\": {\"61\": {\"owner\": 8}}}",
                   "top.61.owner: must be a whole number from 0 to 7");
    assert_refused("{\"top\": {\"150\": {}}}", "top: keys must be from 0 to 149");
    assert_refused("{\"top\": {\"3\": {\"id\": 2}}}", "top.3.species: missing");
    assert_refused("{\"corpses\": {\"3\": \"Dodo\"}}", "corpses.3: no spell is \"Dodo\"");
    assert_refused("{\"turns\": \"odd\"}", "turns: \"odd\" is none of classic, simultaneous");
    assert_refused("{\"a\\u001b[2J\": 1}", "a [2J: unknown key");
}

TEST(a_snapshot_that_no_match_could_reach_is_refused) {
    assert_refused("{\"awaited\": [0, 5]}", "awaited: does not fit the phase");
    assert_refused("{\"corpses\": {\"3\": \"Wall\"}}", "square 3: holds what no square can");
    assert_refused("{\"top\": {\"70\": {\"id\": 1, \"species\": \"Wizard\", \"owner\": 0}}}",
                   "square 70: holds what no square can");
    assert_refused("{\"phase\": \"cast\", \"awaited\": [0]}", "casting: does not fit the phase");
    assert_refused("{\"active\": {\"piece\": 9}}", "active: does not fit the board");
    assert_refused("{\"take_back\": {\"piece\": 9, \"from\": 0}}",
                   "take_back: does not fit the board");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_reloaded_after_every_step_equals_one_that_never_stopped),
        cmocka_unit_test(the_field_table_lists_every_byte_of_the_state),
        cmocka_unit_test(the_checksum_is_the_md5_of_the_snapshot_with_sorted_keys_and_no_spaces),
        cmocka_unit_test(a_comparison_names_the_fields_that_differ),
        cmocka_unit_test(a_snapshot_with_a_bad_field_is_refused_with_its_place),
        cmocka_unit_test(a_snapshot_that_no_match_could_reach_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
