#include "tests/bench/saved_match.h"

#include "tests/net/attendee.h"
#include "tests/sim/random_play.h"
#include "tests/support/test.h"

static ScratchPath begin(const ScratchPath *folder, const MatchOptions *options) {
    ScratchPath place = scratch_folder();
    ScratchPath file = scratch_path(&place, "match.moot");
    Attendee ada = attendee_start((SessionOptions){
        .kind = SESSION_ALONE,
        .folder = folder->text,
        .file = file.text,
        .host = {.players = 1,
                 .computers = options->seat_count - 1,
                 .options = {.turns = options->turns, .round_limit = options->round_limit}},
        .client.name = "Ada"});
    attendee_start_match(&ada);
    attendee_stop(&ada);
    return file;
}

static Store *open_file(const ScratchPath *file) {
    Problem problem;
    Store *store = store_open(file->text, STORE_HOST, &problem);
    if (!store) fail_msg("%s", problem.text);
    return store;
}

static void commit_and_close(Store *store) {
    Problem problem;
    if (!store_commit(store, &problem)) fail_msg("%s", problem.text);
    store_close(store);
}

// A real host seats the wizards, and the script's match then takes the place of the one it dealt.
ScratchPath saved_match(const ScratchPath *folder, MatchScript script) {
    static Match match;
    ScratchPath file = begin(folder, &script.options);
    Store *store = open_file(&file);
    Heading heading;
    json_t *lobby = NULL;
    Problem problem;
    assert_true(store_get_lobby(store, &heading, &lobby, &problem));
    played_match_write(store, script, &match);
    assert_int_not_equal(match.state.phase, PHASE_OVER);
    store_put_lobby(store, &heading, lobby);
    json_decref(lobby);
    commit_and_close(store);
    return file;
}

void saved_match_fill_board(const ScratchPath *file) {
    static Match match;
    Store *store = open_file(file);
    Problem problem;
    assert_true(store_get_match(store, random_play_rules(), &match, &problem));
    random_play_fill_board(&match, &(Rng){1});
    store_put_state(store, random_play_rules(), &match.state, &match.secrets);
    commit_and_close(store);
}

ScratchPath saved_match_on_full_board(const ScratchPath *folder, TurnStyle turns) {
    ScratchPath file = begin(folder, &(MatchOptions){.seat_count = MAX_SEATS, .turns = turns});
    saved_match_fill_board(&file);
    return file;
}
