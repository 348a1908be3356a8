// Turns a rule file as a person wrote it into the exact form that rule_set_read takes.
#include "sim/json/rule_set.h"

#include <string.h>

#include "sim/json/handwritten.h"

static json_t *tidy_text(const char *key, const char *text) {
    if (strcmp(key, "kind") == 0) return json_string(handwritten_keyword(text, '_').text);
    if (strcmp(key, "figure") == 0) return json_string(handwritten_keyword(text, '-').text);
    Word name;
    text_tidy(name.text, sizeof name.text, text);
    return json_string(name.text);
}

static bool tidy_object(json_t *object, Problem *problem) {
    bool ok = handwritten_tidy_keys(object, problem);
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *text = json_string_value(json_object_iter_value(at));
        if (text) json_object_iter_set_new(object, at, tidy_text(json_object_iter_key(at), text));
    }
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
    if (size > MAX_RULE_FILE_SIZE)
        return problem_set(problem, "larger than the limit of %d MiB", MAX_RULE_FILE_SIZE >> 20);
    json_t *json = handwritten_parse(text, size, problem);
    if (!json) return false;

    json_t *builtin = json_loads(rule_set_builtin_text(), 0, NULL);
    bool ok = read_tidied(json, builtin, rules, problem);
    json_decref(builtin);
    json_decref(json);
    return ok;
}
