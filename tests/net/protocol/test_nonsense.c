// A client against a host that does not keep to the protocol.
#include <string.h>

#include "tests/net/protocol/rig.h"
#include "tests/support/test.h"

static void tell_lie(Guest *guest, const char *line) {
    client_receive(guest->client, line, strlen(line), guest->rig->now);
    if (guest->link->closed_by_client) guest_cut(guest);
}

static void assert_gave_up(const Guest *guest) {
    assert_int_equal(guest->mirror->status.line, LINE_FAILED);
    assert_contains(guest->mirror->status.why.text, "makes no sense");
    assert_true(text_length(guest->mirror->status.why.text) > 0);
}

// Passes on what the host has sent, with one text replaced in the messages of one type.
static void tamper(Guest *guest, const char *type, const char *honest, const char *lie) {
    size_t size = 0;
    bool lied = false;
    for (const char *line; guest->link && (line = bytes_take_line(&guest->link->down, 0, &size));) {
        const char *at = strstr(line, type) ? strstr(line, honest) : NULL;
        Bytes forged = {0};
        bytes_add(&forged, line, at ? (size_t)(at - line) : size);
        if (at) bytes_add(&forged, lie, strlen(lie));
        const char *rest = at ? at + strlen(honest) : "";
        bytes_add(&forged, rest, strlen(rest) + 1);
        tell_lie(guest, bytes_front(&forged));
        bytes_free(&forged);
        lied |= at != NULL;
    }
    assert_true(lied);
}

static void send_up(Guest *guest) {
    size_t size = 0;
    for (const char *line; (line = bytes_take_line(&guest->link->up, 0, &size));)
        rig_send(guest->rig, guest->link, line);
}

TEST(a_client_survives_garbage_and_says_so) {
    static char deep[100000];
    memset(deep, '[', sizeof deep - 1);
    const char *const garbage[] = {
        "",
        "HTTP/1.1 400 Bad Request",
        "\033[2J\xff",
        "{}",
        deep,
        "{\"type\":\"\\u001b[2J\"}",
        "{\"type\":\"finished\"}",
        "{\"type\":\"step\"}",
        "{\"type\":\"rules\",\"rules\":7}",
        "{\"type\":\"role\",\"seats\":[8],\"leader\":true}",
        "{\"type\":\"chat\",\"number\":1,\"seat\":-2,\"name\":\"\",\"text\":\"\"}",
    };
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    Guest *guest = rig->guests;
    for (size_t i = 0; i < 2 * COUNT(garbage); i++) {
        guest_restart(guest);
        guest_connect(guest);
        if (i % 2) rig_pump(rig);
        tell_lie(guest, garbage[i / 2]);
        assert_gave_up(guest);
    }
    rig_close(rig);
}

TEST(a_match_id_cannot_name_a_file_elsewhere) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    Guest *guest = rig_guest(rig, (ClientOptions){0});
    guest_connect(guest);
    send_up(guest);
    tamper(guest, "challenge", host_lobby(rig->host)->id, "../../../../../../../../../../ab");
    assert_gave_up(guest);
    rig_close(rig);
}

TEST(a_welcome_that_contradicts_itself_is_refused) {
    static const char *const LIES[][3] = {
        {"\"role\"", "[0]", "[5]"},
        {"\"role\"", "[0]", "[1]"},
        {"\"lobby\"", "\"colour\":1", "\"colour\":0"},
        {"\"lobby\"", "\"playing\"", "\"lobby\""},
        {"\"snapshot\"", "\"round\":1", "\"round\":2"},
        {"\"snapshot\"", "\"owner\":1", "\"owner\":7"},
        {"\"snapshot\"", "\"hand\":[", "\"hand\":[\"Wizard\","},
        {"\"rules\"", "\"Disbelieve\"", "\"Doubt\""},
    };
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    Guest *guest = rig->guests;
    for (size_t i = 0; i < COUNT(LIES); i++) {
        guest_restart(guest);
        guest_connect(guest);
        send_up(guest);
        size_t size = 0;
        tell_lie(guest, bytes_take_line(&guest->link->down, 0, &size));
        send_up(guest);
        tamper(guest, LIES[i][0], LIES[i][1], LIES[i][2]);
        assert_gave_up(guest);
    }
    rig_close(rig);
}

TEST(a_step_with_an_illegal_order_or_a_wrong_answer_is_not_shown) {
    static const char *const LIES[][2] = {
        {"\"seat\":1", "\"seat\":0"},
        {"\"question\":\"spell\"", "\"question\":\"corpse\""},
        {"\"number\":0", "\"number\":1"},
    };
    for (size_t i = 0; i < COUNT(LIES); i++) {
        Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
        Guest *guest = rig->guests;
        guest_pass(&rig->guests[1]);
        client_order(guest->client, 0, &(Order){.kind = ORDER_PASS});
        send_up(guest);
        tamper(guest, "\"type\":\"step\"", LIES[i][0], LIES[i][1]);
        assert_int_equal(guest->seen[UPDATE_STEP], 0);
        rig_pump(rig);
        assert_non_null(guest->report);
        assert_int_equal(guest_state(guest)->step, 1);
        rig_close(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_client_survives_garbage_and_says_so),
        cmocka_unit_test(a_match_id_cannot_name_a_file_elsewhere),
        cmocka_unit_test(a_welcome_that_contradicts_itself_is_refused),
        cmocka_unit_test(a_step_with_an_illegal_order_or_a_wrong_answer_is_not_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
