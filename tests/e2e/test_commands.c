// The commands that need no network.
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "sim/json/rule_set.h"
#include "tests/e2e/process.h"
#include "tests/support/test.h"

#define SIMULATE(...) WORDS("simulate", "--levels", "easy,easy,easy,easy", __VA_ARGS__)

static char *output_of(const char *const *words) {
    Process process = process_run(words, 0, NULL);
    return scratch_read(&process.output, NULL);
}

static bool same_output(const char *const *first, const char *const *second) {
    char *a = output_of(first), *b = output_of(second);
    bool same = a[0] && !strcmp(a, b);
    free(a);
    free(b);
    return same;
}

// Of what a command printed, as an array.
static json_t *lines_of(const char *const *words) {
    char *output = output_of(words);
    json_t *lines = json_array();
    for (const char *line = strtok(output, "\n"); line; line = strtok(NULL, "\n")) {
        assert_int_equal(json_array_append_new(lines, json_loads(line, 0, NULL)), 0);
    }
    free(output);
    return lines;
}

TEST(help_and_version_go_to_standard_output) {
    char *version = output_of(WORDS("--version")), *help = output_of(WORDS("--help"));
    assert_string_equal(version, "spellmoot " SPELLMOOT_VERSION "\n");
    assert_contains(help, "--headless");
    assert_true(same_output(WORDS("--help"), WORDS("join", "-h")));
    free(version);
    free(help);
}

TEST(wrong_usage_exits_with_two_and_prints_no_result) {
    Process process = process_run(WORDS("hots"), 2, "\"hots\" is neither a command");
    char *output = scratch_read(&process.output, NULL);
    assert_string_equal(output, "");
    free(output);
    process = process_run(WORDS("host", "--turns", "%n\x1b[2J"), 2, "%n");
    assert_false(process_has_logged(&process, "\x1b"));
}

TEST(the_same_seed_prints_the_same_lines) {
    assert_true(same_output(SIMULATE("--matches", "20", "--seed", "1"),
                            SIMULATE("--matches", "20", "--seed", "1")));
    assert_false(same_output(SIMULATE("--seed", "1"), SIMULATE("--seed", "2")));
    process_run(SIMULATE("--turns", "simultaneous", "--matches", "3"), 0, "95% interval");
}

TEST(any_match_of_a_run_can_be_played_again_from_its_own_seed) {
    json_t *run = lines_of(SIMULATE("--matches", "3"));
    assert_int_equal(json_array_size(run), 3);
    char *seed = json_dumps(json_object_get(json_array_get(run, 2), "seed"), JSON_ENCODE_ANY);
    json_t *again = lines_of(SIMULATE("--seed", seed));
    assert_true(json_equal(json_array_get(again, 0), json_array_get(run, 2)));
    free(seed);
    json_decref(run);
    json_decref(again);
}

TEST(rotating_moves_each_level_one_seat_on) {
    json_t *lines = lines_of(WORDS("simulate", "--levels", "normal,easy,easy", "--rotate",
                                   "--matches", "4", "--round-limit", "1"));
    for (size_t i = 0; i < 4; i++) {
        const json_t *levels = json_object_get(json_array_get(lines, i), "levels");
        assert_string_equal(json_string_value(json_array_get(levels, i % 3)), "normal");
    }
    json_decref(lines);
}

TEST(a_teams_win_names_its_first_seat_and_lists_them_all) {
    json_t *lines = lines_of(SIMULATE("--teams", "1,2,1,2", "--matches", "10"));
    int wins = 0;
    for (size_t i = 0; i < json_array_size(lines); i++) {
        int winner, first, second;
        json_t *line = json_array_get(lines, i);
        if (json_is_null(json_object_get(line, "winner"))) continue;
        assert_false(
            json_unpack(line, "{si s[ii!]}", "winner", &winner, "winners", &first, &second));
        assert_true(winner == first && second == first + 2);
        wins++;
    }
    assert_true(wins > 0);
    json_decref(lines);
}

TEST(the_printed_rules_as_notepad_saves_them_play_like_the_built_in_ones) {
    char *rules = output_of(WORDS("rules"));
    assert_string_equal(rules, rule_set_builtin_text());
    ScratchPath folder = scratch_folder(), path = scratch_path(&folder, "mes règles ルール.json");
    FILE *file = fopen(path.text, "wb");
    if (!file) abort();
    fputs("\ufeff", file);
    for (char *line = strtok(rules, "\n"); line; line = strtok(NULL, "\n")) {
        fprintf(file, "%s\r\n", line);
    }
    fclose(file);
    free(rules);
    assert_true(same_output(SIMULATE("--rules", path.text), SIMULATE("--seed", "1")));
}

TEST(an_interrupted_simulation_still_prints_its_table) {
    Process process = process_start(NULL, SIMULATE("--matches", "1000000"));
    process_await_output(&process);
    kill(process.id, SIGINT);
    process_expect(&process, 1, "95% interval");
}

TEST(without_a_display_the_program_says_why_and_names_the_windowless_commands) {
    Process process = process_run(WORDS("join", "127.0.0.1"), 1, "cannot open a window: ");
    assert_true(process_has_logged(&process, "host --headless"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_and_version_go_to_standard_output),
        cmocka_unit_test(wrong_usage_exits_with_two_and_prints_no_result),
        cmocka_unit_test(the_same_seed_prints_the_same_lines),
        cmocka_unit_test(any_match_of_a_run_can_be_played_again_from_its_own_seed),
        cmocka_unit_test(rotating_moves_each_level_one_seat_on),
        cmocka_unit_test(a_teams_win_names_its_first_seat_and_lists_them_all),
        cmocka_unit_test(the_printed_rules_as_notepad_saves_them_play_like_the_built_in_ones),
        cmocka_unit_test(an_interrupted_simulation_still_prints_its_table),
        cmocka_unit_test(without_a_display_the_program_says_why_and_names_the_windowless_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
