#include "game/ui/field.h"

#include "game/ui/context.h"
#include "game/ui/draw.h"
#include "game/ui/sprite.h"
#include "sim/base/text.h"

#include <math.h>
#include <stdio.h>

#define BULLET "•"

static const TextStyle FIELD_TEXT = {FONT_BODY, 15, COLOR_TEXT, ALIGN_LEFT};

static int selection_start(const TextField *field) {
    return int_min(field->cursor, field->anchor);
}

static int selection_end(const TextField *field) {
    return int_max(field->cursor, field->anchor);
}

static void erase_selection(TextField *field) {
    const char *rest = field->text + selection_end(field);
    memmove(field->text + selection_start(field), rest, strlen(rest) + 1);
    field->cursor = field->anchor = selection_start(field);
}

static int count_characters(const char *text, int bytes) {
    int count = 0;
    for (size_t at = 0; at < (size_t)bytes; at = text_next(text, at)) count++;
    return count;
}

// Takes as many whole, clean characters as there is room for.
static void insert(TextField *field, const char *text, int max_characters) {
    erase_selection(field);
    int room = max_characters - count_characters(field->text, (int)strlen(field->text));
    for (size_t size = 0; *text && room > 0; text += size) {
        char character[TEXT_SIZE(1)] = "";
        size = text_next(text, 0);
        memcpy(character, text, SDL_min(size, sizeof character - 1));
        if (size >= sizeof character || text_length(character) != 1) continue;
        char *at = field->text + field->cursor;
        memmove(at + size, at, strlen(at) + 1);
        memcpy(at, character, size);
        field->anchor = field->cursor += (int)size;
        room--;
    }
}

void ui_field_set(TextField *field, const char *text) {
    *field = (TextField){0};
    insert(field, text, FIELD_MAX_CHARACTERS);
}

// So that CRLF becomes one space, as LF does.
static void drop_returns(char *text) {
    char *to = text;
    for (; *text; text++) {
        if (text[0] != '\r' || text[1] != '\n') *to++ = *text;
    }
    *to = '\0';
}

static void paste(TextField *field, int max_characters) {
    char *pasted = SDL_GetClipboardText();
    if (!pasted) return;
    char tidy[FIELD_BYTES];
    drop_returns(pasted);
    text_tidy(tidy, sizeof tidy, pasted);
    SDL_free(pasted);
    if (*tidy) insert(field, tidy, max_characters);
}

static void copy(const TextField *field) {
    char selected[FIELD_BYTES];
    int start = selection_start(field);
    (void)snprintf(selected, sizeof selected, "%.*s", selection_end(field) - start,
                   field->text + start);
    if (*selected) SDL_SetClipboardText(selected);
}

// Whether `at` is inside what reads as one character: before an accent, a variation selector or a
// skin tone, or beside the joiner of two emoji.
static bool splits_character(const char *text, size_t at) {
    static const char JOINER[] = "\u200d";
    static const char *const CLINGING[][2] = {
        {"\u0300", "\u036f"}, {"\u0483", "\u0489"}, {"\u1ab0", "\u1aff"},
        {"\u1dc0", "\u1dff"}, {JOINER, JOINER},     {"\u20d0", "\u20ff"},
        {"\u3099", "\u309a"}, {"\ufe00", "\ufe0f"}, {"\U0001f3fb", "\U0001f3ff"}};
    if (at == 0 || !text[at]) return false;
    for (size_t i = 0; i < COUNT(CLINGING); i++) { // UTF-8 sorts as its code points do
        size_t size = strlen(CLINGING[i][0]);
        if (strncmp(text + at, CLINGING[i][0], size) >= 0 &&
            strncmp(text + at, CLINGING[i][1], size) <= 0)
            return true;
    }
    return !strncmp(text + text_previous(text, at), JOINER, strlen(JOINER));
}

static bool is_word_edge(const char *text, size_t at) {
    return at == 0 || !text[at] || (text[at - 1] == ' ' && text[at] != ' ');
}

static int neighbour(const char *text, int from, int way, bool whole_word) {
    size_t at = (size_t)from;
    do {
        at = way < 0 ? text_previous(text, at) : text_next(text, at);
    } while (whole_word ? !is_word_edge(text, at) : splits_character(text, at));
    return (int)at;
}

static void move_cursor(TextField *field, int to, bool selecting) {
    field->cursor = to;
    if (!selecting) field->anchor = to;
}

