#include "net/transport/discovery.h"

#include <SDL_net.h>
#include <stdio.h>
#include <string.h>

#include "sim/base/memory.h"
#include "sim/json/fields.h"

// A question is padded to the size of the largest answer, so that a forged one gains nothing.
enum { PACKET_SIZE = 384, ASK_EVERY_MS = 1000, FORGET_AFTER_MS = 3500 };
static const char QUESTION[] = "{\"type\":\"find_spellmoot\"}";

static const Field ADVERT_FIELDS[] = {
    {FIELD(Advert, name), AS_TEXT(MAX_NAME)},
    {FIELD(Advert, port), AS_INT(1, UINT16_MAX)},
    {FIELD(Advert, protocol), AS_SERIAL},
    {FIELD(Advert, seats), AS_INT(0, MAX_SEATS)},
    {FIELD(Advert, open_seats), AS_INT(0, MAX_SEATS)},
    {FIELD(Advert, password), AS_BOOL},
    {FIELD(Advert, started), AS_BOOL},
    {FIELD(Advert, spectators), AS_BOOL},
};
static const Table ADVERT_TABLE = TABLE(Advert, ADVERT_FIELDS);

// A UDP socket with a thread that listens on it.
typedef struct {
    UDPsocket socket;
    SDLNet_SocketSet set;
    SDL_Thread *thread;
    SDL_mutex *lock;
    SDL_atomic_t stopping;
} Post;

typedef struct {
    uint32_t ip;
    uint16_t port;
    int size;
    uint8_t bytes[PACKET_SIZE];
} Letter;

static void post_send(const Post *post, Letter *letter) {
    UDPpacket packet = {.channel = -1, .data = letter->bytes, .len = letter->size};
    SDLNet_Write32(letter->ip, &packet.address.host);
    SDLNet_Write16(letter->port, &packet.address.port);
    SDLNet_UDP_Send(post->socket, -1, &packet);
}

// Only what comes from this machine's own networks.
static bool post_receive(const Post *post, Letter *letter, uint32_t patience_ms) {
    UDPpacket packet = {.data = letter->bytes, .maxlen = PACKET_SIZE};
    if (SDLNet_CheckSockets(post->set, patience_ms) <= 0 ||
        SDLNet_UDP_Recv(post->socket, &packet) != 1)
        return false;
    letter->ip = SDLNet_Read32(&packet.address.host);
    letter->port = SDLNet_Read16(&packet.address.port);
    letter->size = packet.len;
    return interfaces_is_neighbour(letter->ip);
}

// `post` is the first member of its owner, which the thread gets.
static bool post_open(Post *post, int first_port, int port_count, SDL_ThreadFunction run) {
    if (SDLNet_Init() != 0) return false;
    for (int i = 0; i < port_count && !post->socket; i++)
        post->socket = SDLNet_UDP_Open((Uint16)(first_port + i));
    post->set = SDLNet_AllocSocketSet(1);
    post->lock = SDL_CreateMutex();
    if (!post->socket || !post->set || !post->lock) return false;
    SDLNet_UDP_AddSocket(post->set, post->socket);
    post->thread = SDL_CreateThread(run, "discovery", post);
    return post->thread;
}

static void post_close(Post *post) {
    if (post->thread) {
        SDL_AtomicSet(&post->stopping, 1);
        const IPaddress *own = SDLNet_UDP_GetPeerAddress(post->socket, -1);
        post_send(post,
                  &(Letter){.ip = IPV4_LOOPBACK, .port = SDLNet_Read16(&own->port), .size = 1});
        SDL_WaitThread(post->thread, NULL);
    }
    SDL_DestroyMutex(post->lock);
    SDLNet_FreeSocketSet(post->set);
    SDLNet_UDP_Close(post->socket);
}

struct Beacon {
    Post post;
    Advert advert;
};

static int answer_questions(void *data) {
    Beacon *beacon = data;
    while (!SDL_AtomicGet(&beacon->post.stopping)) {
        Letter letter = {0};
        if (!post_receive(&beacon->post, &letter, 5 * ASK_EVERY_MS) || letter.size != PACKET_SIZE ||
            memcmp(letter.bytes, QUESTION, strlen(QUESTION)) != 0)
            continue;
        SDL_LockMutex(beacon->post.lock);
        json_t *json = fields_write(&ADVERT_TABLE, &beacon->advert, NULL);
        SDL_UnlockMutex(beacon->post.lock);
        letter.size = (int)json_dumpb(json, (char *)letter.bytes, PACKET_SIZE, JSON_CANONICAL);
        json_decref(json);
        if (letter.size <= PACKET_SIZE) post_send(&beacon->post, &letter);
    }
    return 0;
}

Beacon *beacon_start(const Advert *advert) {
    Beacon *beacon = memory_new(sizeof *beacon);
    beacon->advert = *advert;
    if (post_open(&beacon->post, DISCOVERY_FIRST_PORT, DISCOVERY_PORT_COUNT, answer_questions))
        return beacon;
    beacon_stop(beacon);
    return NULL;
}

