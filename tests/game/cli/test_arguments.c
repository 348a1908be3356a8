#include <stdlib.h>
#include <string.h>

#include "game/cli/arguments.h"
#include "tests/support/test.h"

static Arguments arguments;
static Problem problem;

// The words are split at spaces.
static bool parse(const char *line) {
    static char copy[512];
    const char *words[40];
    int count = 0;
    snprintf(copy, sizeof copy, "%s", line);
    for (char *word = strtok(copy, " "); word; word = strtok(NULL, " ")) words[count++] = word;
    return arguments_parse(count, words, &arguments, &problem);
}

static void assert_seats(const char *line, int players, int computers) {
    assert_true(parse(line));
    assert_int_equal(arguments.host.players, players);
    assert_int_equal(arguments.host.computers, computers);
}

TEST(no_words_open_the_title_and_a_match_file_is_opened) {
    assert_true(parse("") && arguments.verb == VERB_TITLE && !arguments.file);
    assert_true(parse("Old.MOOT") && arguments.verb == VERB_TITLE);
    assert_string_equal(arguments.file, "Old.MOOT");
}

TEST(every_lobby_option_has_a_flag_in_any_letter_case) {
    assert_true(parse("HOST --Turns=Simultaneous --levels EASY,Hard --teams 1,0,1 --shuffle "
                      "--round-limit NONE --timer 5M --spectators --internet --no-discovery"));
    const HostOptions *host = &arguments.host;
    assert_int_equal(host->options.turns, TURNS_SIMULTANEOUS);
    assert_true(host->levels[0] == AI_EASY && host->levels[1] == AI_HARD);
    assert_memory_equal(host->teams, "\1\0\1", 3);
    assert_true(host->options.round_limit == ROUND_LIMIT_NONE && host->options.turn_seconds == 300);
    assert_true(host->options.shuffle && host->options.spectators);
    assert_true(arguments.internet && arguments.no_discovery);
}

TEST(by_default_the_router_and_spectators_stay_shut_and_computers_are_normal) {
    assert_true(parse("host --computers 2"));
    assert_false(arguments.internet || arguments.host.open || arguments.host.options.spectators);
    assert_int_equal(arguments.host.levels[1], AI_NORMAL);
    assert_true(parse("host --computers 3 --levels hard"));
    assert_int_equal(arguments.host.levels[2], AI_HARD);
}

TEST(seats_that_are_not_counted_follow_from_the_rest) {
    assert_seats("host", 0, 0);
    assert_seats("host --headless", 2, 0);
    assert_seats("host --headless --levels easy,easy", 1, 2);
    assert_seats("host --teams 1,1,2,2 --computers 1", 3, 1);
    assert_seats("host --headless --players 0 --computers 2", 0, 2);
}

TEST(a_timer_runs_from_seconds_to_days) {
    assert_true(parse("host --timer 90") && arguments.host.options.turn_seconds == 90);
    assert_true(parse("host --timer 2hours") && arguments.host.options.turn_seconds == 7200);
    assert_true(parse("host --timer 30d") &&
                arguments.host.options.turn_seconds == MAX_TURN_SECONDS);
    assert_true(parse("host --timer none") && arguments.host.options.turn_seconds == 0);
}

TEST(a_name_is_counted_in_characters_and_tidied) {
    assert_true(parse("join a --name \u00a0魔法魔法魔法魔法魔法魔法魔法魔法魔法魔法魔法魔法\r"));
    assert_int_equal(text_length(arguments.name), MAX_NAME);
}

TEST(the_password_may_come_from_the_environment) {
    setenv("SPELLMOOT_PASSWORD", "hidden", 1);
    assert_true(parse("join a") && !strcmp(arguments.password, "hidden"));
    assert_true(parse("host --password given") && !strcmp(arguments.password, "given"));
    assert_true(parse("host --open") && !arguments.password[0]);
    unsetenv("SPELLMOOT_PASSWORD");
}

TEST(wrong_usage_names_its_cause) {
    static const char *const CASES[][2] = {
        {"host --bot easy", "host has no option --bot"},
        {"host --port", "--port needs a value"},
        {"host --password --open", "--password needs a value"},
        {"host --password=", "from 1 to 64 characters"},
        {"host --password x --open", "not both"},
        {"host --open=no", "takes no value"},
        {"host --port 0", "not a port"},
        {"host --players 2.5", "not a whole number from 0 to 8"},
        {"host --players 0 --computers 2", "your own seat"},
        {"host --players 5 --computers 4", "come to 9"},
        {"host --headless --players 1", "come to 1"},
        {"host --computers 3 --levels easy,hard", "names 2 levels"},
        {"host --players 3 --teams 1,2", "each of the 3 seats"},
        {"host --teams 1,1", "nobody to fight"},
        {"host --timer 31d", "up to 30 days"},
        {"host --timer 5ms", "not a time"},
        {"host --round-limit 0", "\"none\""},
        {"host --file=", "empty"},
        {"host --name Mad Max", "one word too many"},
        {"join a --name 1234567890123456789012345", "1 to 24 characters"},
        {"join", "host's address"},
        {"join a --bot clever", "not easy, normal or hard"},
        {"simulate", "at least two"},
        {"simulate --levels easy,", "\"\" is not easy"},
        {"simulate --levels easy,easy,easy,easy,easy,easy,easy,easy,easy", "at most 8"},
        {"simulate --levels easy,easy --seed 99999999999999999999", "--seed"},
        {"simulate --levels easy,easy --matches 0", "--matches"},
        {"verify", "needs a .moot file"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        if (parse(CASES[i][0])) fail_msg("%s was accepted", CASES[i][0]);
        if (!strstr(problem.text, CASES[i][1])) fail_msg("%s: %s", CASES[i][0], problem.text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_words_open_the_title_and_a_match_file_is_opened),
        cmocka_unit_test(every_lobby_option_has_a_flag_in_any_letter_case),
        cmocka_unit_test(by_default_the_router_and_spectators_stay_shut_and_computers_are_normal),
        cmocka_unit_test(seats_that_are_not_counted_follow_from_the_rest),
        cmocka_unit_test(a_timer_runs_from_seconds_to_days),
        cmocka_unit_test(a_name_is_counted_in_characters_and_tidied),
        cmocka_unit_test(the_password_may_come_from_the_environment),
        cmocka_unit_test(wrong_usage_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
