// Each way in which joining or hosting fails has its own plain message.
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "tests/e2e/process.h"
#include "tests/net/attendee.h"
#include "tests/support/test.h"

#define JOIN(...) WORDS("join", "--bot", "easy", __VA_ARGS__)
#define HOST(...) WORDS("host", "--headless", "--no-discovery", __VA_ARGS__)

TEST(nobody_listening_is_an_error_at_once) {
    TestPort port = loopback_reserve();
    process_run(JOIN(port.address), 1, "Nobody is listening at 127.0.0.1");
}

// The resolver refuses an empty label by itself, so no question leaves this machine.
TEST(an_unknown_name_is_named) {
    process_run(JOIN("no..such.invalid"), 1, "No computer named \"no..such.invalid\"");
}

TEST(an_address_that_cannot_work_is_wrong_usage) {
    process_run(JOIN("127.0.0.1:99999"), 2, "not a port");
    process_run(JOIN("[::1]:19850"), 2, "IPv6");
    process_run(JOIN("0.0.0.0"), 2, "any one computer");
}

TEST(a_full_or_started_match_says_so) {
    TestPort port = loopback_reserve();
    ScratchPath home = scratch_folder();
    Process host = process_host(&port, WORDS("--open", "--levels", "easy"));
    Attendee ann = attendee_join(home.text, port.address, "Ann");
    process_run(JOIN(port.address), 1, "full");
    attendee_get_ready(&ann);
    ATTENDEE_UNTIL(&ann, ann.mirror->has_position);
    process_run(JOIN(port.address), 1, "already started");
    process_run(JOIN(port.address, "--spectate"), 1, "no spectators");
    attendee_stop(&ann);
    process_kill(&host);
}

TEST(passwords_are_needed_slow_to_guess_and_never_logged) {
    TestPort port = loopback_reserve();
    Process host = process_host(&port, WORDS("--password", "sésame"));
    process_run(JOIN(port.address), 1, "needs a password");
    process_run(JOIN(port.address, "--password", "abracadabra"), 1, "not the password");
    for (int guesses = 0;; guesses++) {
        assert_in_range(guesses, 0, 10);
        Process guesser = process_start(NULL, JOIN(port.address, "--password", "please"));
        process_expect(&guesser, 1, NULL);
        if (process_has_logged(&guesser, "Too many wrong passwords")) break;
    }
    assert_false(process_has_logged(&host, "sésame"));
    process_kill(&host);
}

// Plays a host that answers a bot's greeting with this, and then hangs up.
static void expect_bot_to_report(const char *answer, size_t size, const char *words) {
    TestPort port = loopback_reserve();
    loopback_listen(&port);
    Process bot = process_bot(NULL, &port, "Bot");
    int socket = loopback_accept(&port);
    loopback_send(socket, answer, size);
    char heard[256];
    loopback_await_close(socket, heard, sizeof heard);
    assert_contains(heard, "\"hello\"");
    process_expect(&bot, 1, words);
}

TEST(another_version_is_refused_with_both_versions) {
    TestPort port = loopback_reserve();
    Process host = process_host(&port, WORDS("--open"));
    int socket = loopback_connect(&port);
    const char *hello = "{\"type\":\"hello\",\"protocol\":99,\"rules\":99,\"version\":\"9.9\"}\n";
    loopback_send(socket, hello, strlen(hello));
    char refusal[1024];
    loopback_await_close(socket, refusal, sizeof refusal);
    assert_contains(refusal, SPELLMOOT_VERSION);
    expect_bot_to_report(refusal, strlen(refusal), "9.9");
    process_kill(&host);
}

TEST(a_client_survives_a_host_that_sends_nonsense_and_says_so) {
    static const char *const CASES[][2] = {
        {"HTTP/1.1 400 Bad Request\r\n\r\n", "makes no sense"},
        {"\xff\xfe\x1b[2J\n", "makes no sense"},
        {"{\"type\":\"step\",\"step\":-1}\n", "makes no sense"},
        {"{\"type\":\"token\",\"token\":[]}\n", "wrong token"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        expect_bot_to_report(CASES[i][0], strlen(CASES[i][0]), CASES[i][1]);
    }
    static char nest[2 << 20];
    memset(nest, '[', sizeof nest);
    expect_bot_to_report(nest, sizeof nest, "too long");
    nest[100000] = '\n';
    expect_bot_to_report(nest, 100001, "makes no sense");
}

TEST(a_port_or_a_file_in_use_is_refused_and_nothing_is_left_behind) {
    TestPort port = loopback_reserve(), other_port = loopback_reserve();
    ScratchPath folder = scratch_folder();
    ScratchPath file = scratch_path(&folder, "a.moot"),
                other_file = scratch_path(&folder, "b.moot");
    Process host = process_host(&port, WORDS("--file", file.text));
    process_run(HOST("--port", port.text, "--file", other_file.text), 1, "is already in use");
    assert_int_equal(scratch_find(&folder, "b*", NULL), 0);
    process_run(HOST("--port", other_port.text, "--file", file.text), 1,
                store_status_text(STORE_IN_USE));
    process_kill(&host);
}

TEST(a_file_that_will_not_do_is_named_and_left_alone) {
    TestPort port = loopback_reserve();
    ScratchPath folder = scratch_folder(), file = scratch_path(&folder, "notes.moot");
    process_run(WORDS("verify", file.text), 1, store_status_text(STORE_MISSING));
    process_run(HOST("--port", port.text, "--rules", file.text), 1, "notes.moot: No such file");
    const char notes[] = "Buy milk,\nand eye of newt.\n";
    scratch_write(&file, notes, strlen(notes));
    process_run(WORDS("verify", file.text), 1, store_status_text(STORE_FOREIGN));
    process_run(HOST("--port", port.text, "--file", file.text), 1,
                store_status_text(STORE_FOREIGN));
    process_run(HOST("--port", port.text, "--rules", file.text), 1, "notes.moot: ");
    char *after = scratch_read(&file, NULL);
    assert_string_equal(after, notes);
    free(after);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_listening_is_an_error_at_once),
        cmocka_unit_test(an_unknown_name_is_named),
        cmocka_unit_test(an_address_that_cannot_work_is_wrong_usage),
        cmocka_unit_test(a_full_or_started_match_says_so),
        cmocka_unit_test(passwords_are_needed_slow_to_guess_and_never_logged),
        cmocka_unit_test(another_version_is_refused_with_both_versions),
        cmocka_unit_test(a_client_survives_a_host_that_sends_nonsense_and_says_so),
        cmocka_unit_test(a_port_or_a_file_in_use_is_refused_and_nothing_is_left_behind),
        cmocka_unit_test(a_file_that_will_not_do_is_named_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
