#include "sim/json/fields.h"

#include <stdio.h>
#include <string.h>

enum { MAX_HEX_BYTES = 64 };

typedef struct {
    char text[24];
} Index;

static Index index_key(size_t index) {
    Index key;
    snprintf(key.text, sizeof key.text, "%u", (unsigned)index);
    return key;
}

static int64_t get_int(const void *at, size_t size) {
    switch (size) {
    case sizeof(int8_t): return *(const int8_t *)at;
    case sizeof(int16_t): return *(const int16_t *)at;
    case sizeof(int32_t): return *(const int32_t *)at;
    default: return *(const int64_t *)at;
    }
}

static void set_int(void *at, size_t size, int64_t value) {
    switch (size) {
    case sizeof(int8_t): *(int8_t *)at = (int8_t)value; break;
    case sizeof(int16_t): *(int16_t *)at = (int16_t)value; break;
    case sizeof(int32_t): *(int32_t *)at = (int32_t)value; break;
    default: *(int64_t *)at = value; break;
    }
}

static bool is_zero(const char *at, size_t size) {
    return at[0] == 0 && memcmp(at, at + 1, size - 1) == 0;
}

static json_t *write_seats(SeatSet seats) {
    json_t *list = json_array();
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        if (seats_have(seats, seat)) json_array_append_new(list, json_integer(seat));
    return list;
}

static json_t *write_hex(const void *bytes, size_t size) {
    char hex[2 * MAX_HEX_BYTES + 1];
    text_from_bytes(hex, bytes, size);
    return json_string_nocheck(hex);
}

static json_t *write_item(const Field *field, const void *at, const Rules *rules) {
    switch (field->type) {
    case FIELD_INT: return json_integer(get_int(at, field->size));
    case FIELD_BOOL: return json_boolean(*(const bool *)at);
    case FIELD_ENUM: return json_string_nocheck(field->names[get_int(at, field->size)]);
    case FIELD_TEXT: return json_string(at);
    case FIELD_HEX: return write_hex(at, field->size);
    case FIELD_SEATS: return write_seats(*(const SeatSet *)at);
    case FIELD_RECORD: return fields_write(field->table, at, rules);
    case FIELD_SPELL: break;
    }
    SpellId spell = *(const SpellId *)at;
    return spell == NO_SPELL ? json_null() : json_string_nocheck(rules->spells[spell].name);
}

static size_t list_length(const Field *field, const char *record) {
    return (size_t)get_int(record + field->count_offset, field->count_size);
}

static json_t *write_field(const Field *field, const char *record, const Rules *rules) {
    const char *at = record + field->offset;
    if (field->shape == SHAPE_ONE) return write_item(field, at, rules);

    json_t *items = field->shape == SHAPE_LIST ? json_array() : json_object();
    size_t count = field->shape == SHAPE_LIST ? list_length(field, record) : field->capacity;
    for (size_t i = 0; i < count; i++, at += field->size) {
        if (field->shape == SHAPE_LIST)
            json_array_append_new(items, write_item(field, at, rules));
        else if (!is_zero(at, field->size))
            json_object_set_new_nocheck(items, index_key(i).text, write_item(field, at, rules));
    }
    return items;
}

static bool is_empty(const Field *field, const char *record) {
    const char *at = record + field->offset;
    if (field->shape == SHAPE_LIST) return list_length(field, record) == 0;
    if (field->shape == SHAPE_SPARSE) return is_zero(at, field->size * field->capacity);
    if (field->type != FIELD_RECORD)
        return is_zero(at, field->type == FIELD_TEXT ? 1 : field->size);
    for (size_t i = 0; i < field->table->count; i++)
        if (!is_empty(&field->table->fields[i], at)) return false;
    return true;
}

json_t *fields_write(const Table *table, const void *record, const Rules *rules) {
    json_t *object = json_object();
    for (size_t i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        if (!field->optional || !is_empty(field, record))
            json_object_set_new_nocheck(object, field->key, write_field(field, record, rules));
    }
    return object;
}

