#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): asks for nftw
#include "tests/net/scratch.h"

#include <ftw.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "tests/support/test.h"

static ScratchPath root;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_root(void) {
    nftw(root.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

ScratchPath scratch_folder(void) {
    static int count;
    if (!count) {
        const char *temporary = getenv("TMPDIR");
        snprintf(root.text, sizeof root.text, "%s/spellmoot é 魔法 XXXXXX",
                 temporary ? temporary : "/tmp");
        assert_non_null(mkdtemp(root.text));
        atexit(remove_root);
    }
    ScratchPath folder;
    snprintf(folder.text, sizeof folder.text, "%s/%d/", root.text, ++count);
    assert_int_equal(mkdir(folder.text, 0700), 0);
    return folder;
}

ScratchPath scratch_path(const ScratchPath *folder, const char *name) {
    ScratchPath path;
    snprintf(path.text, sizeof path.text, "%s%s", folder->text, name);
    return path;
}

void scratch_write(const ScratchPath *file, const void *data, size_t size) {
    FILE *out = fopen(file->text, "wb");
    if (!out) abort();
    assert_int_equal(fwrite(data, 1, size, out), size);
    assert_int_equal(fclose(out), 0);
}

char *scratch_read(const ScratchPath *file, size_t *size) {
    struct stat status = {0};
    assert_int_equal(stat(file->text, &status), 0);
    char *data = calloc((size_t)status.st_size + 1, 1);
    FILE *in = fopen(file->text, "rb");
    if (!data || !in) abort();
    size_t length = fread(data, 1, (size_t)status.st_size, in);
    fclose(in);
    if (size) *size = length;
    return data;
}

static void set_size_limit(rlim_t bytes) {
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

void scratch_limit_size(size_t bytes) {
    (void)signal(SIGXFSZ, SIG_IGN);
    set_size_limit(bytes);
}

void scratch_lift_limit(void) {
    set_size_limit(RLIM_INFINITY);
}

int scratch_find(const ScratchPath *folder, const char *pattern, ScratchPath *first) {
    glob_t found;
    if (glob(scratch_path(folder, pattern).text, 0, NULL, &found) != 0) return 0;
    if (first) snprintf(first->text, sizeof first->text, "%s", found.gl_pathv[0]);
    int count = (int)found.gl_pathc;
    globfree(&found);
    return count;
}
