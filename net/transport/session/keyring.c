#include "net/transport/session/keyring.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#define fsync _commit
#define LOCKED EACCES
#else
#include <sys/file.h>
#define LOCKED EWOULDBLOCK
#endif

enum { MAX_SLOTS = 100, FILE_SIZE = 512, UNFIT = -1, TURN_PATIENCE_MS = 3000 };

typedef struct {
    uint8_t token[TOKEN_SIZE];
    char name[TEXT_SIZE(MAX_NAME)];
    bool spectate;
} Saved;

static const Field SAVED_FIELDS[] = {
    {FIELD(Saved, token), AS_HEX},
    {FIELD(Saved, name), AS_TEXT(MAX_NAME)},
    {FIELD(Saved, spectate), AS_BOOL},
};
static const Table SAVED_TABLE = TABLE(Saved, SAVED_FIELDS);

// On failure -1, with errno LOCKED if another client has it.
static int open_locked(const char *path, int flags) {
#ifdef _WIN32
    return _sopen(path, flags | _O_RDWR | _O_BINARY, _SH_DENYRW, _S_IREAD | _S_IWRITE);
#else
    int file = open(path, flags | O_RDWR | O_CLOEXEC, 0600);
    if (file < 0 || flock(file, LOCK_EX | LOCK_NB) == 0) return file;
    close(file);
    errno = LOCKED;
    return -1;
#endif
}

static bool read_saved(int file, Saved *saved) {
    char text[FILE_SIZE];
    ssize_t size = read(file, text, sizeof text);
    json_t *json = size > 0 ? json_loadb(text, (size_t)size, 0, NULL) : NULL;
    Problem ignored;
    bool sound = json && fields_read(&SAVED_TABLE, json, saved, NULL, &ignored);
    json_decref(json);
    return sound;
}

static bool write_saved(int file, const Saved *saved) {
    char text[FILE_SIZE];
    json_t *json = fields_write(&SAVED_TABLE, saved, NULL);
    size_t size = json_dumpb(json, text, sizeof text, JSON_COMPACT);
    json_decref(json);
    return write(file, text, size) == (ssize_t)size && fsync(file) == 0;
}

// Another name still fits, since a player may have changed theirs.
static int fitness(const Saved *saved, int slot, const KeyWish *wish) {
    if (slot == wish->slot) return 4;
    if (wish->spectate && !saved->spectate) return UNFIT;
    return 2 * (saved->spectate == wish->spectate) + text_same(saved->name, wish->name);
}

static bool slot_path(const FilePath *folder, const char *match_id, int slot, FilePath *path,
                      Problem *problem) {
    char name[MATCH_ID_LENGTH + sizeof "-100.json"];
    snprintf(name, sizeof name, "%s-%d.json", match_id, slot);
    return folder_path(folder, "tokens", name, path, problem);
}

static bool take_saved(const FilePath *folder, const char *match_id, const KeyWish *wish,
                       SeatKey *key, Problem *problem) {
    int best = UNFIT;
    FilePath path = {""};
    for (int slot = 1; slot <= MAX_SLOTS; slot++) {
        if (!slot_path(folder, match_id, slot, &path, problem)) break;
        int file = open_locked(path.text, 0);
        if (file < 0) continue;
        Saved saved;
        if (!read_saved(file, &saved) || fitness(&saved, slot, wish) <= best) {
            close(file);
            continue;
        }
        best = fitness(&saved, slot, wish);
        keyring_release(key);
        *key = (SeatKey){.slot = slot, .file = file};
        memcpy(key->token, saved.token, TOKEN_SIZE);
    }
    return key->slot;
}

static bool make_new(const FilePath *folder, const char *match_id, const KeyWish *wish,
                     SeatKey *key, Problem *problem) {
    Saved saved = {.spectate = wish->spectate};
    memcpy(saved.name, wish->name, sizeof saved.name);
    digest_random(saved.token, TOKEN_SIZE);
    FilePath path = {""};
    for (int slot = 1; slot <= MAX_SLOTS; slot++) {
        if (!slot_path(folder, match_id, slot, &path, problem)) return false;
        int file = open_locked(path.text, O_CREAT | O_EXCL);
        if (file < 0 && errno == EEXIST) continue;
        if (file < 0) break;
        *key = (SeatKey){.slot = slot, .file = file};
        memcpy(key->token, saved.token, TOKEN_SIZE);
        if (write_saved(file, &saved)) return true;
        break;
    }
    problem_set(problem, "The key to your seat cannot be saved as %s: %s.", path.text,
                strerror(errno));
    bool half_made = key->slot != 0; // and would use its slot up for good
    keyring_release(key);
    if (half_made) remove(path.text);
    return false;
}

// A client locks each token that it looks at, so another looking at the same time would miss its
// own. Gives the file to close afterwards, or -1 to go ahead without a turn.
static int await_turn(const FilePath *folder, Problem *problem) {
    FilePath path = {""};
    if (!folder_path(folder, "tokens", "lock", &path, problem)) return -1;
    for (int waited_ms = 0; waited_ms < TURN_PATIENCE_MS; waited_ms++) {
        int file = open_locked(path.text, O_CREAT);
        if (file >= 0 || errno != LOCKED) return file;
        SDL_Delay(1);
    }
    return -1;
}

bool keyring_take(const FilePath *folder, const char *match_id, const KeyWish *wish, SeatKey *key,
                  Problem *problem) {
    keyring_release(key);
    if (!lobby_is_id(match_id)) { // it comes from the host, and goes into file names
        return problem_set(problem, "The host gave its match an id that makes no sense.");
    }
    int turn = await_turn(folder, problem);
    bool taken = take_saved(folder, match_id, wish, key, problem) ||
                 make_new(folder, match_id, wish, key, problem);
    if (turn >= 0) close(turn);
    return taken;
}

void keyring_release(SeatKey *key) {
    if (key->slot) close(key->file);
    *key = (SeatKey){0};
}
