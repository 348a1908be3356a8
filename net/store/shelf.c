#include "net/store/shelf.h"

#include "net/store/file.h"
#include "net/store/rows.h"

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

bool shelf_export(const char *path, const char *to, Problem *problem) {
    if (file_exists(to)) return problem_set(problem, "There is already a file of that name.");
    Store *store = store_open_to_read(path, problem);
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
