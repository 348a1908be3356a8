#include "game/ui/palette.h"

#include <math.h>

static const struct {
    const char *name;
    Color color;
    float lightening; // of its text
} OWNERS[PALETTE_OWNERS] = {
    {"Azure", 0xff5a9dff, 0.15F}, {"Ember", 0xffe8741e, 0.15F},  {"Gold", 0xfffce65a, 0},
    {"Rose", 0xfff78bc5, 0},      {"Jade", 0xff18cf7a, 0.1F},    {"Violet", 0xff7648f0, 0.45F},
    {"Ivory", 0xffe8fae4, 0},     {"Crimson", 0xffcd1b37, 0.4F},
};

Color palette_owner(int owner) {
    return OWNERS[(unsigned)owner % PALETTE_OWNERS].color;
}

Color palette_owner_text(int owner) {
    float lightening = OWNERS[(unsigned)owner % PALETTE_OWNERS].lightening;
    return color_mix(palette_owner(owner), COLOR_WHITE, lightening);
}

const char *palette_owner_name(int owner) {
    return OWNERS[(unsigned)owner % PALETTE_OWNERS].name;
}

Color palette_chance(int percent) {
    if (percent >= 70) return COLOR_GOOD;
    return percent >= 40 ? COLOR_GOLD : COLOR_ATTACK;
}

Color color_fade(Color color, float opacity) {
    return color_mix(color & 0x00ffffffU, color, opacity);
}

Color color_mix(Color from, Color to, float amount) {
    uint32_t share = (uint32_t)(fminf(fmaxf(amount, 0), 1) * 256);
    Color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t channel = (from >> shift & 255) * (256 - share) + (to >> shift & 255) * share;
        mixed |= channel >> 8 << shift;
    }
    return mixed;
}
