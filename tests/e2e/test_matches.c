// Whole matches between real processes.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/e2e/process.h"
#include "tests/support/test.h"

// Returns the host's result.
static json_t *expect_agreement(const Process *host, const Process *clients, int count) {
    json_t *result = process_result(host);
    for (int i = 0; i < count; i++) process_expect_result(&clients[i], result);
    assert_true(json_integer_value(json_object_get(result, "steps")) > 0);
    return result;
}

TEST(two_bots_and_a_computer_agree_with_their_host_and_with_its_file) {
    TestPort port = loopback_reserve();
    ScratchPath home = scratch_folder(), file = scratch_path(&home, "déjà vu 試合.moot");
    Process host = process_host(
        &port, WORDS("--open", "--players", "2", "--computers", "1", "--file", file.text));
    Process bots[] = {process_bot(&home, &port, "Zoë"), process_bot(&home, &port, "Zoë")};
    json_t *result = expect_agreement(&host, bots, 2);

    Process verify = process_start(NULL, WORDS("verify", file.text));
    process_expect_result(&verify, result);
    Process again = process_host(&port, WORDS("--file", file.text));
    process_expect_result(&again, result);
    assert_int_equal(scratch_find(&home, "*.moot*", NULL), 1);
    assert_int_equal(scratch_find(&home, "spellmoot/matches/*", NULL), 2);
    json_decref(result);
}

static void play_eight(const char *turns, const char *round_limit, int spectators) {
    TestPort port = loopback_reserve();
    Process host = process_host(&port, WORDS("--open", "--players", "8", "--spectators", "--turns",
                                             turns, "--round-limit", round_limit));
    Process clients[8 + 32];
    for (int i = 0; i < spectators; i++) {
        clients[8 + i] =
            process_start(NULL, WORDS("join", port.address, "--bot", "easy", "--spectate"));
    }
    for (int i = 0; i < spectators; i++) process_await_log(&clients[8 + i], "Connected.");
    for (int i = 0; i < 8; i++) clients[i] = process_bot(NULL, &port, "Bot");
    json_decref(expect_agreement(&host, clients, 8 + spectators));
}

TEST(eight_bots_finish_a_classic_match) {
    play_eight("classic", "6", 0);
}

TEST(eight_players_and_thirty_two_spectators_finish_a_simultaneous_match) {
    play_eight("SIMULTANEOUS", "5", 32);
}

TEST(a_headless_host_makes_up_a_password_that_lets_a_bot_in_by_host_name) {
    TestPort port = loopback_reserve();
    Process host = process_host(&port, WORDS("--levels", "easy,easy", "--teams", "1,1,2",
                                             "--round-limit", "3", "--timer", "2d", "--shuffle"));
    char *log = scratch_read(&host.log, NULL);
    char password[64], address[64];
    assert_contains(log, "Password: ");
    assert_int_equal(sscanf(strstr(log, "Password: "), "Password: %63s", password), 1);
    free(log);
    snprintf(address, sizeof address, "\u00a0LocalHost:%d\r\n", port.number);
    Process bot =
        process_start(NULL, WORDS("join", address, "--bot", "easy", "--password", password));
    json_decref(expect_agreement(&host, &bot, 1));
}

TEST(a_result_with_nowhere_to_go_is_a_failure_and_is_not_sent_to_the_host) {
    TestPort port = loopback_reserve();
    Process host = process_host(&port, WORDS("--open", "--levels", "easy", "--round-limit", "1"));
    Process bot =
        process_exec(NULL, WORDS("/bin/sh", "-c", "exec \"$0\" join $1 --bot easy <&- >&-",
                                 TEST_PROGRAM, port.address));
    process_expect(&bot, 1, "The output cannot be written");
    json_decref(process_result(&host));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_bots_and_a_computer_agree_with_their_host_and_with_its_file),
        cmocka_unit_test(eight_bots_finish_a_classic_match),
        cmocka_unit_test(eight_players_and_thirty_two_spectators_finish_a_simultaneous_match),
        cmocka_unit_test(a_headless_host_makes_up_a_password_that_lets_a_bot_in_by_host_name),
        cmocka_unit_test(a_result_with_nowhere_to_go_is_a_failure_and_is_not_sent_to_the_host),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
