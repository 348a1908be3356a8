#include "tests/game/battle/party.h"

#include "tests/sim/random_play.h"
#include "tests/support/test.h"

Party party;
static Driver *const driver = &party.window;

const Rules *party_rat_rules(void) {
    static Rules rules;
    rules = *random_play_rules();
    for (SpellId id = FIRST_SPELL; id < rules.spell_end; id++) rules.spells[id].deal_weight = 0;
    Spell *rat = &rules.spells[rules_find(&rules, "Giant Rat")];
    rat->deal_weight = 1;
    rat->stats = (Stats){.combat = 50, .defence = 1, .movement = 14, .flying = true};
    return &rules;
}

const Mirror *party_mirror(void) {
    return session_mirror(driver->app.session);
}

const State *party_state(void) {
    return &party_mirror()->position.state;
}

Battle *party_battle(void) {
    return battle_of(driver);
}

void party_open_lobby(SessionKind kind, HostOptions host) {
    driver_open(driver);
    driver->app.settings.double_speed = true;
    driver_enter_lobby(driver, (SessionOptions){.kind = kind, .host = host, .client.name = "Ada"});
}

void party_start_against_friend(LobbyOptions options) {
    party.port = loopback_reserve();
    party.friend_folder = scratch_folder();
    party_open_lobby(
        SESSION_HOST,
        (HostOptions){.port = party.port.number, .rules = party_rat_rules(), .options = options});
    party.friend = attendee_join(party.friend_folder.text, party.port.address, "Bo");
    ATTENDEE_UNTIL(&party.friend, party.friend.mirror->role.seats);
    attendee_get_ready(&party.friend);
    driver_click(driver, "Start");
    driver_await_text(driver, "Choose a spell");
}

void party_friend_leaves(void) {
    if (party.friend.session) attendee_stop(&party.friend);
    party.friend = (Attendee){0};
}

int party_clear_away(void **unused) {
    (void)unused;
    party_friend_leaves();
    driver_close(driver);
    return 0;
}

void party_friend_passes(void) {
    ATTENDEE_UNTIL(&party.friend, attendee_to_move(&party.friend));
    session_order(party.friend.session, &(Order){.kind = ORDER_PASS, .seat = 1});
    attendee_await(&party.friend, UPDATE_ORDERED);
}

Vec party_square(int x, int y) {
    return grid_centre(party_battle()->layout.grid, square_at(x, y));
}

static bool rests_with(const char *text) {
    feed_skip(&party_battle()->feed);
    driver_settle(driver);
    return !scene_busy(&party_battle()->feed.scene) && feed_commanding(&party_battle()->feed) &&
           driver_sees(driver, text);
}

void party_await_rest(const char *text) {
    DRIVER_UNTIL(driver, rests_with(text));
}

void party_summon_rat(const char *how) {
    driver_click(driver, "spell 1");
    driver_click(driver, how);
    if (party.friend.session) party_friend_passes();
    party_await_rest("Place Giant Rat");
    driver_click_at(driver, party_square(2, 4));
    party_await_rest("Your move");
}

void party_press(SDL_Keycode key, int times) {
    for (int i = 0; i < times; i++) driver_key(driver, key);
}

void party_take_update(Feed *feed) {
    assert_true((int64_t)SDL_GetTicks64() < driver->deadline);
    const Update *update = session_poll(feed->session);
    if (update)
        feed_take(feed, update);
    else
        SDL_Delay(1);
}