// A problem starts as ": cause", and each level that it passes on the way out puts its key first.
static bool blame(Problem *problem, const char *key) {
    return problem_set(problem, "%.60s%s%s", key, problem->text[0] == ':' ? "" : ".",
                       problem->text);
}

static bool read_int(const json_t *json, int64_t min, int64_t max, int64_t *value,
                     Problem *problem) {
    *value = json_integer_value(json);
    if (json_is_integer(json) && *value >= min && *value <= max) return true;
    return problem_set(problem, ": must be a whole number from %lld to %lld", (long long)min,
                       (long long)max);
}

static bool read_seats(const json_t *json, SeatSet *seats, Problem *problem) {
    if (!json_is_array(json)) return problem_set(problem, ": must be a list of seats");
    for (size_t i = 0; i < json_array_size(json); i++) {
        int64_t seat = 0;
        if (!read_int(json_array_get(json, i), 0, MAX_SEATS - 1, &seat, problem)) return false;
        *seats |= seat_bit((Seat)seat);
    }
    return true;
}

static bool read_enum(const Field *field, const char *text, void *at, Problem *problem) {
    int value = text_find(text, field->names, (size_t)field->max + 1);
    if (value >= 0) {
        set_int(at, field->size, value);
        return true;
    }
    problem_set(problem, ": \"%.60s\" is none of", text);
    const char *separator = "";
    for (int64_t i = 0; i <= field->max; i++) {
        if (!field->names[i]) continue;
        problem_set(problem, "%s%s %s", problem->text, separator, field->names[i]);
        separator = ",";
    }
    return false;
}

static bool read_text(const Field *field, const char *text, char *at, Problem *problem) {
    int length = text_length(text);
    if (length < 0) return problem_set(problem, ": must not hold control characters");
    if (length > field->max || strlen(text) >= field->size)
        return problem_set(problem, ": must be at most %lld characters", (long long)field->max);
    memcpy(at, text, strlen(text) + 1);
    return true;
}

static bool read_string(const Field *field, const json_t *json, void *at, const Rules *rules,
                        Problem *problem) {
    const char *text = json_string_value(json);
    if (!text) return problem_set(problem, ": must be text in double quotes");
    if (field->type == FIELD_ENUM) return read_enum(field, text, at, problem);
    if (field->type == FIELD_TEXT) return read_text(field, text, at, problem);
    if (field->type == FIELD_HEX)
        return text_to_bytes(text, at, field->size) ||
               problem_set(problem, ": must be %u lower-case hex digits",
                           2 * (unsigned)field->size);
    *(SpellId *)at = rules ? rules_find(rules, text) : NO_SPELL;
    return *(SpellId *)at != NO_SPELL || problem_set(problem, ": no spell is \"%.60s\"", text);
}

static bool read_record(const Table *table, const json_t *json, char *record, const Rules *rules,
                        Problem *problem);

static bool read_item(const Field *field, const json_t *json, void *at, const Rules *rules,
                      Problem *problem) {
    int64_t value = 0;
    switch (field->type) {
    case FIELD_INT:
        if (!read_int(json, field->min, field->max, &value, problem)) return false;
        set_int(at, field->size, value);
        return true;
    case FIELD_BOOL:
        *(bool *)at = json_is_true(json);
        return json_is_boolean(json) || problem_set(problem, ": must be true or false");
    case FIELD_SEATS: return read_seats(json, at, problem);
    case FIELD_RECORD: return read_record(field->table, json, at, rules, problem);
    case FIELD_SPELL:
        if (json_is_null(json)) return true;
        break;
    case FIELD_ENUM:
    case FIELD_TEXT:
    case FIELD_HEX: break;
    }
    return read_string(field, json, at, rules, problem);
}

static bool read_list(const Field *field, const json_t *json, char *record, const Rules *rules,
                      Problem *problem) {
    size_t count = json_array_size(json);
    if (!json_is_array(json) || count > field->capacity)
        return problem_set(problem, ": must be a list of at most %u", (unsigned)field->capacity);
    set_int(record + field->count_offset, field->count_size, (int64_t)count);
    for (size_t i = 0; i < count; i++)
        if (!read_item(field, json_array_get(json, i), record + field->offset + i * field->size,
                       rules, problem))
            return blame(problem, index_key(i).text);
    return true;
}

