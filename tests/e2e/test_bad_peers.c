// A match goes on beside peers that misbehave, on a host of the test's own.
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "net/protocol/message.h"
#include "net/transport/bytes.h"
#include "tests/e2e/process.h"
#include "tests/net/attendee.h"
#include "tests/support/test.h"

enum { SITTERS = 100, WAVES = 10, MAX_GROWTH_KIB = 1024 };

static void say(int socket, const char *text) {
    loopback_send(socket, text, strlen(text));
}

static int connect_as_spectator(const TestPort *port, const char *name) {
    static int count;
    int socket = loopback_connect(port);
    char lines[512];
    snprintf(lines, sizeof lines,
             "{\"type\":\"hello\",\"protocol\":%d,\"rules\":%d,\"version\":\"test\"}\n"
             "{\"type\":\"join\",\"token\":\"%064d\",\"name\":\"%s\",\"spectate\":true}\n",
             PROTOCOL_VERSION, RULES_VERSION, ++count, name);
    say(socket, lines);
    return socket;
}

static void repeat(int socket, const char *text, size_t times) {
    Bytes all = {0};
    for (size_t i = 0; i < times; i++) bytes_add(&all, text, strlen(text));
    loopback_send(socket, bytes_front(&all), all.size);
    bytes_free(&all);
}

static void expect_refusal(const TestPort *port, const char *text, size_t times, const char *end,
                           const char *words) {
    int socket = loopback_connect(port);
    repeat(socket, text, times);
    say(socket, end);
    char heard[1024] = "";
    assert_true(recv(socket, heard, sizeof heard - 1, 0) > 0);
    assert_contains(heard, "\"refused\"");
    assert_contains(heard, words);
    close(socket);
}

static void send_rubbish(const TestPort *port) {
    expect_refusal(port, "\x01\xff GET / HTTP/1.1\r\n", 1000, "", "refused a message");
    expect_refusal(port, "endless ", 200000, "", "too long");
    expect_refusal(port, "[", 2000, "\n", "refused a message");
    expect_refusal(port, "{\"type\":\"token\"}\n", 50000, "", "wrong token");
}

static void open_sitters(const TestPort *port, int sockets[SITTERS]) {
    for (int i = 0; i < SITTERS; i++) {
        sockets[i] = loopback_connect(port);
        if (i % 4) continue;
        expect_refusal(port, "?", 1, "\n", ""); // lets the host catch up with its backlog of five
    }
}

static void expect_dropped(int socket) {
    char heard[1];
    loopback_await_close(socket, heard, sizeof heard);
}

static void move_on(Attendee *ann) {
    ATTENDEE_UNTIL(ann, attendee_to_move(ann));
    attendee_move(ann);
}

TEST(bad_peers_are_dropped_while_the_match_goes_on_and_its_players_can_return) {
    TestPort port = loopback_reserve();
    ScratchPath home = scratch_folder();
    Process host = process_host(&port, WORDS("--open", "--spectators", "--round-limit", "6"));
    Attendee ann = attendee_join(home.text, port.address, "Ann");
    attendee_get_ready(&ann);
    Process bot = process_bot(NULL, &port, "Bot");
    int deaf = connect_as_spectator(&port, "Deaf"), chatty = connect_as_spectator(&port, "Chatty");
    repeat(chatty, "{\"type\":\"command\",\"kind\":\"chat\",\"text\":\"hey\"}\n", 5000);
    process_await_log(&host, "Told Chatty: You sent too many");
    move_on(&ann);

    int sitters[SITTERS];
    open_sitters(&port, sitters);
    attendee_stop(&ann);
    ann = attendee_join(home.text, port.address, "Ann");
    move_on(&ann);

    for (int i = 0; i < SITTERS; i++) expect_dropped(sitters[i]);
    expect_dropped(chatty);
    process_await_log(&host, "Deaf has gone.");
    expect_dropped(deaf);
    attendee_play_to_the_end(&ann);
    json_t *result = process_result(&host);
    process_expect_result(&bot, result);
    assert_false(process_has_logged(&bot, "Trying again"));
    json_decref(result);
    attendee_stop(&ann);
}

TEST(rubbish_is_refused_with_a_reason_and_the_hosts_memory_stays_flat) {
    TestPort port = loopback_reserve();
    Process host = process_host(&port, WORDS("--open", "--levels", "easy", "--round-limit", "2"));
    long before = 0;
    for (int wave = 0; wave < 2 * WAVES; wave++) {
        if (wave == WAVES) before = process_memory(&host, "RssAnon");
        int sitters[SITTERS];
        open_sitters(&port, sitters);
        send_rubbish(&port);
        for (int i = 0; i < SITTERS; i++) close(sitters[i]);
    }
    assert_in_range(process_memory(&host, "RssAnon"), 1, before + MAX_GROWTH_KIB);
    Process bot = process_bot(NULL, &port, "Bot");
    json_t *result = process_result(&host);
    process_expect_result(&bot, result);
    json_decref(result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_peers_are_dropped_while_the_match_goes_on_and_its_players_can_return),
        cmocka_unit_test(rubbish_is_refused_with_a_reason_and_the_hosts_memory_stays_flat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
