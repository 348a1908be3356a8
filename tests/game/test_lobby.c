#include "tests/game/driver.h"

#include "sim/json/rule_set.h"
#include "tests/net/attendee.h"
#include "tests/net/loopback.h"
#include "tests/support/test.h"

#include <sys/stat.h>

static Driver player;
static Driver *const driver = &player;

static const Lobby *lobby(void) {
    return &session_mirror(driver->app.session)->lobby;
}

static void host_on(const TestPort *port) {
    SessionOptions options = {
        .kind = SESSION_HOST, .host.port = port->number, .client.name = "Merrowick"};
    driver_launch(driver, (Launch){.kind = LAUNCH_HOST, .session = options});
}

static Attendee admit(const TestPort *port, const char *name) {
    Attendee guest = attendee_join(scratch_folder().text, port->address, name);
    ATTENDEE_UNTIL(&guest, guest.mirror->has_lobby);
    driver_await_text(driver, name);
    return guest;
}

static void say(const Attendee *guest, const char *text) {
    Command command = {.kind = COMMAND_CHAT, .seat = seats_first(guest->mirror->role.seats)};
    SDL_strlcpy(command.text, text, sizeof command.text);
    session_command(guest->session, &command);
    driver_await_text(driver, text);
}

static void await_battle(void) {
    DRIVER_UNTIL(driver, lobby()->stage == STAGE_PLAYING && driver_sees(driver, "Disbelieve"));
}

TEST(two_presses_of_enter_start_a_match_against_the_computer) {
    driver_open(driver);
    driver_pictures(driver, "title");
    driver_key(driver, SDLK_RETURN);
    driver_find(driver, "Start");
    assert_int_equal(session_port(driver->app.session), 0);
    assert_true(lobby()->seats[1].kind == SEAT_COMPUTER && lobby()->seats[1].level == AI_NORMAL);
    driver_pictures(driver, "play");
    driver_key(driver, SDLK_RETURN);
    await_battle();
    driver_close(driver);
}