static bool read_sparse(const Field *field, json_t *json, char *record, const Rules *rules,
                        Problem *problem) {
    if (!json_is_object(json)) return problem_set(problem, ": must be an object");
    const char *key = NULL;
    json_t *item = NULL;
    json_object_foreach(json, key, item) {
        size_t i = strtoul(key, NULL, 10);
        if (i >= field->capacity || strcmp(key, index_key(i).text) != 0)
            return problem_set(problem, ": keys must be from 0 to %u",
                               (unsigned)field->capacity - 1);
        if (!read_item(field, item, record + field->offset + i * field->size, rules, problem))
            return blame(problem, key);
    }
    return true;
}

static bool read_field(const Field *field, json_t *json, char *record, const Rules *rules,
                       Problem *problem) {
    if (field->shape == SHAPE_LIST) return read_list(field, json, record, rules, problem);
    if (field->shape == SHAPE_SPARSE) return read_sparse(field, json, record, rules, problem);
    return read_item(field, json, record + field->offset, rules, problem);
}

// A misspelt key is the likeliest cause of a missing one, so it is reported first.
static bool blame_key(const Table *table, const json_t *json, const char *missing,
                      Problem *problem) {
    json_t *unknown = json_deep_copy(json);
    for (size_t i = 0; i < table->count; i++) json_object_del(unknown, table->fields[i].key);
    const char *key = json_object_iter_key(json_object_iter(unknown));
    problem_set(problem, key ? ": unknown key" : ": missing");
    blame(problem, key ? key : missing);
    json_decref(unknown);
    return false;
}

static bool read_record(const Table *table, const json_t *json, char *record, const Rules *rules,
                        Problem *problem) {
    if (!json_is_object(json)) return problem_set(problem, ": must be an object");
    size_t known = 0;
    for (size_t i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        json_t *value = json_object_get(json, field->key);
        if (!value && !field->optional) return blame_key(table, json, field->key, problem);
        if (!value) continue;
        if (!read_field(field, value, record, rules, problem)) return blame(problem, field->key);
        known++;
    }
    return known == json_object_size(json) || blame_key(table, json, "", problem);
}

bool fields_read(const Table *table, const json_t *json, void *record, const Rules *rules,
                 Problem *problem) {
    memset(record, 0, table->size);
    if (!json_is_object(json)) return problem_set(problem, "must be an object");
    return read_record(table, json, record, rules, problem);
}

static void compare(json_t *found, const char *place, json_t *ours, json_t *theirs);

static void compare_at(json_t *found, const char *place, const char *key, json_t *ours,
                       json_t *theirs) {
    char inner[128];
    snprintf(inner, sizeof inner, "%s%s%s", place, place[0] ? "." : "", key);
    compare(found, inner, ours, theirs);
}

static void compare(json_t *found, const char *place, json_t *ours, json_t *theirs) {
    const char *key = NULL;
    json_t *value = NULL;
    if (json_equal(ours, theirs)) return;
    if (json_is_object(ours) && json_is_object(theirs)) {
        json_object_foreach(ours, key, value) {
            compare_at(found, place, key, value, json_object_get(theirs, key));
        }
        json_object_foreach(theirs, key, value) {
            if (!json_object_get(ours, key)) compare_at(found, place, key, NULL, value);
        }
    } else if (json_array_size(ours) > 0 && json_array_size(ours) == json_array_size(theirs)) {
        for (size_t i = 0; i < json_array_size(ours); i++)
            compare_at(found, place, index_key(i).text, json_array_get(ours, i),
                       json_array_get(theirs, i));
    } else {
        json_array_append_new(
            found, json_pack("{sssO?sO?}", "field", place, "ours", ours, "theirs", theirs));
    }
}

json_t *fields_compare(const Table *table, const void *ours, const void *theirs,
                       const Rules *rules) {
    json_t *found = json_array();
    json_t *our_json = fields_write(table, ours, rules);
    json_t *their_json = fields_write(table, theirs, rules);
    compare(found, "", our_json, their_json);
    json_decref(our_json);
    json_decref(their_json);
    return found;
}
