// Two real windows play a match. The test joins as a spectator to see what its clicks have done,
// and repeats a gesture until it has worked, since a window may still be starting or animating.
#include <string.h>
#include <sys/stat.h>

#include "game/battle/scene/grid.h"
#include "net/store/shelf.h"
#include "net/transport/address.h"
#include "tests/e2e/desktop.h"
#include "tests/net/attendee.h"
#include "tests/support/test.h"

// The one spell that is dealt never fails, and its creature kills at any distance.
static const char RULES[] =
    "{\"name\": \"Rats\", \"spells\": ["
    "{\"name\": \"Disbelieve\", \"kind\": \"disbelieve\", \"figure\": \"disbelieve\", \"chance\": 100, \"reach\": 99},"
    "{\"name\": \"Rat\", \"kind\": \"creature\", \"figure\": \"giant-rat\", \"chance\": 100, \"reach\": 3,"
    " \"deal_weight\": 1, \"gift_weight\": 1, \"combat\": 50, \"movement\": 14, \"flying\": true}]}";

static const Grid BOARD = {{8, 46}, 64};
static const Vec HOST_BUTTON = {200, 328};
static const Vec RULE_SET_BUTTON = {1150, 413};
static const Vec SPECTATORS_SWITCH = {1228, 485};
static const Vec MAIN_BUTTON = {1080, 680};
static const Vec SECOND_SPELL = {1200, 320};

enum { FIRST_WAIT_MS = 300, PATIENCE_MS = 120000 };

static Desktop host, guest;
static Attendee spectator;

static bool see_more(uint64_t until) {
    if (session_poll(spectator.session)) return true;
    SDL_SemWaitTimeout(spectator.news, 10);
    return SDL_GetTicks64() < until;
}

