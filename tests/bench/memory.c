// One window goes from the title through the lobby and a duel to its result, a hundred times.
#include <malloc.h>
#include <unistd.h>

#include "game/screens/screens.h"
#include "tests/bench/battle.h"
#include "tests/bench/bench.h"
#include "tests/bench/figure.h"
#include "tests/support/test.h"

enum { EARLY = 10, MATCHES = 100, ROUNDS = 4 };

static Driver window;
static Driver *const driver = &window;

static void give_order(Feed *feed) {
    feed_skip(feed);
    if (!feed_commanding(feed) || feed->given) return;
    Order order;
    ai_decide(&feed->commander.view, AI_EASY, 1, &order);
    feed_send(feed, &order);
}

static void play_match(TurnStyle turns) {
    HostOptions host = {
        .players = 1, .computers = 1, .options = {.turns = turns, .round_limit = ROUNDS}};
    SessionOptions options = {.kind = SESSION_ALONE, .host = host, .client.name = "Ada"};
    driver_enter_lobby(driver, options);
    driver_click(driver, "Start");
    driver_await_text(driver, "Choose a spell");
    Feed *feed = &battle_of(driver)->feed;
    DRIVER_UNTIL(driver, (give_order(feed), feed->scene.shown.phase == PHASE_OVER));
    battle_show_result(battle_of(driver));
    driver_settle(driver);
    driver_click(driver, "Leave");
    DRIVER_UNTIL(driver, !driver->app.session);
}

static double allocated_mib(void) {
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / (1 << 20);
}

void bench_memory(void) {
    driver_open(driver);
    for (int i = 0; i < EARLY; i++) play_match((TurnStyle)(i % TURNS_COUNT));
    double resident = resident_mib(getpid(), "VmRSS");
    double allocated = allocated_mib();
    for (int i = EARLY; i < MATCHES; i++) play_match((TurnStyle)(i % TURNS_COUNT));
    figure_show("Resident after 10 matches", resident, "MiB");
    figure_at_most("Its growth in 90 more", resident_mib(getpid(), "VmRSS") - resident, "MiB", 1);
    figure_at_most("The growth of what is allocated", allocated_mib() - allocated, "MiB", 0.1);
    driver_close(driver);
}
