#include "game/ui/input.h"

#include "game/ui/context.h"

#include <math.h>

Hash input_id(const char *name) {
    return hash_text(0, name);
}

// What lies in different dialogs may share a name, so only the top one is searched.
const Target *input_target(const Targets *targets, Hash id) {
    for (int i = 0; i < targets->count; i++) {
        const Target *target = &targets->items[i];
        if (target->id == id && target->layer == targets->top_layer) return target;
    }
    return NULL;
}

bool input_reaches_here(const Ui *ui) {
    return ui->focus.layer == ui->focus.last.top_layer;
}

static bool can_focus(const Targets *targets, const Target *target) {
    return target->layer == targets->top_layer && !(target->flags & TOUCH_MOUSE_ONLY);
}

static Hash under_pointer(const Ui *ui) {
    const Targets *targets = &ui->focus.last;
    for (int i = targets->count - 1; i >= 0; i--) {
        const Target *target = &targets->items[i];
        if (target->layer == targets->top_layer && rect_holds(target->seen, ui->pointer)) {
            return target->id;
        }
    }
    return 0;
}

// The input method must forget it too, or it would finish the word in the next field.
static void drop_composition(Ui *ui) {
    if (!ui->composition[0]) return;
    ui->composition[0] = '\0';
    SDL_StopTextInput();
    ui->focus.typing = false; // so that it starts again if a field wants it
}

static void set_focus(Ui *ui, Hash id) {
    if (ui->focus.focus == id) return;
    ui->focus.focus = id;
    ui->focus.focus_moved = true;
    drop_composition(ui);
    ui_invalidate(ui);
}

static bool is_direction(const Input *input) {
    return input->dx || input->dy;
}

static void press_at_pointer(Ui *ui) {
    Focus *focus = &ui->focus;
    const Target *target = input_target(&focus->last, focus->hot);
    focus->held = focus->hot;
    if (!target || can_focus(&focus->last, target)) set_focus(ui, focus->hot);
}

void input_begin_pass(Ui *ui) {
    Focus *focus = &ui->focus;
    Input *input = &ui->input;
    focus->next.count = focus->next.top_layer = focus->layer = 0;
    focus->will_type = false;
    if (input->kind == INPUT_KEY && !input->from_screen) ui->device = DEVICE_KEYBOARD;
    if (input->kind == INPUT_PAD) ui->device = DEVICE_PAD;
    focus->hot = ui->device == DEVICE_MOUSE ? under_pointer(ui) : 0;
    if (input->kind == INPUT_PRESS) press_at_pointer(ui);
    if (input->kind == INPUT_RELEASE) {
        focus->released = focus->held;
        focus->held = 0;
    }

    // The first move only shows where the focus is.
    bool moves = is_direction(input) && !focus->typing;
    if (!focus->focus_shown && (moves || input->kind == INPUT_PAD)) {
        focus->focus_shown = true;
        if (moves) input_take(ui);
        if (!focus->focus) input->accept = false;
    }
}

// Distance ahead counts once and distance to the side more, so that rows and columns are followed.
static float cost_of_move(Rect from, Rect to, int dx, int dy) {
    if (dy) {
        from = (Rect){from.y, from.x, from.h, from.w};
        to = (Rect){to.y, to.x, to.h, to.w};
    }
    float ahead = dx + dy > 0 ? to.x - (from.x + from.w) : from.x - (to.x + to.w);
    if (ahead < -fminf(from.w, to.w) / 2) return INFINITY;
    float aside = fmaxf(to.y - (from.y + from.h), from.y - (to.y + to.h));
    float off_centre = fabsf(rect_centre(to).y - rect_centre(from).y);
    return ahead + (aside >= 0 ? 60 + aside * 4 : 0) + off_centre / 50;
}

static bool is_hidden(const Target *target) {
    return target->seen.w <= 0 || target->seen.h <= 0;
}

