#include "net/store/status.h"

static const char *const STATUS_TEXT[STORE_STATUS_COUNT] = {
    [STORE_OK] = "",
    [STORE_MISSING] = "There is no such file or folder.",
    [STORE_EMPTY] = "The match file is empty.",
    [STORE_CUT_OFF] = "The match file is cut off: it was not copied or downloaded to its end.",
    [STORE_DAMAGED] = "The match file is damaged.",
    [STORE_FOREIGN] = "This is not a Spellmoot match file.",
    [STORE_NEWER] = "The match file is from a newer version of Spellmoot. Update to open it.",
    [STORE_IN_USE] = "The match is already open in another window or host.",
    [STORE_FULL] = "The match cannot be saved because the disk is full.",
    [STORE_READ_ONLY] = "The match file, its folder or its disk is read-only or off limits.",
    [STORE_FAILED] = "The match file cannot be read or written.",
};

const char *store_status_text(StoreStatus status) {
    return STATUS_TEXT[status];
}
