// The game's colours, and the colour and name of each owner.
#pragma once

#include <stdint.h>

typedef uint32_t Color; // 0xAARRGGBB, not premultiplied

#define COLOR_NONE 0x00000000U
#define COLOR_WHITE 0xffffffffU
#define COLOR_INK 0xff1c1428U
#define COLOR_BACKDROP 0xff15111fU
#define COLOR_PANEL 0xff251f3aU
#define COLOR_RAISED 0xff352d50U
#define COLOR_EDGE 0xff4d4370U
#define COLOR_TEXT 0xfff6eedcU
#define COLOR_DIM 0xffb0a6c8U
#define COLOR_PARCHMENT 0xfff0e3c4U
#define COLOR_GOLD 0xfff2c35cU
#define COLOR_GOOD 0xff8fe3a0U
#define COLOR_ATTACK 0xffff6b5aU
#define COLOR_REACH 0xff4cc4ffU
#define COLOR_REACH_EDGE 0xffa8f0ffU
#define COLOR_LAW 0xff9fdcffU
#define COLOR_CHAOS 0xffff8fb8U

enum { PALETTE_OWNERS = 8 };

// An `owner` is the colour that a seat chose, 0 to 7.
Color palette_owner(int owner);
Color palette_owner_text(int owner); // light enough to read on a panel
const char *palette_owner_name(int owner);
Color palette_chance(int percent);

Color color_fade(Color color, float opacity);
Color color_mix(Color from, Color to, float amount);
