// The real battle screen, painted into a window that nobody sees.
#include <stdio.h>

#include "tests/bench/battle.h"
#include "tests/bench/bench.h"
#include "tests/bench/figure.h"
#include "tests/bench/saved_match.h"
#include "tests/support/test.h"

enum { FRAMES = 200, RESIZES = 9, INPUTS = 20, MOST_FRAMES = 100, PATIENCE_MS = 100 };

static Driver window;
static Driver *const driver = &window;

// With the pointer on another piece each time, so that its card is drawn afresh.
static double time_frame(int number) {
    double start = cpu_ms();
    driver_point_at(driver, battle_place_of(driver, number * 7 % SQUARE_COUNT));
    return cpu_ms() - start;
}

static Samples time_frames(void) {
    Samples frames = {0};
    while (frames.count < FRAMES) samples_add(&frames, time_frame(frames.count));
    return frames;
}

static void show_frames(const char *what, Samples *frames, int height, double target) {
    char name[64];
    snprintf(name, sizeof name, "A frame %s at %dp, median", what, height);
    figure_at_most(name, samples_median(frames), "ms", target);
    figure_show("The same, 99th percentile", samples_percentile(frames, 99), "ms");
}

static void measure_frames(int width, int height, double target) {
    driver_resize(driver, width, height);
    Samples frames = time_frames();
    show_frames("under a moving pointer", &frames, height, target);
}

// The key is queued as SDL would, and only the app decides when to paint.
static double frames_until_shown(SDL_Keycode key, const char *text, bool wanted) {
    assert_true(driver_sees(driver, text) != wanted);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = key}});
    int frames = 0;
    for (; driver_sees(driver, text) != wanted; frames++) {
        assert_true(frames < MOST_FRAMES);
        app_turn(&driver->app, PATIENCE_MS);
    }
    return frames;
}

static void measure_input(void) {
    Samples frames = {0};
    while (frames.count < INPUTS)
        samples_add(&frames, frames_until_shown(SDLK_ESCAPE, "Concede", frames.count % 2 == 0));
    figure_at_most("Frames from a key to its effect, worst", samples_percentile(&frames, 100), "",
                   1);
}

// Each size is new, so every picture and text is scaled again.
static double time_resize(int width, int height) {
    driver_resize(driver, width * 9 / 10, height * 9 / 10);
    double start = cpu_ms();
    driver_resize(driver, width, height);
    return cpu_ms() - start;
}

static void measure_resize(void) {
    double usual = 0;
    double tenfold = 0;
    MEDIAN_OF(tenfold, RESIZES, time_resize(4048, 2276));
    MEDIAN_OF(usual, RESIZES, time_resize(1280, 720));
    figure_growth("A resize to 720p and to ten times the pixels", usual, tenfold, "ms");
}

static double frame_after_chat(int lines) {
    const Mirror *mirror = session_mirror(driver->app.session);
    for (int said = mirror->chat_count; said < lines; said++) {
        Command chat = {.kind = COMMAND_CHAT};
        snprintf(chat.text, sizeof chat.text,
                 "%d: if your dragon turns out to be real, my wizard will be very sorry to have "
                 "walked right up to it, but I have seen how you play, and I do not believe it.",
                 said);
        session_command(driver->app.session, &chat);
    }
    DRIVER_UNTIL(driver, mirror->chat_count >= lines);
    assert_true(driver_sees(driver, "if your dragon"));
    Samples frames = time_frames();
    return samples_median(&frames);
}

static void measure_chat(void) {
    battle_of(driver)->log_open = true;
    double usual = frame_after_chat(100);
    figure_growth("A frame with the log open after 100 and 1,000 chat lines", usual,
                  frame_after_chat(1000), "ms");
}

static void open_full_board(void) {
    ScratchPath folder = scratch_folder();
    ScratchPath file = saved_match_on_full_board(&folder, TURNS_SIMULTANEOUS);
    driver_launch(driver, (Launch){.kind = LAUNCH_FILE, .folder = folder.text, .file = file.text});
    battle_await_rest(driver, "Choose a spell");
}

// With simultaneous turns, every piece that has an enemy beside it strikes in the same step.
static void measure_melee(int width, int height, double target) {
    open_full_board();
    driver_resize(driver, width, height);
    Feed *feed = &battle_of(driver)->feed;
    feed_send(feed, &(Order){.kind = ORDER_PASS});
    DRIVER_UNTIL(driver, feed->mirror->position.state.phase == PHASE_MOVE);
    feed_skip(feed);
    feed_send(feed, &(Order){.kind = ORDER_PASS});
    DRIVER_UNTIL(driver, feed->mirror->position.state.phase != PHASE_MOVE);
    Samples frames = {0};
    while (scene_stirring(&feed->scene) && frames.count < MAX_SAMPLES) {
        double start = cpu_ms();
        app_turn(&driver->app, PATIENCE_MS);
        samples_add(&frames, cpu_ms() - start);
    }
    show_frames("of a melee of all", &frames, height, target);
    driver_close(driver);
}

void bench_frames(void) {
    measure_melee(1280, 720, 4);
    measure_melee(1920, 1080, 8);
    open_full_board();
    measure_frames(1280, 720, 4);
    measure_frames(1920, 1080, 8);
    measure_resize();
    measure_input();
    measure_chat();
    driver_close(driver);
}
