#include "tests/game/driver.h"

#include "net/transport/interfaces.h"
#include "tests/net/attendee.h"
#include "tests/net/loopback.h"
#include "tests/support/test.h"

#include <unistd.h>

static Driver player;
static Driver *const driver = &player;

static Attendee open_host(const TestPort *port, HostOptions options) {
    ScratchPath folder = scratch_folder();
    options.port = port->number;
    SessionOptions hosting = {
        .kind = SESSION_HOST, .folder = folder.text, .host = options, .client.name = "Merrowick"};
    Attendee host = attendee_start(hosting);
    ATTENDEE_UNTIL(&host, host.mirror->has_lobby);
    return host;
}

static void try_address(const char *address) {
    driver_fill(driver, "Address", address);
    driver_key(driver, SDLK_RETURN);
}

static void open_join_screen(void) {
    driver_open(driver);
    driver_click(driver, "Join a match");
}

TEST(a_pasted_address_joins_and_is_remembered) {
    TestPort port = loopback_reserve();
    Attendee host = open_host(&port, (HostOptions){0});
    open_join_screen();
    char pasted[64];
    SDL_snprintf(pasted, sizeof pasted, " \t\xc2\xa0%s\r\n", port.address);
    SDL_SetClipboardText(pasted);
    driver_keysym(driver, (SDL_Keysym){.sym = SDLK_v, .mod = KMOD_LCTRL});
    driver_fill(driver, "Your name", "Hexabelle");
    driver_click(driver, "Join");
    driver_click(driver, "Ready");
    ATTENDEE_UNTIL(&host, host.mirror->lobby.seats[1].ready);
    assert_string_equal(host.mirror->lobby.seats[1].name, "Hexabelle");
    DRIVER_UNTIL(driver, session_mirror(driver->app.session)->lobby.seats[1].ready);
    assert_false(driver_can_press(driver, "Turns") || driver_can_press(driver, "Colour 1"));
    driver_pictures(driver, "guest");

    driver_click(driver, "Leave");
    ATTENDEE_UNTIL(&host, host.mirror->lobby.seats[1].kind != SEAT_PERSON);
    driver_click(driver, "Join a match");
    driver_pictures(driver, "join");
    driver_click(driver, port.address);
    driver_find(driver, "Ready");
    driver_close(driver);
    attendee_stop(&host);
}

TEST(each_bad_address_gets_its_own_message) {
    TestPort silent = loopback_reserve();
    const char *const CASES[][2] = {
        {"127.0.0.1:99999", "65535"}, {"[::1]:19850", "IPv6"}, {silent.address, "Nobody"}};
    open_join_screen();
    for (size_t i = 0; i < COUNT(CASES); i++) {
        assert_false(driver_sees(driver, CASES[i][1]));
        try_address(CASES[i][0]);
        driver_await_text(driver, CASES[i][1]);
        assert_null(driver->app.session);
    }
    driver_pictures(driver, "join-refused");
    driver_close(driver);
}

TEST(joining_a_host_that_never_answers_can_be_cancelled) {
    TestPort port = loopback_reserve();
    loopback_listen(&port);
    open_join_screen();
    try_address(port.address);
    int caller = loopback_accept(&port);
    driver_pictures(driver, "connecting");
    driver_click(driver, "Cancel");
    assert_true(!driver->app.session && driver_can_press(driver, "Join"));
    close(caller);
    driver_close(driver);
}

TEST(a_password_is_asked_for_and_a_wrong_one_asked_for_again) {
    TestPort port = loopback_reserve();
    Attendee host = open_host(&port, (HostOptions){.password = "sesame"});
    open_join_screen();
    try_address(port.address);
    driver_fill(driver, "Password", "barley");
    assert_false(driver_sees(driver, "barley"));
    driver_key(driver, SDLK_RETURN);
    DRIVER_UNTIL(driver, !driver->app.session);
    driver_pictures(driver, "password");
    driver_fill(driver, "Password", "sesame");
    driver_key(driver, SDLK_RETURN);
    driver_find(driver, "Ready");
    driver_close(driver);
    attendee_stop(&host);
}

