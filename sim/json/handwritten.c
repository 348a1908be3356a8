#include "sim/json/handwritten.h"

#include <string.h>

json_t *handwritten_parse(const char *text, size_t size, Problem *problem) {
    static const char BYTE_ORDER_MARK[] = {'\xef', '\xbb', '\xbf'};
    if (size >= sizeof BYTE_ORDER_MARK &&
        memcmp(text, BYTE_ORDER_MARK, sizeof BYTE_ORDER_MARK) == 0) {
        text += sizeof BYTE_ORDER_MARK;
        size -= sizeof BYTE_ORDER_MARK;
    }
    json_error_t error;
    json_t *json = json_loadb(text, size, JSON_REJECT_DUPLICATES, &error);
    if (json) return json;
    bool encoding = json_error_code(&error) == json_error_invalid_utf8;
    problem_set(problem, "line %d, column %d: %s%s", error.line, error.column, error.text,
                encoding ? " (save the file as UTF-8)" : "");
    return NULL;
}

Word handwritten_keyword(const char *text, char joiner) {
    Word word = {0};
    text_tidy(word.text, sizeof word.text, text);
    for (char *c = word.text; *c; c++) {
        if (*c >= 'A' && *c <= 'Z') *c += 'a' - 'A';
        if (*c == ' ' || *c == '-' || *c == '_') *c = joiner;
    }
    return word;
}

bool handwritten_tidy_keys(json_t *object, Problem *problem) {
    json_t *tidy = json_object();
    const char *key = NULL;
    json_t *value = NULL;
    bool ok = true;
    json_object_foreach(object, key, value) {
        Word word = handwritten_keyword(key, '_');
        if (json_object_get(tidy, word.text))
            ok = problem_set(problem, "%s: duplicate key", word.text);
        json_object_set(tidy, word.text, value);
    }
    json_object_clear(object);
    json_object_update_new(object, tidy);
    return ok;
}