static void step_cursor(TextField *field, const Input *input) {
    int edge = input->dx < 0 ? selection_start(field) : selection_end(field);
    bool collapses = field->cursor != field->anchor && !input->shift;
    int to = collapses ? edge : neighbour(field->text, field->cursor, input->dx, input->command);
    move_cursor(field, to, input->shift);
}

static void erase(TextField *field, int way, bool whole_word) {
    if (field->cursor == field->anchor)
        field->cursor = neighbour(field->text, field->cursor, way, whole_word);
    erase_selection(field);
}

static void select_all(TextField *field) {
    field->anchor = 0;
    field->cursor = (int)strlen(field->text);
}

static void command_key(TextField *field, SDL_Keycode key, FieldStyle style) {
    if (key == SDLK_a) select_all(field);
    if (key == SDLK_v) paste(field, style.max_characters);
    if ((key == SDLK_c || key == SDLK_x) && !style.secret) copy(field);
    if (key == SDLK_x) erase_selection(field);
}

// False for a key that is not the field's.
static bool edit_with_key(TextField *field, const Input *input, FieldStyle style) {
    switch (input->key) {
    case SDLK_LEFT:
    case SDLK_RIGHT: step_cursor(field, input); return true;
    case SDLK_HOME: move_cursor(field, 0, input->shift); return true;
    case SDLK_END: move_cursor(field, (int)strlen(field->text), input->shift); return true;
    case SDLK_BACKSPACE: erase(field, -1, input->command); return true;
    case SDLK_DELETE: erase(field, 1, input->command); return true;
    case SDLK_INSERT:
        if (input->shift) paste(field, style.max_characters);
        return true;
    default:
        if (input->command) command_key(field, input->key, style);
        return input->command;
    }
}

// Returns whether Enter was pressed.
static bool take_typing(Ui *ui, TextField *field, FieldStyle style) {
    Input input = ui->input;
    bool composing = ui->composition[0]; // the keys then belong to the input method
    if (input.kind == INPUT_TEXT) {
        ui->composition[0] = '\0';
        insert(field, input.text, style.max_characters);
    } else if (input.kind == INPUT_COMPOSITION) {
        text_tidy(ui->composition, sizeof ui->composition, input.text);
    } else if (input.kind != INPUT_KEY) {
        return false;
    } else if (!composing && input.key != SDLK_RETURN && !edit_with_key(field, &input, style)) {
        if (input.key == SDLK_ESCAPE) input_focus(ui, NULL);
        return false;
    }
    input_take(ui);
    return input.key == SDLK_RETURN && !composing && !input.repeat;
}

// The text as it is drawn: in bullets if secret, and with any composition at the cursor.
typedef struct {
    char text[FIELD_BYTES + NOTICE_BYTES];
    int cursor, anchor;
} Shown;

static void make_shown(Shown *shown, const TextField *field, bool secret, const char *composition) {
    if (secret) {
        const int size = sizeof BULLET - 1;
        int count = count_characters(field->text, (int)strlen(field->text));
        shown->text[0] = '\0';
        for (int i = 0; i < count; i++) memcpy(shown->text + i * size, BULLET, sizeof BULLET);
        shown->cursor = size * count_characters(field->text, field->cursor);
        shown->anchor = size * count_characters(field->text, field->anchor);
        return;
    }
    (void)snprintf(shown->text, sizeof shown->text, "%.*s%s%s", field->cursor, field->text,
                   composition, field->text + field->cursor);
    shown->cursor = field->cursor + (int)strlen(composition);
    shown->anchor = *composition ? field->cursor : field->anchor;
}

static void point_cursor(Ui *ui, TextField *field, const Shown *shown, Rect line) {
    float x = ui->pointer.x - line.x + field->scroll + FIELD_TEXT.size / 4;
    int characters = count_characters(shown->text, (int)text_fit(ui, shown->text, x, FIELD_TEXT));
    int to = 0;
    while (characters-- > 0 || splits_character(field->text, (size_t)to))
        to = (int)text_next(field->text, (size_t)to);
    bool pressed = ui->input.kind == INPUT_PRESS;
    if (pressed) field->dragging = ui->input.clicks < 2;
    if (field->dragging) {
        move_cursor(field, to, !pressed || ui->input.shift);
    } else {
        select_all(field);
    }
}

static void place_input_method(const Ui *ui, Rect caret) {
    float points = ui->scale / ui->window.density;
    SDL_SetTextInputRect(
        &(SDL_Rect){(int)(caret.x * points), (int)(caret.y * points), 1, (int)(caret.h * points)});
}