#define REPEAT_UNTIL(gesture, condition)                                                           \
    for (uint64_t wait = FIRST_WAIT_MS; !(condition); wait += wait / 2) {                          \
        if (wait > PATIENCE_MS / 3) fail_msg("never came: %s", #condition);                        \
        gesture;                                                                                   \
        for (uint64_t until = SDL_GetTicks64() + wait; !(condition) && see_more(until);) {         \
        }                                                                                          \
    }

static void click_square(int x, int y) {
    desktop_click(&host, grid_centre(BOARD, square_at(x, y)), "1");
}

// The right button lets go of any piece that an earlier try has left selected.
static void order_piece(int from_x, int from_y, int to_x, int to_y) {
    desktop_click(&host, grid_centre(BOARD, square_at(7, 0)), "3");
    click_square(from_x, from_y);
    click_square(to_x, to_y);
}

static void choose_rat(void) {
    desktop_click(&host, SECOND_SPELL, "1");
    desktop_xdotool(&host, WORDS("key", "r"));
}

static void type_address(const TestPort *port) {
    desktop_xdotool(&guest,
                    WORDS("key", "j", "sleep", "0.1", "key", "ctrl+a", "type", port->address));
    desktop_xdotool(&guest, WORDS("key", "Return"));
}

// A host with a window has no log to wait on, so the test keeps knocking.
static Refusal knock(const TestPort *port, const ScratchPath *folder) {
    if (spectator.session) attendee_stop(&spectator);
    spectator = attendee_start(
        (SessionOptions){.kind = SESSION_JOIN,
                         .folder = folder->text,
                         .client = {.address = port->address, .name = "Test", .spectate = true}});
    ATTENDEE_UNTIL(&spectator,
                   spectator.mirror->has_lobby || spectator.mirror->status.line == LINE_FAILED);
    return spectator.mirror->status.refusal;
}

// The usual port is taken, so the window asks for another.
static void click_host(const TestPort *port) {
    desktop_click(&host, HOST_BUTTON, "1");
    desktop_xdotool(&host, WORDS("sleep", "0.1", "key", "ctrl+a", "type", port->text));
    desktop_xdotool(&host, WORDS("key", "Return"));
}

static void host_and_spectate(const TestPort *port) {
    ScratchPath folder = scratch_folder();
    uint64_t until = SDL_GetTicks64() + PATIENCE_MS;
    uint64_t toggle_at = 0;
    for (Refusal refusal = knock(port, &folder); !spectator.mirror->has_lobby;
         refusal = knock(port, &folder)) {
        assert_true(SDL_GetTicks64() < until);
        if (refusal == REFUSAL_NONE) click_host(port);
        if (refusal == REFUSAL_NO_SPECTATORS && SDL_GetTicks64() >= toggle_at) {
            desktop_click(&host, SPECTATORS_SWITCH, "1");
            toggle_at = SDL_GetTicks64() + PATIENCE_MS / 10;
        }
        SDL_Delay(FIRST_WAIT_MS);
    }
}

static void choose_rule_file(void) {
    desktop_click(&host, RULE_SET_BUTTON, "1");
    desktop_xdotool(&host, WORDS("sleep", "0.1", "key", "Down", "Down", "Return"));
}

static void write_rule_file(const Desktop *desktop) {
    ScratchPath folder = scratch_path(&desktop->home, "spellmoot/rules/");
    assert_int_equal(mkdir(folder.text, 0700), 0);
    ScratchPath file = scratch_path(&folder, "rats.json");
    scratch_write(&file, RULES, strlen(RULES));
}

static bool kept_as_won_by_the_host(const Desktop *desktop) {
    ScratchPath file;
    Summary summary;
    assert_int_equal(scratch_find(&desktop->home, "spellmoot/matches/*.moot", &file), 1);
    shelf_summarize(file.text, &summary);
    return summary.progress.phase == PHASE_OVER && summary.progress.winners == seat_bit(0);
}

TEST(two_windows_host_join_cast_move_and_finish_a_match) {
    loopback_occupy(DEFAULT_PORT);
    TestPort port = loopback_reserve();
    host = desktop_open((const char *const[]){NULL});
    guest = desktop_open((const char *const[]){NULL});
    write_rule_file(&host);
    host_and_spectate(&port);
    REPEAT_UNTIL(choose_rule_file(), strcmp(spectator.mirror->rules.name, "Rats") == 0);
    const Lobby *lobby = &spectator.mirror->lobby;
    const State *state = &spectator.mirror->position.state;

    REPEAT_UNTIL(type_address(&port),
                 lobby->seat_count == 2 && lobby->seats[1].kind == SEAT_PERSON);
    REPEAT_UNTIL(desktop_click(lobby->seats[1].ready ? &host : &guest, MAIN_BUTTON, "1"),
                 lobby->stage == STAGE_PLAYING);

    REPEAT_UNTIL(choose_rat(), seats_have(spectator.mirror->waiting.ordered, 0));
    REPEAT_UNTIL(desktop_xdotool(&guest, WORDS("key", "space", "Return")),
                 state->phase == PHASE_CAST);
    REPEAT_UNTIL(click_square(2, 4), state->phase == PHASE_MOVE);
    assert_string_equal(spectator.mirror->rules.spells[state->top[square_at(2, 4)].species].name,
                        "Rat");

    REPEAT_UNTIL(order_piece(1, 4, 1, 5), state_locate(state, wizard_id(0)) == square_at(1, 5));
    REPEAT_UNTIL(order_piece(2, 4, 13, 4), state->phase == PHASE_OVER);
    assert_int_equal(state->winners, seat_bit(0));

    // Space leads to the result screen, and only there does L leave.
    REPEAT_UNTIL(desktop_xdotool(&guest, WORDS("key", "space", "l")), lobby->seats[1].away);
    attendee_stop(&spectator);
    desktop_close(&guest);
    desktop_close(&host);
    assert_true(kept_as_won_by_the_host(&host));
    assert_true(kept_as_won_by_the_host(&guest));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_windows_host_join_cast_move_and_finish_a_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
