#pragma once

#include "core/trivia/questions/draft.h"
#include "ui/common/theme.h"

#include <QString>

#include <optional>
#include <vector>

namespace triada::trivia {

// One box under a question: a choice, an item, a pair, a gap or something that pupils typed.
struct SlideTile {
    enum class Mark { Open, Right, Wrong, Near };

    QString badge;
    std::optional<Hue> hue;     // With none it is a plain box.
    std::vector<Content> parts; // Two for a pair, and none for an empty place in the grid.
    Mark mark = Mark::Open;
    std::optional<int> count; // How many gave it, or got it right.

    bool operator==(const SlideTile&) const = default;
};

// A question of any type as the projector shows it, open or revealed.
struct Slide {
    Passage passage;
    Content question;
    QString instruction;
    std::vector<SlideTile> tiles; // Row by row.
    int columns = 0;              // 0 for as many as suit.
    int answered = 0;             // What a full bar stands for.
    std::string explanation;

    bool operator==(const Slide&) const = default;
};

} // namespace triada::trivia
