#pragma once

#include "services/banks/sheets/sections.h"

#include <memory>

// The ways to read a table's right answers. "2" among the choices 4, 3, 2, 1 may be a place or a text, and only the
// other rows can tell. So the rows are searched for signs, each of which is just "this row can only be read so", and
// every interpretation names the sign that rules it out. Nothing is counted or weighed: one odd row is a slip, which
// costs that row, and two are a habit.
namespace triada::banks {

enum class KeyRule {
    Places,   // A choice's number or letter, or failing that its text.
    Texts,    // A choice's text, or failing that its number or letter.
    Words,    // A choice's text, or some of its words.
    Apart,    // The right answer itself. The choices are all wrong.
    Marks,    // There is no key, and the right choices carry a mark.
    Fixed,    // There is no key, and one column is always right.
    Unmarked, // Nothing tells.
};

struct Interpretation {
    QString id;
    QString name;
    QString objection; // Empty if it fits.
    Section section;
    KeyRule rule = KeyRule::Places;
    int number = 1;                // That of the first choice; or with KeyRule::Fixed, the right one, from 0.
    QString remark;                // What the user should know if it is used unasked.
    bool lettersArePlaces = false; // Even in a row that has no choices.
    std::shared_ptr<const std::vector<Row>> rows; // Those of the section, if it had to rearrange the table's.
};

struct Interpretations {
    QString doubt; // What to ask unless exactly one fits.
    std::vector<Interpretation> all;
};

[[nodiscard]] Interpretations interpretationsOf(const Section& section);

} // namespace triada::banks
