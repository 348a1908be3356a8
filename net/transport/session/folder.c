#include "net/transport/session/folder.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "net/session.h"
#include "net/store/shelf.h"

#ifdef _WIN32
#include <direct.h>
#define mkdir(path, mode) _mkdir(path)
#endif

#define SLOT_MARK "-player"

enum { NAME_SIZE = 128 };

bool folder_path(const FilePath *folder, const char *subfolder, const char *name, FilePath *path,
                 Problem *problem) {
    char parent[sizeof path->text];
    snprintf(parent, sizeof parent, "%s%s", folder->text, subfolder);
    if (mkdir(parent, 0700) != 0 && errno != EEXIST) {
        return problem_set(problem, "The folder %s cannot be made: %s.", parent, strerror(errno));
    }
    *path = (FilePath){""};
    int size = snprintf(path->text, sizeof path->text, "%s/%s", parent, name);
    return size < (int)sizeof path->text || problem_set(problem, "The folder's path is too long.");
}

bool folder_new_match(const FilePath *folder, FilePath *path, Problem *problem) {
    char date[sizeof "2000-01-01"] = "", name[NAME_SIZE];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%d", gmtime(&now));
    uint32_t random;
    digest_random(&random, sizeof random);
    snprintf(name, sizeof name, "%s-%08x" STORE_EXTENSION, date, (unsigned)random);
    return folder_path(folder, SESSION_MATCHES_FOLDER, name, path, problem);
}

bool folder_joined_match(const FilePath *folder, const char *match_id, int32_t rematches, int slot,
                         FilePath *path, Problem *problem) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s-%d" SLOT_MARK "%d" STORE_EXTENSION, match_id, (int)rematches,
             slot);
    return folder_path(folder, SESSION_MATCHES_FOLDER, name, path, problem);
}

int folder_slot_of(const char *path) {
    const char *mark = strrchr(path, '-');
    if (!mark || strncmp(mark, SLOT_MARK, strlen(SLOT_MARK)) != 0) return 0;
    return (int)strtol(mark + strlen(SLOT_MARK), NULL, 10);
}

bool folder_write_report(const FilePath *folder, const char *match_id, int32_t step,
                         const char *text, FilePath *path, Problem *problem) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "desync-%s-step%d.json", match_id, (int)step);
    if (!folder_path(folder, "reports", name, path, problem)) return false;
    FILE *file = fopen(path->text, "wb");
    bool written = file && fprintf(file, "%s\n", text) > 0;
    if (file && fclose(file) != 0) written = false;
    return written ||
           problem_set(problem, "%s cannot be written: %s.", path->text, strerror(errno));
}

static bool seats_others(const Heading *heading) {
    for (int i = 0; i < heading->player_count; i++) {
        const HeadingPlayer *player = &heading->players[i];
        if (player->name[0] && !player->computer && !player->local) return true;
    }
    return false;
}

void folder_discard_lobby(const FilePath *path, bool despite_others) {
    Summary summary;
    shelf_summarize(path->text, &summary);
    if (summary.status != STORE_OK || summary.progress.started) return;
    if (!despite_others && seats_others(&summary.heading)) return;
    Problem ignored;
    shelf_delete(path->text, &ignored);
}
