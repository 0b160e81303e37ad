#pragma once

#include "services/banks/sheets/sections.h"

namespace triada::banks {

// The lines of the first two rows in which something is seen.
struct Sign {
    int first = 0;
    int second = 0;

    void see(int line);
    [[nodiscard]] bool once() const { return first > 0; } // At least.
    [[nodiscard]] bool twice() const { return second > 0; }
};

// What the keys of a table's rows give away.
struct KeySigns {
    Sign numbered;     // The key is the number of a choice.
    Sign onlyNumber;   // It is that, and no choice's text.
    Sign onlyLetter;   // Likewise.
    Sign onlyText;     // It is a choice's text, and no place.
    Sign spelt;        // It is a choice's text, place or not.
    Sign plainPlace;   // It is a place, and unlike the choices: "2" among names, "B" among numbers.
    Sign numberOrText; // It is the number of one choice and the text of another.
    Sign letterOrText; // Likewise.
    Sign zero;         // It is 0, and no choice's text.
    Sign aboveOne;     // It is a number that cannot stand for yes or no.
    Sign last;         // It is the number of the last choice, counting from 1, which counting from 0 never gives.
    Sign unmatched;    // It names no choice.
    Sign words;        // It is no place and no choice, but some words of one.
    Sign foreign;      // It is not even that.
    Sign answers;      // Two rows running have different keys that are no place and no choice.
};

[[nodiscard]] KeySigns signsOf(const Section& section);

} // namespace triada::banks
