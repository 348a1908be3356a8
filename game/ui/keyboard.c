// The keyboard on screen, for a controller or a mouse. It types by sending its field ordinary
// input.
#include "game/ui/context.h"

#include "game/ui/draw.h"
#include "game/ui/widgets.h"

#include <stdio.h>

enum { ROWS = 4, COLUMNS = 12 };
#define KEY_W 50.0F
#define KEY_H 40.0F
#define GAP 6.0F

typedef struct {
    const char *name;
    const char *keys[2]; // small and capital, row after row
} Page;

static const Page PAGES[] = {
    {"abc",
     {"1234567890.:qwertyuiop-_asdfghjkl'!?zxcvbnm,/@()",
      "1234567890.:QWERTYUIOP+=ASDFGHJKL\"#*ZXCVBNM;&%$~"}},
    {"äéñ",
     {"áàâäãåæąçčćďéèêëęěğíìîïıłñńňóòôöõøřšśşßťúùûüýžżź",
      "ÁÀÂÄÃÅÆĄÇČĆĎÉÈÊËĘĚĞÍÌÎÏİŁÑŃŇÓÒÔÖÕØŘŠŚŞẞŤÚÙÛÜÝŽŻŹ"}},
    {"абв",
     {"йцукенгшщзхъфывапролджэёячсмитьбюіїєґўјљњћђџ.,!?",
      "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЁЯЧСМИТЬБЮІЇЄҐЎЈЉЊЋЂЏ.,!?"}},
    {"αβγ",
     {"αβγδεζηθικλμνξοπρστυφχψωςάέήίόύώϊϋ;!<>[]{}\\|^`.,",
      "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ€ΆΈΉΊΌΎΏΪΫ;!<>[]{}\\|^`.,"}},
};

void keyboard_show(Ui *ui, const char *text) {
    enum { SHOWN_CHARACTERS = 44 };
    size_t from = strlen(text);
    for (int i = 0; i < SHOWN_CHARACTERS; i++) from = text_previous(text, from);
    (void)snprintf(ui->keyboard.preview, sizeof ui->keyboard.preview, "%s", text + from);
    ui->keyboard.wanted = true;
}

static void send_text(Ui *ui, const char *text) {
    (void)snprintf(ui->keyboard.typed, sizeof ui->keyboard.typed, "%s", text);
    ui->follow_up = (Input){.kind = INPUT_TEXT, .text = ui->keyboard.typed, .from_screen = true};
}

static void send_key(Ui *ui, SDL_Keycode key, bool command) {
    ui->follow_up = (Input){.kind = INPUT_KEY, .key = key, .command = command, .from_screen = true};
}

static void character_keys(Ui *ui, Rect area) {
    const char *keys = PAGES[ui->keyboard.page].keys[ui->keyboard.capitals];
    const char *lower = PAGES[ui->keyboard.page].keys[0]; // names the key, so Shift keeps the focus
    for (int i = 0; i < ROWS * COLUMNS;
         i++, keys += text_next(keys, 0), lower += text_next(lower, 0)) {
        char label[sizeof ui->keyboard.typed];
        char name[16];
        (void)snprintf(label, sizeof label, "%.*s", (int)text_next(keys, 0), keys);
        (void)snprintf(name, sizeof name, "Key %.*s", (int)text_next(lower, 0), lower);
        int row = i / COLUMNS;
        Rect key = {area.x + (float)(i % COLUMNS) * (KEY_W + GAP),
                    area.y + (float)row * (KEY_H + GAP), KEY_W, KEY_H};
        if (ui_button(ui, key, (Button){.name = name, .first = i == 0})) send_text(ui, label);
        text_draw(ui, key, label, text_centred(FONT_BOLD, 18, COLOR_TEXT));
    }
}

static bool control_key(Ui *ui, Rect *row, const char *label, PadButton pad) {
    Button button = {.label = label, .shortcut = {.pad = pad}};
    return ui_button(ui, rect_cut_left(row, 2 * KEY_W + GAP, GAP), button);
}

static void control_keys(Ui *ui, Rect row) {
    Keyboard *keyboard = &ui->keyboard;
    int next_page = (keyboard->page + 1) % (int)COUNT(PAGES);
    Button pages = {
        .label = PAGES[next_page].name, .name = "Alphabet", .shortcut = {.pad = PAD_RB}};
    if (control_key(ui, &row, "Shift", PAD_LB)) keyboard->capitals = !keyboard->capitals;
    if (ui_button(ui, rect_cut_left(&row, 2 * KEY_W + GAP, GAP), pages)) keyboard->page = next_page;
    if (control_key(ui, &row, "Space", PAD_Y)) send_text(ui, " ");
    if (control_key(ui, &row, "Erase", PAD_X)) send_key(ui, SDLK_BACKSPACE, false);
    if (control_key(ui, &row, "Paste", PAD_NONE)) send_key(ui, SDLK_v, true);
    if (ui_button(
            ui, row,
            (Button){.label = "OK", .kind = BUTTON_MAIN, .shortcut = {SDLK_RETURN, PAD_START}})) {
        send_key(ui, SDLK_RETURN, false);
    }
}

void keyboard_run(Ui *ui) {
    Keyboard *keyboard = &ui->keyboard;
    if (!keyboard->wanted || keyboard->entered) keyboard->field = 0;
    keyboard->wanted = false;
    if (!keyboard->field) return;

    Rect inside =
        ui_dialog_begin(ui, "Keyboard", COLUMNS * (KEY_W + GAP) - GAP, (ROWS + 2) * (KEY_H + GAP));
    Button close = {.label = "Close", .kind = BUTTON_QUIET, .shortcut = SHORTCUT_BACK};
    if (ui_button(ui, (Rect){inside.x + inside.w - 106, inside.y - 44, 106, 30}, close))
        keyboard->field = 0;
    Rect preview = rect_cut_top(&inside, KEY_H, 2 * GAP);
    draw_round(ui, preview, 7, COLOR_BACKDROP);
    float width = text_draw(ui, rect_inset(preview, 12, 0), keyboard->preview,
                            text_style(FONT_BODY, 18, COLOR_TEXT));
    draw_rect(ui, (Rect){preview.x + 13 + width, preview.y + 9, 2, 22}, COLOR_GOLD);
    control_keys(ui, rect_cut_bottom(&inside, KEY_H, GAP));
    character_keys(ui, inside);
    ui_dialog_end(ui);
}