static void draw_contents(Ui *ui, TextField *field, const Shown *shown, Rect line, bool active) {
    float width = text_width(ui, shown->text, FIELD_TEXT);
    float cursor = text_part_width(ui, shown->text, (size_t)shown->cursor, FIELD_TEXT);
    float anchor = text_part_width(ui, shown->text, (size_t)shown->anchor, FIELD_TEXT);
    float scroll = fminf(fmaxf(field->scroll, cursor - line.w + 2), cursor);
    field->scroll = active ? fmaxf(0, fminf(scroll, width - line.w + 2)) : 0;

    Rect outer = draw_clip(ui, rect_inset(line, -1, 0));
    line.x -= field->scroll;
    Rect caret = {line.x + cursor, line.y + line.h / 2 - 10, 1.5F, 20};
    Rect range = {line.x + fminf(cursor, anchor), caret.y, fabsf(cursor - anchor), caret.h};
    if (active && ui->composition[0]) {
        draw_rect(ui, rect_cut_bottom(&range, 1.5F, 0), COLOR_GOLD);
    } else if (active) {
        draw_rect(ui, range, color_fade(COLOR_REACH, 0.4F));
    }
    text_draw(ui, (Rect){line.x, line.y, width, line.h}, shown->text, FIELD_TEXT);
    if (active) draw_rect(ui, caret, COLOR_GOLD);
    if (active && ui->painting) place_input_method(ui, caret);
    draw_unclip(ui, outer);
}

static bool keyboard_button(Ui *ui, Rect rect, const char *field_name) {
    char name[128];
    (void)snprintf(name, sizeof name, "%s: keyboard", field_name);
    Touch touch = input_touch(ui, name, rect, TOUCH_MOUSE_ONLY);
    Color color = touch.hovered ? COLOR_TEXT : color_fade(COLOR_DIM, 0.7F);
    Rect keys = rect_around(rect_centre(rect), 18, 12);
    draw_outline(ui, keys, 2.5F, 1, color);
    for (int i = 0; i < 4; i++)
        draw_rect(ui, (Rect){keys.x + 3.5F + 3 * (float)i, keys.y + 3, 2, 2}, color);
    draw_rect(ui, (Rect){keys.x + 5, keys.y + 7, 8, 1.5F}, color);
    return touch.clicked;
}

FieldResult ui_field(Ui *ui, Rect rect, TextField *field, FieldStyle style) {
    if (!style.max_characters) style.max_characters = FIELD_MAX_CHARACTERS;
    Hash id = input_id(style.name);
    Hash before = hash_text(0, field->text);
    bool on_screen = ui->keyboard.field == id;
    bool active = ui->focus.focus == id && input_reaches_here(ui);
    bool entered =
        (active || (on_screen && ui->input.from_screen)) && take_typing(ui, field, style);
    Touch touch = input_touch(ui, style.name, rect, style.first ? TOUCH_DEFAULT : 0);
    if (touch.secondary) paste(field, style.max_characters);

    draw_round(ui, rect, 7, COLOR_BACKDROP);
    draw_outline(ui, rect, 7, active ? 2 : 1,
                 active          ? COLOR_GOLD
                 : touch.hovered ? COLOR_DIM
                                 : COLOR_EDGE);
    Rect line = rect;
    rect_cut_left(&line, 10, 0);
    bool by_pad = touch.clicked && ui->device == DEVICE_PAD;
    if (keyboard_button(ui, rect_cut_right(&line, 32, 0), style.name) || by_pad) {
        ui->focus.focus = id;
        ui->keyboard = (Keyboard){.field = id};
    }

    Shown shown;
    make_shown(&shown, field, style.secret, active ? ui->composition : "");
    if (touch.held) {
        point_cursor(ui, field, &shown, line);
        make_shown(&shown, field, style.secret, "");
    }
    if (!shown.text[0] && style.hint) {
        text_draw(ui, rect_moved(line, active ? 4 : 0, 0), style.hint,
                  text_style(FONT_BODY, 14, color_fade(COLOR_DIM, 0.75F)));
    }
    draw_contents(ui, field, &shown, line, active);
    if (ui->keyboard.field == id) keyboard_show(ui, shown.text);
    ui->focus.will_type |= active;
    ui->keyboard.entered |= entered && on_screen;
    if (entered) return FIELD_ENTERED;
    return hash_text(0, field->text) == before ? FIELD_IDLE : FIELD_EDITED;
}
