// A player at the far end of a bad line walks his wizard by mouse, and takes the move back.
#include "tests/bench/battle.h"
#include "tests/bench/bench.h"
#include "tests/bench/figure.h"
#include "tests/bench/proxy.h"
#include "tests/e2e/process.h"
#include "tests/net/attendee.h"
#include "tests/support/test.h"

enum { MOVES = 20 };
static const Lag BAD_LINE = {.delay_ms = 150, .stall_every = 10, .stall_ms = 500};

static Driver window;
static Driver *const driver = &window;
static Samples shown, confirmed;

static int32_t host_step(void) {
    return session_mirror(driver->app.session)->position.state.step;
}

static void time_click(Vec at) {
    const Feed *feed = &battle_of(driver)->feed;
    int32_t step = host_step();
    double start = wall_ms();
    driver_click_at(driver, at);
    DRIVER_UNTIL(driver, feed->predicting || host_step() > step);
    samples_add(&shown, wall_ms() - start);
    DRIVER_UNTIL(driver, host_step() > step);
    samples_add(&confirmed, wall_ms() - start);
    battle_await_rest(driver, "Your move");
}

static void walk_and_take_back(void) {
    const State *state = &battle_of(driver)->feed.mirror->position.state;
    Square home = state_locate(state, wizard_id(0));
    driver_mouse(driver, battle_place_of(driver, home), SDL_BUTTON_RIGHT, true);
    driver_mouse(driver, battle_place_of(driver, home), SDL_BUTTON_RIGHT, false);
    driver_click_at(driver, battle_place_of(driver, home));
    time_click(battle_place_of(driver, home + 1));
    time_click(rect_centre(driver_find(driver, "Take back")));
}

static void begin_moving(const TestPort *port, Attendee *friend) {
    ScratchPath folder = scratch_folder();
    driver_click(driver, "Ready");
    *friend = attendee_join(folder.text, port->address, "Bo");
    attendee_get_ready(friend);
    ATTENDEE_UNTIL(friend, attendee_to_move(friend));
    session_order(friend->session, &(Order){.kind = ORDER_PASS, .seat = 1});
    battle_await_rest(driver, "Choose a spell");
    battle_send(battle_of(driver), &(Order){.kind = ORDER_PASS});
    battle_await_rest(driver, "Your move");
}

void bench_lag(void) {
    TestPort port = loopback_reserve();
    Process host = process_host(&port, WORDS("--players", "2", "--open"));
    Proxy *proxy = proxy_start(&port, BAD_LINE);
    ClientOptions client = {.address = proxy_address(proxy), .name = "Ada"};
    driver_launch(driver, (Launch){.kind = LAUNCH_JOIN, .session.client = client});
    driver->app.settings.double_speed = true;
    Attendee friend;
    begin_moving(&port, &friend);
    while (shown.count < MOVES) walk_and_take_back();

    figure_show("From a click to the move's first frame, median", samples_median(&shown), "ms");
    figure_at_most("The same, worst", samples_percentile(&shown, 100), "ms", 16.7);
    figure_show("From the click to the host's step, median", samples_median(&confirmed), "ms");
    figure_show("The same, worst", samples_percentile(&confirmed, 100), "ms");
    driver_close(driver);
    attendee_stop(&friend);
    proxy_finish(proxy);
    process_kill(&host);
}
