// The battle screen of a driver's window.
#pragma once

#include "tests/game/battle/party.h"

// Until nothing moves, the player is at the controls and this text is on screen.
static inline void battle_await_rest(Driver *driver, const char *text) {
    driver_await_text(driver, text);
    const Feed *feed = &battle_of(driver)->feed;
    DRIVER_UNTIL(driver, !scene_stirring(&feed->scene) && feed_commanding(feed) && !feed->given);
    driver_settle(driver);
}

static inline Vec battle_place_of(const Driver *driver, Square square) {
    return grid_centre(battle_of(driver)->layout.grid, square);
}
