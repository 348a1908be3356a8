// Ada at a window with a battle on it, and her friend Bo, who has a session but no window.
#pragma once

#include "game/battle/parts/parts.h"
#include "tests/game/driver.h"
#include "tests/net/attendee.h"
#include "tests/net/loopback.h"

typedef struct {
    Driver window;
    Attendee friend;
    ScratchPath friend_folder;
    TestPort port;
} Party;

extern Party party;

// The battle must be the top screen.
static inline Battle *battle_of(const Driver *driver) {
    return driver->app.screens[driver->app.depth - 1].self;
}

// These are about the party's window.
Battle *party_battle(void);
const Mirror *party_mirror(void);
const State *party_state(void);
Vec party_square(int x, int y);
void party_press(SDL_Keycode key, int times);

// Every hand holds Disbelieve and then only this: a rat that never fails and kills at any distance.
const Rules *party_rat_rules(void);

void party_open_lobby(SessionKind kind, HostOptions host);
void party_start_against_friend(LobbyOptions options); // under the rat rules
void party_friend_passes(void);
void party_friend_leaves(void);
int party_clear_away(void **unused); // a cmocka teardown

// Until Ada is at the controls and sees this text. Animations are cut short, to keep tests quick.
void party_await_rest(const char *text);

// Gives the feed its updates one at a time, with no frame and no time passing between them.
#define TAKE_UNTIL(feed, condition)                                                                \
    for (driver_begin_waiting(&party.window); !(condition);) party_take_update(feed)
void party_take_update(Feed *feed);

// In classic turns, as far as Ada's move, with the rat on (2,4). `how` is the button that casts it.
void party_summon_rat(const char *how);
