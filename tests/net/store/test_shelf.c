// Match files from the outside: summaries, files that are no good, export and delete.
#include <sqlite3.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "net/store/shelf.h"
#include "net/store/verify.h"
#include "tests/net/scratch.h"
#include "tests/net/store/recording.h"
#include "tests/support/test.h"

static ScratchPath folder, path;
static Problem problem;

static Recording *begin_file(void) {
    folder = scratch_folder();
    path = scratch_path(&folder, "match.moot");
    Recording *recording = recording_begin(store_open(path.text, STORE_HOST, &problem), 1, 3);
    recording_play(recording, 4);
    return recording;
}

static char *good_file(size_t *size) {
    recording_close(begin_file());
    return scratch_read(&path, size);
}

static void run_sql(const char *sql) {
    sqlite3 *db = NULL;
    assert_int_equal(sqlite3_open(path.text, &db), SQLITE_OK);
    assert_int_equal(sqlite3_exec(db, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
}

// As a host does.
static bool can_be_continued(void) {
    static Rules rules;
    Match match;
    Heading heading;
    json_t *lobby = NULL;
    Store *store = store_open(path.text, STORE_HOST, &problem);
    bool sound = store && store_get_lobby(store, &heading, &lobby, &problem) &&
                 store_get_rules(store, &rules, &problem) &&
                 store_get_match(store, &rules, &match, &problem);
    json_decref(lobby);
    store_close(store);
    return sound;
}

static void assert_holds(const char *bytes, size_t size) {
    size_t size_now;
    char *now = scratch_read(&path, &size_now);
    assert_int_equal(size_now, size);
    assert_int_equal(memcmp(now, bytes, size), 0);
    assert_int_equal(scratch_find(&folder, "*", NULL), 1);
    free(now);
}

static void assert_refused(StoreStatus listed, StoreStatus opened) {
    size_t size;
    char *before = scratch_read(&path, &size);
    Summary summary;
    shelf_summarize(path.text, &summary);
    assert_int_equal(summary.status, listed);
    assert_false(can_be_continued());
    assert_contains(problem.text, store_status_text(opened));
    assert_holds(before, size);
    free(before);
}

TEST(a_summary_names_the_players_whose_turn_it_is_and_when_it_moved) {
    int64_t before = time(NULL);
    Recording *recording = begin_file();
    State state = recording->match.state;
    const Seat in = 1;
    assert_true(seats_have(state.awaited, in));
    store_put_order(recording->store, recording->rules, &(Order){.seat = in}, 1);
    assert_true(store_commit(recording->store, &problem));
    recording_close(recording);
    size_t size;
    char *bytes = scratch_read(&path, &size);

    Summary summary;
    shelf_summarize(path.text, &summary);
    assert_int_equal(summary.status, STORE_OK);
    assert_string_equal(summary.heading.players[0].name, "Ada");
    assert_true(summary.heading.players[2].computer);
    assert_int_equal(summary.progress.round, state.round);
    assert_int_equal(summary.progress.awaited, state.awaited & ~seat_bit(in));
    assert_in_range(summary.progress.moved_at, before, time(NULL));
    assert_true(can_be_continued());
    assert_holds(bytes, size);
    free(bytes);
}

TEST(a_file_cut_off_anywhere_says_so) {
    size_t size;
    char *bytes = good_file(&size);
    const size_t cuts[] = {1, 16, 71, 99, 100, 4096, size / 2, size - 4096, size - 1};
    for (size_t i = 0; i < COUNT(cuts); i++) {
        scratch_write(&path, bytes, cuts[i]);
        assert_refused(STORE_CUT_OFF, STORE_CUT_OFF);
    }
    scratch_write(&path, bytes, 0);
    assert_refused(STORE_EMPTY, STORE_EMPTY);
    free(bytes);
}

TEST(other_files_and_other_databases_are_not_ours) {
    char text[5000];
    memset(text, 'x', sizeof text);
    folder = scratch_folder();
    path = scratch_path(&folder, "other.moot");
    run_sql("PRAGMA journal_mode = WAL; CREATE TABLE recipes (name); PRAGMA user_version = 7");
    assert_refused(STORE_FOREIGN, STORE_FOREIGN);
    scratch_write(&path, text, 5);
    assert_refused(STORE_FOREIGN, STORE_FOREIGN);
    scratch_write(&path, text, sizeof text);
    assert_refused(STORE_FOREIGN, STORE_FOREIGN);
    assert_null(store_open(folder.text, STORE_HOST, &problem));
    assert_string_equal(problem.text, store_status_text(STORE_FOREIGN));
}

TEST(a_newer_format_asks_for_an_update) {
    recording_close(begin_file());
    run_sql("PRAGMA user_version = 2; CREATE TABLE novelties (name)");
    assert_refused(STORE_NEWER, STORE_NEWER);
}

TEST(changed_tables_and_rows_are_damage) {
    static const struct {
        const char *sql;
        StoreStatus listed;
    } CHANGES[] = {
        {"DROP TABLE orders", STORE_DAMAGED},
        {"CREATE TRIGGER t AFTER INSERT ON steps BEGIN DELETE FROM steps; END", STORE_DAMAGED},
        {"DROP TABLE keeper; CREATE VIEW keeper AS SELECT 'host' AS role", STORE_DAMAGED},
        {"UPDATE keeper SET role = 'king'", STORE_DAMAGED},
        {"UPDATE documents SET json = replace(json, 'Ada', 'Eve')", STORE_DAMAGED},
        {"DELETE FROM documents WHERE name = 'progress'", STORE_DAMAGED},
        {"DELETE FROM documents WHERE name = 'lobby'", STORE_OK},
        {"DELETE FROM documents WHERE name = 'rules'", STORE_OK},
        {"DELETE FROM documents WHERE name = 'secrets'", STORE_OK},
        {"UPDATE documents SET json = json || ' ' WHERE name = 'state'", STORE_OK},
    };
    size_t size;
    char *bytes = good_file(&size);
    for (size_t i = 0; i < COUNT(CHANGES); i++) {
        scratch_write(&path, bytes, size);
        run_sql(CHANGES[i].sql);
        assert_refused(CHANGES[i].listed, STORE_DAMAGED);
    }
    free(bytes);
}

TEST(a_spoilt_byte_is_refused_or_harmless_and_the_file_is_never_touched) {
    size_t size;
    char *bytes = good_file(&size);
    State state, expected;
    Checksum md5;
    Rng rng = {4};
    int refused = 0;
    for (int i = 0; i < 150; i++) {
        size_t at = (size_t)rng_below(&rng, i % 3 ? (int)size : 120);
        char flip = (char)(i ? 1 << rng_below(&rng, 8) : 0);
        bytes[at] ^= flip;
        scratch_write(&path, bytes, size);
        bool sound = can_be_continued();
        Store *store = sound ? store_open_to_read(path.text, &problem) : NULL;
        sound = store && verify_store(store, i ? &state : &expected, &md5, &problem);
        store_close(store);
        assert_true(sound || i > 0);
        if (sound && i) assert_memory_equal(&state, &expected, sizeof state);
        refused += !sound;
        assert_holds(bytes, size);
        bytes[at] ^= flip;
    }
    assert_true(refused > 30);
    free(bytes);
}

TEST(export_replaces_nothing_and_delete_takes_even_a_bad_file) {
    recording_close(begin_file());
    ScratchPath other = scratch_path(&folder, "other.moot");
    scratch_write(&other, "mine", 4);
    assert_false(shelf_export(path.text, other.text, &problem));
    char *kept = scratch_read(&other, NULL);
    assert_string_equal(kept, "mine");
    free(kept);

    assert_true(shelf_delete(other.text, &problem));
    assert_false(shelf_delete(other.text, &problem));
    assert_true(shelf_export(path.text, other.text, &problem));
    assert_true(shelf_delete(path.text, &problem));
    path = other;
    assert_true(can_be_continued());
    assert_int_equal(scratch_find(&folder, "*", NULL), 1);
}

TEST(a_name_that_means_something_to_sqlite_is_just_a_name) {
    static const char *const NAMES[] = {":memory:", "file:a.moot?mode=memory"};
    folder = scratch_folder();
    assert_int_equal(chdir(folder.text), 0);
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        recording_close(recording_begin(store_open(NAMES[i], STORE_HOST, &problem), 0, 2));
        path = scratch_path(&folder, NAMES[i]);
        assert_true(can_be_continued());
    }
    assert_int_equal(chdir("/"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_summary_names_the_players_whose_turn_it_is_and_when_it_moved),
        cmocka_unit_test(a_file_cut_off_anywhere_says_so),
        cmocka_unit_test(other_files_and_other_databases_are_not_ours),
        cmocka_unit_test(a_newer_format_asks_for_an_update),
        cmocka_unit_test(changed_tables_and_rows_are_damage),
        cmocka_unit_test(a_spoilt_byte_is_refused_or_harmless_and_the_file_is_never_touched),
        cmocka_unit_test(export_replaces_nothing_and_delete_takes_even_a_bad_file),
        cmocka_unit_test(a_name_that_means_something_to_sqlite_is_just_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