const Target *input_neighbour(const Targets *targets, const Target *from, int dx, int dy) {
    float least = INFINITY;
    const Target *best = from;
    for (int i = 0; i < targets->count; i++) {
        const Target *to = &targets->items[i];
        if (to == from || !can_focus(targets, to)) continue;
        // A scrolling area is walked to its end before it is left, and entered where it shows.
        bool same_area = from->area && to->area == from->area;
        if (is_hidden(to) && !same_area) continue;
        float cost = cost_of_move(from->rect, to->rect, dx, dy) - (same_area && dy ? 200.0F : 0);
        if (cost < least) {
            least = cost;
            best = to;
        }
    }
    return best;
}

void input_move_focus(Ui *ui, int dx, int dy) {
    const Target *from = input_target(&ui->focus.last, ui->focus.focus);
    ui->focus.focus_shown = true;
    if (from) set_focus(ui, input_neighbour(&ui->focus.last, from, dx, dy)->id);
}

static void tab(Ui *ui, int step) {
    const Targets *targets = &ui->focus.last;
    const Target *from = input_target(targets, ui->focus.focus);
    bool moves = ui->focus.focus_shown || ui->focus.typing;
    ui->focus.focus_shown = true;
    for (int i = 1; from && moves && i < targets->count; i++) {
        int index = ((int)(from - targets->items) + i * step + targets->count) % targets->count;
        if (!can_focus(targets, &targets->items[index])) continue;
        set_focus(ui, targets->items[index].id);
        return;
    }
}

static void use_leftover_input(Ui *ui) {
    const Input *input = &ui->input;
    if (is_direction(input)) input_move_focus(ui, input->dx, input->dy);
    if (input->kind != INPUT_KEY) return;
    if (input->key == SDLK_TAB) tab(ui, input->shift ? -1 : 1);
    if (input->key == SDLK_SPACE && !input->repeat && !ui->focus.typing) {
        ui->follow_up = (Input){.kind = INPUT_KEY, .accept = true};
    }
}

static Hash starting_focus(const Focus *focus) {
    Hash first = 0;
    for (int i = 0; i < focus->last.count; i++) {
        const Target *target = &focus->last.items[i];
        if (!can_focus(&focus->last, target)) continue;
        if (target->flags & TOUCH_DEFAULT) return target->id;
        if (!first && focus->focus_shown) first = target->id;
    }
    return first;
}

// A dialog takes the focus when it opens, and gives it back when it closes.
static void follow_dialogs(Ui *ui, int before, int after) {
    Focus *focus = &ui->focus;
    if (before == after) return;
    focus->focus_behind[before] = focus->focus;
    if (!focus->asked) set_focus(ui, after < before ? focus->focus_behind[after] : 0);
    ui_invalidate(ui);
}

void input_end_pass(Ui *ui) {
    Focus *focus = &ui->focus;
    use_leftover_input(ui);
    follow_dialogs(ui, focus->last.top_layer, focus->next.top_layer);
    focus->last.count = focus->next.count;
    focus->last.top_layer = focus->next.top_layer;
    memcpy(focus->last.items, focus->next.items, (size_t)focus->next.count * sizeof(Target));
    focus->released = 0;

    // What was asked for may only appear in the next pass.
    if (focus->asked > 0) {
        focus->asked--;
        ui_invalidate(ui);
    } else if (!input_target(&focus->last, focus->focus)) {
        set_focus(ui, starting_focus(focus));
    }
    if (focus->typing == focus->will_type) return;
    focus->typing = focus->will_type;
    (focus->typing ? SDL_StartTextInput : SDL_StopTextInput)();
}

static void add_target(Ui *ui, Target target) {
    Targets *next = &ui->focus.next;
    if (next->count < MAX_TOUCHES) next->items[next->count++] = target;
}

static void touch_with_keys(Ui *ui, Touch *touch, unsigned flags) {
    const Input *input = &ui->input;
    if (flags & TOUCH_TAKES_X) touch->dx = input->dx;
    if (flags & TOUCH_TAKES_Y) touch->dy = input->dy;
    touch->clicked = input->accept && !(flags & TOUCH_DISABLED);
    if (input->accept || touch->dx || touch->dy) input_take(ui);
}