TEST(watching_is_not_offered_where_it_is_not_allowed) {
    TestPort port = loopback_reserve();
    Attendee host = open_host(&port, (HostOptions){.players = 1, .computers = 1});
    driver_launch(driver, (Launch){.kind = LAUNCH_JOIN, .session.client.address = port.address});
    driver_await_text(driver, "The match is full.");
    assert_false(driver_sees(driver, "Watch instead"));
    driver_close(driver);
    attendee_stop(&host);
}

TEST(a_started_match_can_be_watched_instead) {
    TestPort port = loopback_reserve();
    Attendee host =
        open_host(&port, (HostOptions){.players = 1, .computers = 1, .options.spectators = true});
    session_command(host.session, &(Command){.kind = COMMAND_START});
    ATTENDEE_UNTIL(&host, host.mirror->lobby.stage == STAGE_PLAYING);
    driver_launch(driver, (Launch){.kind = LAUNCH_JOIN, .session.client.address = port.address});
    driver_await_text(driver, "started");
    driver_click(driver, "Watch instead");
    DRIVER_UNTIL(driver, driver->app.session && session_mirror(driver->app.session)->has_position);
    assert_int_equal(session_mirror(driver->app.session)->role.seats, 0);
    driver_close(driver);
    attendee_stop(&host);
}

TEST(a_guest_who_is_removed_is_told_at_the_title) {
    TestPort port = loopback_reserve();
    Attendee host = open_host(&port, (HostOptions){0});
    driver_launch(driver, (Launch){.kind = LAUNCH_JOIN, .session.client.address = port.address});
    driver_find(driver, "Ready");
    session_command(host.session, &(Command){.kind = COMMAND_REMOVE, .seat = 1});
    driver_await_text(driver, "no longer have a seat");
    driver_click(driver, "OK");
    assert_true(!driver->app.session && driver_can_press(driver, "Play"));
    driver_close(driver);
    attendee_stop(&host);
}

// Discovery broadcasts, so this runs only where loopback is the whole network, as in tests/run.sh.
TEST(a_match_on_the_local_network_is_listed_and_joined_with_one_click) {
    TestPort port = loopback_reserve();
    open_join_screen();
    assert_true(driver_sees(driver, "turned off"));
    Addresses addresses;
    interfaces_addresses(&addresses);
    if (addresses.list[0].scope != SCOPE_MACHINE) {
        driver_close(driver);
        skip();
    }
    ScratchPath folder = scratch_folder();
    SessionOptions hosting = {.kind = SESSION_HOST,
                              .folder = folder.text,
                              .discovery = true,
                              .host = {.port = port.number, .players = 3, .password = "sesame"},
                              .client.name = "Old Cinder"};
    Attendee host = attendee_start(hosting);
    driver_click(driver, "Back");
    driver_click(driver, "Settings");
    driver_click(driver, "Local network discovery");
    driver_click(driver, "Back");
    driver_click(driver, "Join a match");
    DRIVER_UNTIL(driver,
                 driver_sees(driver, "Old Cinder") && driver_sees(driver, "Room for 2 more"));
    assert_true(driver_sees(driver, "Password"));
    driver_pictures(driver, "found");

    char name[64];
    SDL_snprintf(name, sizeof name, "Found %s", port.address);
    driver_click(driver, name);
    driver_await_text(driver, "has a password");
    driver_close(driver);
    attendee_stop(&host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pasted_address_joins_and_is_remembered),
        cmocka_unit_test(each_bad_address_gets_its_own_message),
        cmocka_unit_test(joining_a_host_that_never_answers_can_be_cancelled),
        cmocka_unit_test(a_password_is_asked_for_and_a_wrong_one_asked_for_again),
        cmocka_unit_test(watching_is_not_offered_where_it_is_not_allowed),
        cmocka_unit_test(a_started_match_can_be_watched_instead),
        cmocka_unit_test(a_guest_who_is_removed_is_told_at_the_title),
        cmocka_unit_test(a_match_on_the_local_network_is_listed_and_joined_with_one_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
