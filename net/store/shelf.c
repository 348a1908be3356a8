#include "net/store/shelf.h"

#include "net/store/file.h"
#include "net/store/rows.h"
#include "sim/base/digest.h"

static SeatSet seats_with_orders(Store *store) {
    static const char SQL[] = "SELECT sum(1 << seat) FROM orders WHERE seat BETWEEN 0 AND ?";
    return (SeatSet)database_number(store, SQL, VALUES(INT_VALUE(MAX_SEATS - 1)), 0);
}

static Summary read_summary(const char *path, Access access) {
    Store *store = file_new_store(path, access);
    file_connect(store);
    rows_progress(store);
    Summary summary = {.role = store->role, .progress = store->progress};
    rows_record(store, DOCUMENT_HEADING, &HEADING_TABLE, &summary.heading, NULL);
    summary.progress.awaited &= (SeatSet)~seats_with_orders(store);
    if (store->status != STORE_OK) summary = (Summary){.status = store->status};
    store_close(store);
    return summary;
}

void shelf_summarize(const char *path, Summary *summary) {
    *summary = read_summary(path, ACCESS_READ);
    if (summary->status != STORE_IN_USE) return;
    *summary = read_summary(path, ACCESS_PEEK);
    summary->status = STORE_IN_USE;
}

// A finished match is passed round as a replay, while its password may still guard a rematch or be
// used elsewhere. The copy gets a key that no password has.
static Store *without_password(Store *store, Problem *problem) {
    Store *copy = store_copy(store, problem);
    store_close(store);
    Heading heading;
    json_t *lobby = NULL;
    bool done = copy && store_get_lobby(copy, &heading, &lobby, problem);
    if (done) {
        uint8_t key[SHA256_SIZE];
        char hex[2 * sizeof key + 1];
        sqlite3_randomness(sizeof key, key);
        text_from_bytes(hex, key, sizeof key);
        json_object_update_existing_new(
            lobby, json_pack("{ss ss}", "password_key", hex, "made_up_password", ""));
        store_put_lobby(copy, &heading, lobby);
        done = store_commit(copy, problem);
    }
    json_decref(lobby);
    if (!done) store_close(copy);
    return done ? copy : NULL;
}

bool shelf_export(const char *path, const char *to, Problem *problem) {
    if (file_exists(to)) return problem_set(problem, "There is already a file of that name.");
    Store *store = store_open_to_read(path, problem);
    if (store && progress_is_over(&store->progress)) store = without_password(store, problem);
    if (!store) return false;
    file_write_copy(store, to);
    bool exported = database_result(store, problem);
    store_close(store);
    return exported;
}

bool shelf_delete(const char *path, Problem *problem) {
    Store *store = file_new_store(path, ACCESS_OWN);
    file_connect(store);
    if (store->status != STORE_IN_USE) {
        store->status = STORE_OK;
        file_remove(store);
    }
    bool deleted = database_result(store, problem);
    store_close(store);
    return deleted;
}