void beacon_update(Beacon *beacon, const Advert *advert) {
    if (!beacon) return;
    SDL_LockMutex(beacon->post.lock);
    beacon->advert = *advert;
    SDL_UnlockMutex(beacon->post.lock);
}

void beacon_stop(Beacon *beacon) {
    if (!beacon) return;
    post_close(&beacon->post);
    free(beacon);
}

typedef struct {
    FoundMatch match;
    uint32_t ip; // 0 for this machine, which answers from each of its addresses
    uint64_t heard_at;
} Sighting;

struct Finder {
    Post post;
    void (*wake)(void *context);
    void *context;
    int count;
    Sighting sightings[MAX_FOUND];
};

static void ask_everywhere(const Finder *finder) {
    uint32_t ips[MAX_ADDRESSES + 1];
    Letter letter = {.size = PACKET_SIZE};
    memset(letter.bytes, ' ', PACKET_SIZE);
    memcpy(letter.bytes, QUESTION, sizeof QUESTION - 1);
    for (int i = interfaces_broadcasts(ips) - 1; i >= 0; i--)
        for (int port = 0; port < DISCOVERY_PORT_COUNT; port++) {
            letter.ip = ips[i];
            letter.port = (uint16_t)(DISCOVERY_FIRST_PORT + port);
            post_send(&finder->post, &letter);
        }
}

static bool is_this_machine(uint32_t ip) {
    Addresses own;
    interfaces_addresses(&own);
    for (int i = 0; i < own.count; i++)
        if (own.list[i].ip == ip) return true;
    return ipv4_scope(ip) == SCOPE_MACHINE;
}

static bool read_sighting(const Letter *letter, Sighting *sighting) {
    Problem problem;
    json_t *json = json_loadb((const char *)letter->bytes, (size_t)letter->size, 0, NULL);
    bool ok = fields_read(&ADVERT_TABLE, json, &sighting->match.advert, NULL, &problem);
    json_decref(json);
    char ip[IPV4_TEXT_SIZE];
    ipv4_format(letter->ip, ip);
    snprintf(sighting->match.address, sizeof sighting->match.address, "%s:%d", ip,
             (int)sighting->match.advert.port);
    sighting->ip = is_this_machine(letter->ip) ? 0 : letter->ip;
    sighting->heard_at = SDL_GetTicks64();
    return ok;
}

// These two return whether the list changed.
static bool note(Finder *finder, const Sighting *sighting) {
    const Advert *advert = &sighting->match.advert;
    for (Sighting *old = finder->sightings; old < finder->sightings + finder->count; old++) {
        if (old->ip != sighting->ip || old->match.advert.port != advert->port) continue;
        json_t *changes = fields_compare(&ADVERT_TABLE, &old->match.advert, advert, NULL);
        bool changed = json_array_size(changes) > 0;
        json_decref(changes);
        old->match.advert = *advert;
        old->heard_at = sighting->heard_at;
        return changed;
    }
    if (finder->count == MAX_FOUND) return false;
    finder->sightings[finder->count++] = *sighting;
    return true;
}

static bool forget_the_silent(Finder *finder) {
    int before = finder->count;
    finder->count = 0;
    for (int i = 0; i < before; i++)
        if (SDL_GetTicks64() - finder->sightings[i].heard_at < FORGET_AFTER_MS)
            finder->sightings[finder->count++] = finder->sightings[i];
    return finder->count != before;
}

static int keep_asking(void *data) {
    Finder *finder = data;
    for (uint64_t due = 0; !SDL_AtomicGet(&finder->post.stopping);) {
        uint64_t now = SDL_GetTicks64();
        if (now >= due) {
            ask_everywhere(finder);
            due = now + ASK_EVERY_MS;
        }
        Letter letter = {0};
        Sighting sighting;
        bool heard = post_receive(&finder->post, &letter, (uint32_t)(due - now)) &&
                     read_sighting(&letter, &sighting);
        SDL_LockMutex(finder->post.lock);
        bool changed = heard && note(finder, &sighting);
        changed = forget_the_silent(finder) || changed;
        SDL_UnlockMutex(finder->post.lock);
        if (changed) finder->wake(finder->context);
    }
    return 0;
}

Finder *finder_start(void (*wake)(void *context), void *context) {
    Finder *finder = memory_new(sizeof *finder);
    finder->wake = wake;
    finder->context = context;
    if (post_open(&finder->post, 0, 1, keep_asking)) return finder;
    finder_stop(finder);
    return NULL;
}

int finder_list(Finder *finder, FoundMatch matches[MAX_FOUND]) {
    if (!finder) return 0;
    SDL_LockMutex(finder->post.lock);
    int count = finder->count;
    for (int i = 0; i < count; i++) matches[i] = finder->sightings[i].match;
    SDL_UnlockMutex(finder->post.lock);
    return count;
}

void finder_stop(Finder *finder) {
    if (!finder) return;
    post_close(&finder->post);
    free(finder);
}