Touch input_touch(Ui *ui, const char *name, Rect rect, unsigned flags) {
    const Focus *focus = &ui->focus;
    Hash id = input_id(name);
    add_target(ui,
               (Target){id, rect, rect_overlap(rect, ui->clip), flags, focus->layer, focus->area});
    if (!input_reaches_here(ui)) return (Touch){0};

    bool enabled = !(flags & TOUCH_DISABLED);
    Touch touch = {.hovered = focus->hot == id,
                   .focused = focus->focus == id && focus->focus_shown,
                   .held = enabled && focus->held == id};
    if (touch.focused) touch_with_keys(ui, &touch, flags);
    if (touch.hovered) {
        touch.clicked = enabled && ui->input.kind == INPUT_RELEASE && focus->released == id;
        touch.secondary = ui->input.kind == INPUT_SECONDARY;
        if (touch.clicked) input_take(ui);
    }
    return touch;
}

static bool key_is_shortcut(const Ui *ui, SDL_Keycode key) {
    const Input *input = &ui->input;
    if (input->kind != INPUT_KEY || !key || input->key != key) return false;
    if (input->repeat || input->command || input->from_screen) return false;
    return !ui->focus.typing || key == SDLK_ESCAPE || (key >= SDLK_F1 && key <= SDLK_F12);
}

bool input_shortcut(Ui *ui, Shortcut shortcut) {
    const Input *input = &ui->input;
    if (!input_reaches_here(ui)) return false;
    if (input->accept && ui->focus.focus_shown && ui->focus.focus) return false;
    bool by_pad = input->kind == INPUT_PAD && shortcut.pad && input->pad == shortcut.pad;
    if (!by_pad && !key_is_shortcut(ui, shortcut.key)) return false;
    input_take(ui);
    return true;
}

void input_take(Ui *ui) {
    if (ui->input.kind == INPUT_PRESS) ui->focus.held = 0;
    ui->input = (Input){0};
}

float input_wheel(Ui *ui, Rect over) {
    if (ui->input.kind != INPUT_WHEEL || !input_reaches_here(ui)) return 0;
    if (!rect_holds(rect_overlap(over, ui->clip), ui->pointer)) return 0;
    float notches = ui->input.wheel;
    input_take(ui);
    return notches;
}

Device input_device(const Ui *ui) {
    return ui->device;
}

void input_centre_pointer(Ui *ui) {
    if (input_device(ui) != DEVICE_MOUSE) return;
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(ui->window.handle, &width, &height);
    SDL_WarpMouseInWindow(ui->window.handle, width / 2, height / 2);
    ui->pointer = rect_centre(ui_bounds(ui));
}

Vec input_pointer(const Ui *ui) {
    return ui->pointer;
}

void input_focus(Ui *ui, const char *name) {
    Hash id = name ? input_id(name) : 0;
    ui->focus.focus_shown = name ? ui->device != DEVICE_MOUSE : ui->device == DEVICE_PAD;
    if (id == ui->focus.focus) return;
    ui->focus.asked = name ? 2 : 0;
    set_focus(ui, id);
}

void input_reset(Ui *ui) {
    input_take(ui);
    drop_composition(ui);
    ui->focus.next.count = 0;
    ui->focus.focus = ui->focus.held = 0;
    ui->focus.focus_shown = ui->device == DEVICE_PAD;
    memset(ui->focus.focus_behind, 0, sizeof ui->focus.focus_behind);
    ui_invalidate(ui);
}

bool input_has_focus(const Ui *ui, const char *name) {
    return ui->focus.focus == input_id(name);
}

bool input_find(const Ui *ui, const char *name, Rect *rect) {
    const Target *target = input_target(&ui->focus.last, input_id(name));
    if (!target || target->flags & TOUCH_DISABLED || is_hidden(target)) return false;
    if (rect) *rect = target->seen;
    return true;
}
