// What a player waits for when matches are many or long. The long ones are eight wizards who
// summon and walk but never strike.
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "game/review/story.h"
#include "net/store/verify.h"
#include "tests/bench/bench.h"
#include "tests/bench/figure.h"
#include "tests/bench/saved_match.h"
#include "tests/game/driver.h"
#include "tests/net/attendee.h"
#include "tests/support/test.h"

enum { RUNS = 5, SEEKS = 50, USUAL_MATCHES = 20, USUAL_ROUNDS = 50 };

typedef struct {
    ScratchPath folder, file;
} Saved;

static Problem problem;

static void require(bool succeeded) {
    if (!succeeded) fail_msg("%s", problem.text);
}

static void fill_shelf(const ScratchPath *folder, int count) {
    size_t size = 0;
    ScratchPath file = saved_match_on_full_board(folder, TURNS_CLASSIC);
    char *bytes = scratch_read(&file, &size);
    mkdir(scratch_path(folder, SESSION_MATCHES_FOLDER).text, 0700);
    for (int i = 0; i < count; i++) {
        char name[64];
        snprintf(name, sizeof name, SESSION_MATCHES_FOLDER "/%d.moot", i);
        file = scratch_path(folder, name);
        scratch_write(&file, bytes, size);
    }
    free(bytes);
}

static double time_list(const ScratchPath *folder) {
    static Driver driver;
    driver_launch(&driver, (Launch){.folder = folder->text});
    double start = wall_ms();
    driver_key(&driver, SDLK_m);
    driver_await_text(&driver, "Your turn");
    double spent = wall_ms() - start;
    driver_close(&driver);
    return spent;
}

static double measure_list(int count) {
    ScratchPath folder = scratch_folder();
    fill_shelf(&folder, count);
    double ms = 0;
    MEDIAN_OF(ms, RUNS, time_list(&folder));
    return ms;
}

static double time_continue(const Saved *saved) {
    double start = wall_ms();
    Attendee ada = attendee_start((SessionOptions){
        .kind = SESSION_FILE, .folder = saved->folder.text, .file = saved->file.text});
    ATTENDEE_UNTIL(&ada, ada.mirror->lobby.stage == STAGE_PLAYING);
    double spent = wall_ms() - start;
    attendee_stop(&ada);
    return spent;
}

static Store *open_store(const Saved *saved) {
    Store *store = store_open_to_read(saved->file.text, &problem);
    require(store);
    return store;
}

static double time_verify(const Saved *saved) {
    State last;
    Checksum md5;
    double start = cpu_ms();
    Store *store = open_store(saved);
    require(verify_store(store, &last, &md5, &problem));
    store_close(store);
    return cpu_ms() - start;
}

static double time_seek(const Saved *saved) {
    Replay *replay = replay_open(open_store(saved), &problem);
    require(replay);
    Rng rng = {1};
    int32_t steps = replay_last_state(replay)->step;
    double start = cpu_ms();
    for (int i = 0; i < SEEKS; i++)
        require(replay_seek_step(replay, rng_below(&rng, steps), &problem));
    double spent = cpu_ms() - start;
    replay_close(replay);
    return spent / SEEKS;
}

// The result screen reads a copy, since the file is still in use.
static double time_story(const Saved *saved) {
    static Story story;
    Store *store = open_store(saved);
    double start = cpu_ms();
    Replay *replay = replay_open(store_copy(store, &problem), &problem);
    require(replay && story_gather(&story, replay, &problem));
    replay_close(replay);
    double spent = cpu_ms() - start;
    store_close(store);
    return spent;
}

static double megabytes(const Saved *saved) {
    struct stat file;
    assert_int_equal(stat(saved->file.text, &file), 0);
    return (double)file.st_size / 1e6;
}

static Saved long_match(int rounds) {
    Saved saved = {.folder = scratch_folder()};
    MatchOptions options = {.seat_count = MAX_SEATS, .round_limit = ROUND_LIMIT_NONE};
    saved.file = saved_match(&saved.folder,
                             (MatchScript){.options = options, .rounds = rounds, .peaceful = true});
    return saved;
}

static void compare(const char *name, double (*measure)(const Saved *), const Saved saved[2],
                    const char *unit) {
    double values[2];
    for (int i = 0; i < 2; i++) MEDIAN_OF(values[i], RUNS, measure(&saved[i]));
    figure_growth(name, values[0], values[1], unit);
}

void bench_files(void) {
    double few = measure_list(USUAL_MATCHES);
    figure_growth("Opening the list of 20 and 200 matches", few, measure_list(10 * USUAL_MATCHES),
                  "ms");
    const Saved saved[] = {long_match(USUAL_ROUNDS), long_match(10 * USUAL_ROUNDS)};
    compare("The file of 50 and 500 rounds", megabytes, saved, "MB");
    compare("Verifying it", time_verify, saved, "ms");
    compare("Seeking to a step", time_seek, saved, "ms");
    compare("Telling its result", time_story, saved, "ms");
    compare("Continuing it", time_continue, saved, "ms");
}
