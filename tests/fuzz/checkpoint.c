#include "tests/fuzz/checkpoint.h"

#include <assert.h>
#include <string.h>

#include "net/client/parts.h"
#include "net/host/parts.h"
#include "net/store/database.h"
#include "sim/base/memory.h"

struct GuestCheckpoint {
    Guest guest;
    Client client;
    Mirror mirror;
};

struct RigCheckpoint {
    Host host;
    Store *store;
    Rng rng;
    int64_t now;
    Thought *thoughts;
    RigLink *links;
    GuestCheckpoint *guests[RIG_MAX_GUESTS];
};

// Most of these structs is room for rules that are not there, which would be slow to copy.
#define COPY_WITH_RULES(Type, to, from)                                                            \
    do {                                                                                           \
        static_assert(sizeof(Type) - offsetof(Type, rules) < sizeof(Rules) + _Alignof(Type),       \
                      "the rules must come last");                                                 \
        memcpy(to, from, offsetof(Type, rules));                                                   \
        rules_copy(&(to)->rules, &(from)->rules);                                                  \
    } while (0)

static Thought *copy_thoughts(const Thought *first) {
    if (!first) return NULL;
    Thought *copy = thought_new(&first->view, first->level, first->seed, first->ticket);
    copy->next = copy_thoughts(first->next);
    return copy;
}

static Store *copy_store(Store *store) {
    if (!store) return NULL;
    Store *copy = store_copy(store, NULL);
    if (!copy) abort();
    copy->access = ACCESS_OWN;
    return copy;
}

// Only a copy that nobody has written to counts no changes: a new store has its keeper's row.
static Store *restore_store(Store *store, Store *saved) {
    if (store && saved && sqlite3_total_changes(store->db) == 0) return store;
    store_close(store);
    return copy_store(saved);
}

static void empty_link(RigLink *link) {
    bytes_free(&link->up);
    bytes_free(&link->down);
    link->closed_by_host = link->closed_by_client = false;
}

GuestCheckpoint *checkpoint_guest(Guest *guest) {
    assert(guest->link && !guest->report && !guest->client->next_rules);
    GuestCheckpoint *checkpoint = memory_new(sizeof *checkpoint);
    bytes_free(&guest->transcript);
    checkpoint->guest = *guest;
    checkpoint->guest.store = copy_store(guest->store);
    checkpoint->guest.thoughts = copy_thoughts(guest->thoughts);
    checkpoint->client = *guest->client;
    checkpoint->mirror = *guest->mirror;
    checkpoint_restore_guest(guest, checkpoint);
    return checkpoint;
}

// A guest that was restarted has its client and mirror elsewhere, so those in use are kept.
void checkpoint_restore_guest(Guest *guest, const GuestCheckpoint *checkpoint) {
    Guest used = *guest;
    rig_forget_thoughts(&used.thoughts);
    bytes_free(&used.transcript);
    free(used.report);
    free(used.client->next_rules);

    *guest = checkpoint->guest;
    guest->client = used.client;
    guest->mirror = used.mirror;
    guest->store = restore_store(used.store, checkpoint->guest.store);
    guest->thoughts = copy_thoughts(checkpoint->guest.thoughts);
    empty_link(guest->link);
    COPY_WITH_RULES(Mirror, guest->mirror, &checkpoint->mirror);
    COPY_WITH_RULES(Client, guest->client, &checkpoint->client);
    guest->client->store = guest->store;
}

RigCheckpoint *checkpoint_rig(Rig *rig) {
    RigCheckpoint *checkpoint = memory_new(sizeof *checkpoint);
    checkpoint->host = *rig->host;
    checkpoint->store = copy_store(rig->store);
    checkpoint->rng = rig->rng;
    checkpoint->now = rig->now;
    checkpoint->thoughts = copy_thoughts(rig->thoughts);
    checkpoint->links = rig->links;
    for (int i = 0; i < rig->guest_count; i++)
        checkpoint->guests[i] = checkpoint_guest(&rig->guests[i]);
    checkpoint_restore_rig(rig, checkpoint);
    return checkpoint;
}

void checkpoint_restore_rig(Rig *rig, const RigCheckpoint *checkpoint) {
    rig_forget_links(rig, checkpoint->links);
    rig_forget_thoughts(&rig->thoughts);
    store_close(rig->old_store);
    rig->old_store = NULL;

    rig->store = restore_store(rig->store, checkpoint->store);
    rig->rng = checkpoint->rng;
    rig->now = checkpoint->now;
    rig->thoughts = copy_thoughts(checkpoint->thoughts);
    COPY_WITH_RULES(Host, rig->host, &checkpoint->host);
    rig->host->store = rig->store;
    for (int i = 0; i < rig->guest_count; i++)
        checkpoint_restore_guest(&rig->guests[i], checkpoint->guests[i]);
}