TEST(a_controller_alone_sets_up_a_match_and_starts_it) {
    driver_open(driver);
    driver_pad(driver, SDL_CONTROLLER_BUTTON_A);
    driver_find(driver, "Start");
    driver_pad(driver, SDL_CONTROLLER_BUTTON_X);
    driver_pad_to(driver, "Level 3");
    driver_pad(driver, SDL_CONTROLLER_BUTTON_A);
    driver_pad_to(driver, "Turns");
    driver_pad(driver, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    DRIVER_UNTIL(driver, lobby()->seats[2].level == AI_HARD &&
                             lobby()->options.turns == TURNS_SIMULTANEOUS);
    driver_pad_to(driver, "Remove 2");
    driver_pad(driver, SDL_CONTROLLER_BUTTON_A);
    DRIVER_UNTIL(driver, lobby()->seat_count == 2);
    driver_pad(driver, SDL_CONTROLLER_BUTTON_START);
    await_battle();
    driver_close(driver);
}

TEST(seats_are_added_named_coloured_and_teamed) {
    driver_open(driver);
    driver_click(driver, "Play");
    driver_click(driver, "Add person");
    driver_type(driver, "Quillon");
    driver_click(driver, "Add");
    driver_click(driver, "Name 1");
    driver_type(driver, " Ζωή ");
    driver_key(driver, SDLK_RETURN);
    driver_click(driver, "Colour 1");
    driver_click(driver, "Team 3");
    DRIVER_UNTIL(driver, lobby()->seats[2].team == 1);
    assert_int_equal(session_mirror(driver->app.session)->role.seats, seat_bit(0) | seat_bit(2));
    assert_string_equal(lobby()->seats[0].name, "Ζωή");
    assert_string_equal(lobby()->seats[2].name, "Quillon");
    assert_string_equal(driver->app.settings.name, "Ζωή");
    assert_int_equal(lobby()->seats[0].colour, 1);
    for (int count = 4; count <= MAX_SEATS; count++) {
        driver_click(driver, "Add computer");
        DRIVER_UNTIL(driver, lobby()->seat_count == count);
    }
    assert_false(driver_can_press(driver, "Add computer"));
    driver_pictures(driver, "play-full");
    driver_close(driver);
}

TEST(people_who_give_no_name_each_get_one_and_the_usual_limit_counts_them) {
    driver_open(driver);
    driver_click(driver, "Play");
    driver_await_text(driver, "Usual: 19 rounds");
    for (int count = 3; count <= 4; count++) {
        driver_click(driver, "Add person");
        driver_pictures(driver, "newcomer");
        driver_click(driver, "Add");
        DRIVER_UNTIL(driver, lobby()->seat_count == count);
    }
    assert_string_equal(lobby()->seats[2].name, "Adept");
    assert_string_equal(lobby()->seats[3].name, "Conjurer");
    driver_await_text(driver, "Usual: 23 rounds");
    driver_close(driver);
}

TEST(every_option_reaches_the_host) {
    TestPort port = loopback_reserve();
    host_on(&port);
    driver_click(driver, "Turns");
    DRIVER_UNTIL(driver, lobby()->options.turns == TURNS_SIMULTANEOUS);
    driver_click(driver, "Round limit");
    DRIVER_UNTIL(driver, lobby()->options.round_limit == 10);
    driver_click(driver, "Turn timer");
    DRIVER_UNTIL(driver, lobby()->options.turn_seconds == 30);
    driver_click(driver, "Shuffle the seats");
    DRIVER_UNTIL(driver, lobby()->options.shuffle);
    driver_click(driver, "Let spectators in");
    DRIVER_UNTIL(driver, lobby()->options.spectators);
    driver_click(driver, "Password");
    driver_type(driver, "sesame");
    driver_key(driver, SDLK_RETURN);
    DRIVER_UNTIL(driver, lobby()->has_password && driver_sees(driver, "sesame"));
    driver_close(driver);
}

TEST(a_host_copies_the_address_chats_and_starts_once_its_guests_are_ready) {
    TestPort port = loopback_reserve();
    host_on(&port);
    driver_click(driver, "Copy");
    char *copied = SDL_GetClipboardText();
    assert_true(strstr(copied, port.text) && driver_sees(driver, copied));
    SDL_free(copied);

    Attendee guest = admit(&port, "Hexabelle");
    driver_click(driver, "Add computer");
    say(&guest, "No dragons this time, agreed?");
    driver_key(driver, SDLK_t);
    driver_type(driver, "No real ones.");
    driver_key(driver, SDLK_RETURN);
    ATTENDEE_UNTIL(&guest,
                   !strcmp(mirror_chat(guest.mirror, 0) ? mirror_chat(guest.mirror, 0)->text : "",
                           "No real ones."));
    driver_key(driver, SDLK_ESCAPE);
    ATTENDEE_UNTIL(&guest, guest.mirror->lobby.seats[0].ready);
    assert_false(driver_can_press(driver, "Start"));
    driver_pictures(driver, "host");

    attendee_get_ready(&guest);
    driver_click(driver, "Start");
    await_battle();
    ATTENDEE_UNTIL(&guest, guest.mirror->lobby.stage == STAGE_PLAYING);
    attendee_stop(&guest);
    driver_close(driver);
}

TEST(the_player_who_was_pointed_at_is_removed_even_if_seats_move_up) {
    TestPort port = loopback_reserve();
    host_on(&port);
    driver_find(driver, "Copy");
    Attendee first = admit(&port, "Quillon");
    Attendee second = admit(&port, "Old Cinder");
    Attendee third = admit(&port, "Hexabelle");
    driver_click(driver, "Remove 3");
    session_command(first.session, &(Command){.kind = COMMAND_LEAVE});
    DRIVER_UNTIL(driver, strcmp(lobby()->seats[1].name, "Quillon"));
    driver_click(driver, "Remove");
    ATTENDEE_UNTIL(&second, second.mirror->status.refusal == REFUSAL_REMOVED);
    say(&third, "Still here.");

    driver_click(driver, "Leave");
    driver_click(driver, "Close it");
    assert_true(!driver->app.session && driver_can_press(driver, "Play"));
    attendee_stop(&first);
    attendee_stop(&second);
    attendee_stop(&third);
    driver_close(driver);
}

TEST(a_port_in_use_is_named_and_another_can_be_chosen) {
    TestPort taken = loopback_reserve();
    TestPort spare = loopback_reserve();
    loopback_listen(&taken);
    host_on(&taken);
    assert_true(driver_sees(driver, taken.text) && driver_sees(driver, "in use"));
    driver_pictures(driver, "port");
    driver_fill(driver, "Port", spare.text);
    driver_click(driver, "Use this port");
    driver_find(driver, "Copy");
    assert_int_equal(session_port(driver->app.session), spare.number);
    driver_close(driver);
}

static void write_rules(const char *file, const char *text) {
    ScratchPath path = scratch_path(&driver->folder, file);
    mkdir(scratch_path(&driver->folder, "rules").text, 0700);
    scratch_write(&path, text, strlen(text));
}

TEST(a_rule_set_is_chosen_from_the_rules_folder_and_a_broken_one_refused) {
    driver_open(driver);
    char *mod = SDL_strdup(rule_set_builtin_text());
    strstr(mod, "Standard")[2] = 'u';
    write_rules("rules/Mod.JSON", mod);
    write_rules("rules/broken.json", "{\n\"name\": ");
    SDL_free(mod);
    driver_click(driver, "Play");
    driver_click(driver, "Rule set");
    driver_click(driver, "broken.json");
    assert_true(driver_sees(driver, "line 2"));
    driver_pictures(driver, "rules");
    driver_click(driver, "Mod.JSON");
    driver_await_text(driver, "Stundard");
    driver_click(driver, "Rule set");
    driver_click(driver, "Standard (built in)");
    DRIVER_UNTIL(driver, !strcmp(session_mirror(driver->app.session)->rules.name, "Standard"));
    driver_close(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_presses_of_enter_start_a_match_against_the_computer),
        cmocka_unit_test(a_controller_alone_sets_up_a_match_and_starts_it),
        cmocka_unit_test(seats_are_added_named_coloured_and_teamed),
        cmocka_unit_test(people_who_give_no_name_each_get_one_and_the_usual_limit_counts_them),
        cmocka_unit_test(every_option_reaches_the_host),
        cmocka_unit_test(a_host_copies_the_address_chats_and_starts_once_its_guests_are_ready),
        cmocka_unit_test(the_player_who_was_pointed_at_is_removed_even_if_seats_move_up),
        cmocka_unit_test(a_port_in_use_is_named_and_another_can_be_chosen),
        cmocka_unit_test(a_rule_set_is_chosen_from_the_rules_folder_and_a_broken_one_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
