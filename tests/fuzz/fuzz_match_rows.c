// A match file with one row changed is read by everything that reads that row. The input is a
// letter that picks the row, and the row's new content.
#include <string.h>

#include "net/host.h"
#include "net/store/history.h"
#include "net/store/replay.h"
#include "net/store/rows.h"
#include "net/store/verify.h"
#include "sim/base/memory.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define DOCUMENT(name) "REPLACE INTO documents VALUES ('" name "', ?1, ?2)"

enum { WATCH = 1, AUDIT = 2, HOST = 4, ALL = WATCH | AUDIT | HOST };

// From 'a' on. The second parameter is the content's checksum, so that documents get past it.
static const struct {
    const char *sql;
    int readers; // of that row; the others would spend their time on a sound match
} CHANGES[] = {
    {DOCUMENT("heading"), WATCH | HOST},
    {DOCUMENT("lobby"), HOST},
    {DOCUMENT("progress"), ALL},
    {DOCUMENT("rules"), ALL},
    {DOCUMENT("state"), ALL},
    {DOCUMENT("secrets"), AUDIT | HOST},
    {DOCUMENT("time_left"), HOST},
    {"UPDATE orders SET json = ?1", HOST},
    {"UPDATE steps SET json = ?1 WHERE number = 1", AUDIT},
    {"UPDATE steps SET events = ?1 WHERE number = 1", WATCH | AUDIT},
    {"UPDATE snapshots SET json = ?1 WHERE step = 0", WATCH | AUDIT},
    {"UPDATE orders SET revision = ?1", HOST},
    {"UPDATE steps SET number = ?1 WHERE number = 1", ALL},
    {"UPDATE steps SET md5 = ?1, rules_version = ?1 WHERE number = 1", AUDIT},
    {"UPDATE snapshots SET step = ?1, round = ?1 WHERE round = 2", ALL},
};

static Problem problem;
static bool rules_changed;

// The linker sends every call of store_get_rules here. Reading the same rules three times for each
// input would take most of the time.
bool real_get_rules(Store *store, Rules *rules, Problem *why) __asm__("__real_store_get_rules");
bool quick_get_rules(Store *store, Rules *rules, Problem *why) __asm__("__wrap_store_get_rules");

bool quick_get_rules(Store *store, Rules *rules, Problem *why) {
    static Rules original;
    if (rules_changed) return real_get_rules(store, rules, why);
    if (!original.spell_end && !real_get_rules(store, &original, why)) abort();
    rules_copy(rules, &original);
    return database_result(store, why);
}

static Store *changed_match(const char *sql, const char *content) {
    static Store *original;
    if (!original) original = store_open_to_read(TEST_DATA "/match-format-1-paused.moot", &problem);
    if (!original) abort();
    Store *draft = store_copy(original, &problem);
    Checksum md5 = checksum_of(content);
    database_query(draft, sql, VALUES(TEXT_VALUE(content), TEXT_VALUE(md5.hex)));
    Store *changed = database_result(draft, NULL) ? store_copy(draft, &problem) : NULL;
    store_close(draft);
    return changed;
}

static void watch(Store *store) {
    static Events events;
    Replay *replay = replay_open(store_copy(store, &problem), &problem);
    if (!replay) return;
    for (bool more = true; more;) more = replay_next(replay, &events, &problem) < REPLAY_ENDED;
    replay_seek_round(replay, 2, &problem);
    replay_seek_step(replay, 3, &problem);
    replay_close(replay);
}

static void audit(Store *store) {
    State last;
    Checksum md5;
    int32_t end;
    verify_store(store, &last, &md5, &problem);
    json_decref(history_get(store, 0, 3, 1 << 16, &problem));
    history_first_gap(store, &end);
}

static void discard_thought(void *context, Thought *thought) {
    (void)context;
    free(thought);
}

static void discard_log(void *context, const char *text) {
    (void)context;
    if (text_length(text) < 0) abort();
}

static void continue_hosting(Store *store) {
    store->access = ACCESS_OWN;
    HostIo io = {.think = discard_thought, .log = discard_log};
    Host *host = host_open(&(HostOptions){.headless = true}, store, io, 0, &problem);
    if (!host) return;
    host_tick(host, 1);
    host_tick(host, INT32_MAX); // past the turn timer
    host_close(host, INT32_MAX);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0 || data[0] < 'a' || data[0] >= 'a' + COUNT(CHANGES)) return 0;
    const char *sql = CHANGES[data[0] - 'a'].sql;
    int readers = size % 16 ? CHANGES[data[0] - 'a'].readers : ALL; // should the table be wrong
    rules_changed = strcmp(sql, DOCUMENT("rules")) == 0;
    char *content = memory_new(size);
    memcpy(content, data + 1, size - 1);
    Store *store = changed_match(sql, content);
    free(content);
    if (!store) return 0;
    if (readers & WATCH) watch(store);
    if (readers & AUDIT) audit(store);
    if (readers & HOST) continue_hosting(store);
    store_close(store);
    return 0;
}
