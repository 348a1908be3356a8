// How much the hard wizard thinks, and how far it trusts what it finds.
#pragma once

// In thousands of the units that Mind.work counts. Those for moving are shared among its pieces.
enum {
    CHOOSING_WORK = 5500,
    AIMING_WORK = 900,
    MOVING_WORK = 6000,
};

// Simultaneous turns drift to a draw more easily, above all when the wizards stay far apart.
enum {
    SIMULTANEOUS_WORK = 220, // percent
    URGENCY_OF_GAP = 15,     // added for each half-square to the nearest enemy wizard
};

enum {
    HORIZON = 2, // imagined play stops as this many more rounds begin
    SPELLS_TRIED = 12,
    TARGETS_TRIED = 4,
    ACTIONS_TRIED = 5,
    WIZARD_ACTIONS_TRIED = 9,
    LEAST_GUESSES = 3,      // with fewer, the first impression stands
    FIRST_IMPRESSION = 100, // of WON, for each hundred points of the normal wizard's score
    NAIVE_RIVALS = 50,      // the percent of guesses in which the others play as the easy wizard
    DRAW_VALUE = 2500,      // of WON, between two wizards
    CONFIDENCE = 20000, // added to its own strength: who plays better should shun an even gamble
    URGENCY = 100,      // hundredths of a round: with that left, a match counts as half drawn
    LUCK = 300,         // of WON, for each hundred points that the dice give or take
};
