// Tables that list a struct's fields once, and drive JSON writing, range-checked reading and
// comparing. A row is a place followed by a type:
//     {FIELD(Piece, owner), AS_INT(0, 7)},
//     {LIST(Path, squares, length), AS_SQUARE, IF_SET},
#pragma once

#include <jansson.h>

#include "sim/base/problem.h"
#include "sim/state.h"

typedef enum {
    FIELD_INT,    // signed, of any width
    FIELD_BOOL,   //
    FIELD_ENUM,   // written by name
    FIELD_TEXT,   // a char array of clean text
    FIELD_HEX,    // a byte array
    FIELD_SEATS,  // a SeatSet, written as a list of seats
    FIELD_SPELL,  // a SpellId, written by name; null for NO_SPELL
    FIELD_RECORD, // a struct with a table of its own
} FieldType;

typedef enum {
    SHAPE_ONE,
    SHAPE_LIST,   // an array with a separate signed count
    SHAPE_SPARSE, // an array written as an object keyed by index, without its all-zero items
} FieldShape;

typedef struct Table Table;

typedef struct {
    const char *key;
    size_t offset, size; // the size of one item
    FieldShape shape;
    size_t capacity, count_offset, count_size;
    FieldType type;
    int64_t min, max; // a text's `max` is in characters
    const char *const *names;
    const Table *table;
    bool optional; // left out when it is zero, false or empty; otherwise it must be there
} Field;

struct Table {
    const Field *fields;
    size_t count, size;
};

#define TABLE(Type, rows)                                                                          \
    { rows, COUNT(rows), sizeof(Type) }

// NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot stand in parentheses
#define MEMBER(Type, member) (((Type *)0)->member)
#define NAMED(name, Type, member)                                                                  \
    .key = name, .offset = offsetof(Type, member), .size = sizeof(MEMBER(Type, member))
#define FIELD(Type, member) NAMED(#member, Type, member)
#define ITEMS(name, Type, member)                                                                  \
    .key = name, .offset = offsetof(Type, member), .size = sizeof(MEMBER(Type, member)[0]),        \
    .capacity = COUNT(MEMBER(Type, member))
#define SPARSE(Type, member) ITEMS(#member, Type, member), .shape = SHAPE_SPARSE
#define NAMED_LIST(name, Type, member, counter)                                                    \
    ITEMS(name, Type, member), .shape = SHAPE_LIST, .count_offset = offsetof(Type, counter),       \
                               .count_size = sizeof(MEMBER(Type, counter))
#define LIST(Type, member, counter) NAMED_LIST(#member, Type, member, counter)
// NOLINTEND(bugprone-macro-parentheses)

#define AS_INT(low, high) .type = FIELD_INT, .min = (low), .max = (high)
#define AS_BOOL .type = FIELD_BOOL
#define AS_ENUM(list) .type = FIELD_ENUM, .names = (list), .max = COUNT(list) - 1
#define AS_TEXT(characters) .type = FIELD_TEXT, .max = (characters)
#define AS_HEX .type = FIELD_HEX
#define AS_SEATS .type = FIELD_SEATS
#define AS_SPELL .type = FIELD_SPELL
#define AS_RECORD(rows) .type = FIELD_RECORD, .table = &(rows)
#define IF_SET .optional = true

#define AS_SEAT AS_INT(0, MAX_SEATS - 1)
#define AS_SQUARE AS_INT(0, SQUARE_COUNT - 1)
#define AS_SERIAL AS_INT(0, MAX_SERIAL)

// Of steps, rounds and pieces: it leaves room to count on without overflow.
enum { MAX_SERIAL = 2000000000 };

// The flags of the canonical form.
#define JSON_CANONICAL (JSON_COMPACT | JSON_SORT_KEYS)

// `rules` names the spells, and may be NULL where a table has none. The caller owns the object.
json_t *fields_write(const Table *table, const void *record, const Rules *rules);

// Zeroes the record and fills it. A missing or unknown key, a wrong type or a value out of range
// is refused with its place, as `top.37.owner: ...`, leaving the record unfit for use.
bool fields_read(const Table *table, const json_t *json, void *record, const Rules *rules,
                 Problem *problem);

// The fields that differ, as an array of {"field": "top.37.owner", "ours": 1, "theirs": 2}.
json_t *fields_compare(const Table *table, const void *ours, const void *theirs,
                       const Rules *rules);
