// Turns a rule file as a person wrote it into the exact form that rule_set_read takes.
#include "sim/json/rule_set.h"

#include <string.h>

typedef struct {
    char text[TEXT_SIZE(2 * MAX_SPELL_NAME)]; // room to see that a name is too long
} Word;

// Keys, kinds and figures are ASCII, in any case, with a space, hyphen or underscore between words.
static Word keyword(const char *text, char joiner) {
    Word word = {0};
    text_tidy(word.text, sizeof word.text, text);
    for (char *c = word.text; *c; c++) {
        if (*c >= 'A' && *c <= 'Z') *c += 'a' - 'A';
        if (*c == ' ' || *c == '-' || *c == '_') *c = joiner;
    }
    return word;
}

static json_t *tidy_value(const char *key, json_t *value) {
    if (!json_is_string(value)) return json_incref(value);
    const char *text = json_string_value(value);
    if (strcmp(key, "kind") == 0) return json_string(keyword(text, '_').text);
    if (strcmp(key, "figure") == 0) return json_string(keyword(text, '-').text);
    Word name;
    text_tidy(name.text, sizeof name.text, text);
    return json_string(name.text);
}

static bool tidy_object(json_t *object, Problem *problem) {
    json_t *tidy = json_object();
    const char *key = NULL;
    json_t *value = NULL;
    bool ok = true;
    json_object_foreach(object, key, value) {
        Word word = keyword(key, '_');
        if (json_object_get(tidy, word.text))
            ok = problem_set(problem, "%s: duplicate key", word.text);
        json_object_set_new(tidy, word.text, tidy_value(word.text, value));
    }
    json_object_clear(object);
    json_object_update_new(object, tidy);
    return ok;
}

static bool check_figure(const json_t *row, const json_t *builtin, Problem *problem) {
    const json_t *figure = json_object_get(row, "figure");
    const json_t *known = json_object_get(builtin, "spells");
    for (size_t i = 0; i < json_array_size(known); i++)
        if (json_equal(figure, json_object_get(json_array_get(known, i), "figure"))) return true;
    return problem_set(problem, "figure: there is no \"%s\"; use one from the built-in rules",
                       json_string_value(figure));
}

static bool read_tidied(json_t *json, const json_t *builtin, Rules *rules, Problem *problem) {
    if (!tidy_object(json, problem)) return false;
    const char *key = NULL;
    const json_t *value = NULL;
    json_object_foreach(json, key, value) {
        if (strcmp(key, "name") != 0 && strcmp(key, "spells") != 0)
            return problem_set(problem, "%s: unknown key", key);
    }

    const json_t *rows = json_object_get(json, "spells");
    size_t count = json_array_size(rows);
    for (size_t i = 0; i < count && i < MAX_SPELLS; i++)
        if (!tidy_object(json_array_get(rows, i), problem))
            return rule_set_blame(json_array_get(rows, i), i, problem);

    if (!rule_set_read(json, rules, problem)) return false;
    for (size_t i = 0; i < count; i++)
        if (!check_figure(json_array_get(rows, i), builtin, problem))
            return rule_set_blame(json_array_get(rows, i), i, problem);
    return true;
}

bool rule_set_parse(const char *text, size_t size, Rules *rules, Problem *problem) {
    static const char BYTE_ORDER_MARK[] = {'\xef', '\xbb', '\xbf'};
    if (size > MAX_RULE_FILE_SIZE)
        return problem_set(problem, "larger than the limit of %d MiB", MAX_RULE_FILE_SIZE >> 20);
    if (size >= sizeof BYTE_ORDER_MARK &&
        memcmp(text, BYTE_ORDER_MARK, sizeof BYTE_ORDER_MARK) == 0) {
        text += sizeof BYTE_ORDER_MARK;
        size -= sizeof BYTE_ORDER_MARK;
    }
    json_error_t error;
    json_t *json = json_loadb(text, size, JSON_REJECT_DUPLICATES, &error);
    if (!json)
        return problem_set(
            problem, "line %d, column %d: %s%s", error.line, error.column, error.text,
            json_error_code(&error) == json_error_invalid_utf8 ? " (save the file as UTF-8)" : "");

    json_t *builtin = json_loads(rule_set_builtin_text(), 0, NULL);
    bool ok = read_tidied(json, builtin, rules, problem);
    json_decref(builtin);
    json_decref(json);
    return ok;
}
