// A one-line text field with cursor, selection, clipboard and input-method composition. With a
// controller, A opens a keyboard on screen. Its text is always valid UTF-8 with no control codes.
#pragma once

#include "game/ui/ui.h"

enum { FIELD_MAX_CHARACTERS = 500, FIELD_BYTES = FIELD_MAX_CHARACTERS * 4 + 1 };

// All zeroes is an empty field.
typedef struct {
    char text[FIELD_BYTES];
    int cursor, anchor; // byte offsets; the selection lies between them
    float scroll;
    bool dragging;
} TextField;

typedef struct {
    const char *name;   // for input_touch and input_focus
    const char *hint;   // shown while empty
    int max_characters; // 0: FIELD_MAX_CHARACTERS
    bool secret;
    bool first; // the focus starts here
} FieldStyle;

typedef enum { FIELD_IDLE, FIELD_EDITED, FIELD_ENTERED } FieldResult;

// Typing lasts while the field has the focus. Escape gives it up, and is then still a shortcut.
FieldResult ui_field(Ui *ui, Rect rect, TextField *field, FieldStyle style);
void ui_field_set(TextField *field, const char *text);
