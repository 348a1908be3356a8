// A host against peers that are silent, rude or too many.
#include <string.h>

#include "tests/net/protocol/rig.h"
#include "tests/support/test.h"

TEST(a_stranger_has_ten_seconds_to_introduce_itself) {
    Rig *rig = rig_open((HostOptions){.headless = true, .players = 2}, 1, NULL);
    const RigLink *mute = rig_connect(rig, 1, false);
    RigLink *half = rig_connect(rig, 1, false);
    rig_send(rig, half, RIG_HELLO);
    rig_wait(rig, 9999);
    assert_false(mute->closed_by_host || half->closed_by_host);
    rig_wait(rig, 1);
    assert_true(mute->closed_by_host && half->closed_by_host);
    rig_close(rig);
}

TEST(a_hundred_idle_connections_do_not_keep_a_player_out) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    guest_cut(rig->guests);
    for (int i = 0; i < 100; i++) rig_connect(rig, 99, false);
    guest_return(rig->guests);
    assert_true(client_online(rig->guests[0].client) && client_online(rig->guests[1].client));
    int open = 0;
    for (const RigLink *link = rig->links; link; link = link->next) open += !link->closed_by_host;
    assert_int_equal(open, MAX_CONNECTIONS + 1); // with the one that was cut
    rig_close(rig);
}

TEST(garbage_is_refused_with_a_reason_and_the_seat_is_kept) {
    static char deep[MAX_CLIENT_MESSAGE], huge[MAX_CLIENT_MESSAGE + 2];
    memset(deep, '[', sizeof deep - 1);
    memset(huge, ' ', sizeof huge - 1);
    const char *const garbage[] = {
        "",
        "\xff\xfe",
        "[]",
        "{\"type\":3}",
        "{\"type\":\"dance\"}",
        "{\"type\":\"order\"}",
        "{\"type\":\"farewell\"}",
        "{\"type\":\"rules\",\"rules\":{}}",
        RIG_HELLO,
        deep,
        huge,
        "{\"type\":\"command\",\"kind\":\"name\",\"seat\":8}",
    };
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    Guest *rude = rig->guests;
    for (size_t i = 0; i < COUNT(garbage); i++) {
        rig_send(rig, rude->link, garbage[i]);
        rig_pump(rig);
        assert_int_equal(rude->mirror->status.refusal, REFUSAL_MALFORMED);
        guest_restart(rude);
        guest_return(rude);
        assert_int_equal(guest_seat(rude), 0);
    }
    rig_close(rig);
}

TEST(a_flood_is_dropped_but_steady_talk_and_awaited_orders_are_not) {
    Rig *rig = rig_started(2, (LobbyOptions){.round_limit = ROUND_LIMIT_NONE}, 1);
    const Command chat = {.kind = COMMAND_CHAT, .text = "ha"};
    for (int round = 0; round < 40; round++) {
        rig_pass_until(rig, PHASE_MOVE);
        rig_pass_until(rig, PHASE_CHOOSE);
    }
    for (int i = 0; i < 100; i++) {
        guest_command(rig->guests, chat);
        rig_wait(rig, 100);
    }
    assert_true(client_online(rig->guests->client));
    for (int i = 0; i < 60; i++) guest_command(rig->guests, chat);
    assert_int_equal(rig->guests->mirror->status.refusal, REFUSAL_SLOW_DOWN);
    assert_true(rig->guests->retrying);
    assert_true(client_online(rig->guests[1].client));

    guest_return(rig->guests); // reconnecting does not wipe the slate
    assert_false(client_online(rig->guests->client));
    rig_wait(rig, 100);
    guest_return(rig->guests);
    assert_true(client_online(rig->guests->client));
    rig_close(rig);
}

TEST(a_crowd_of_spectators_cannot_drown_the_players_in_chat) {
    Rig *rig = rig_started(2, (LobbyOptions){0}, 1);
    const Command chat = {.kind = COMMAND_CHAT, .text = "ha"};
    for (int i = 0; i < 4; i++) rig_join(rig, (ClientOptions){.spectate = true});
    for (int i = 0; i < 100; i++) guest_command(&rig->guests[2 + i % 4], chat);
    assert_int_equal(rig->guests->mirror->chat_count, 30);
    assert_contains(rig->guests[2].notice.text, "too fast");
    guest_command(rig->guests, chat);
    assert_int_equal(rig->guests->mirror->chat_count, 31);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stranger_has_ten_seconds_to_introduce_itself),
        cmocka_unit_test(a_hundred_idle_connections_do_not_keep_a_player_out),
        cmocka_unit_test(garbage_is_refused_with_a_reason_and_the_seat_is_kept),
        cmocka_unit_test(a_flood_is_dropped_but_steady_talk_and_awaited_orders_are_not),
        cmocka_unit_test(a_crowd_of_spectators_cannot_drown_the_players_in_chat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
