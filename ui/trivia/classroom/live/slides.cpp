#include "ui/trivia/classroom/live/slides.h"

#include "core/trivia/questions/choice_order.h"
#include "core/trivia/quiz/tally.h"
#include "core/trivia/text/rich_text.h"
#include "ui/trivia/classroom/display/look.h"
#include "ui/trivia/questions/answer_button.h"

#include <QCoreApplication>

#include <algorithm>

namespace triada::trivia {
namespace {

struct Slides {
    Q_DECLARE_TR_FUNCTIONS(Slides)
};

using TileMark = SlideTile::Mark;

constexpr std::size_t mostTypedTiles = 5;

QString letterOf(int position) {
    constexpr int letters = 26;
    return {position / letters + 1, QChar('A' + position % letters)};
}

Content asWords(const std::string& typed) {
    return {.text = RichText(std::vector<Run>{{.text = typed}}).packed()};
}

std::vector<SlideTile> choiceTiles(const ShownQuestion& question, bool lettered) {
    std::vector<SlideTile> tiles;
    for (int position = 0; position < std::ssize(question.choices); ++position) {
        tiles.push_back({.badge = lettered ? letterOf(position) : QString::number(position + 1),
                         .hue = hueOfChoice(position),
                         .parts = {question.choiceAt(position)}});
    }
    return tiles;
}

// The left-hand sides in one column, and what they pick from in the other.
std::vector<SlideTile> matchingTiles(const ShownQuestion& question) {
    const std::vector<SlideTile> rights = choiceTiles(question, true);
    std::vector<SlideTile> tiles(2 * std::max(question.lefts.size(), rights.size()));
    for (std::size_t row = 0; row < question.lefts.size(); ++row) {
        tiles[2 * row] = {.badge = QString::number(row + 1), .parts = {question.lefts[row]}};
    }
    for (std::size_t row = 0; row < rights.size(); ++row) {
        tiles[2 * row + 1] = rights[row];
    }
    return tiles;
}

std::vector<SlideTile> gapTiles(const ShownQuestion& question) {
    std::vector<SlideTile> tiles;
    for (int gap = 0; gap < std::ssize(question.gaps); ++gap) {
        std::string offered;
        for (const std::string& choice : question.gaps[gap].choices) {
            offered += (offered.empty() ? "" : "  /  ") + choice;
        }
        if (!offered.empty()) {
            tiles.push_back({.badge = QString::number(gap + 1), .hue = hueOfChoice(gap), .parts = {{.text = offered}}});
        }
    }
    return tiles;
}

// The question's text with its gaps filled in and underlined.
std::string withGaps(const ShownQuestion& question, const Fills& fills) {
    std::vector<Run> runs;
    std::size_t gap = 0;
    for (const Run& run : RichText(question.text).runs()) {
        if (run.kind != RunKind::Gap) {
            runs.push_back(run);
            continue;
        }
        for (Run& part : RichText(fills.at(gap++)).runs()) {
            part.style.underline = part.kind == RunKind::Words;
            runs.push_back(std::move(part));
        }
    }
    return RichText(std::move(runs)).packed();
}

QString numberInstruction(const ShownQuestion& question) {
    if (!question.unit.empty()) {
        return Slides::tr("Answer with a number, in %1").arg(QString::fromStdString(question.unit));
    }
    return Slides::tr("Answer with a number");
}

QString textInstruction(const ShownQuestion& question, bool aloud) {
    if (aloud) {
        return question.exact ? Slides::tr("Spell the answer, with its capitals and accents")
                              : Slides::tr("Say the answer");
    }
    return question.exact ? Slides::tr("Write the answer. Capitals and accents count") : Slides::tr("Write the answer");
}

void markChoices(Slide& slide, const Picks& right, const quiz::Tally& tally) {
    for (int position = 0; position < std::ssize(slide.tiles); ++position) {
        slide.tiles[position].mark = std::ranges::count(right, position) > 0 ? TileMark::Right : TileMark::Wrong;
        slide.tiles[position].count = position < std::ssize(tally.picks) ? tally.picks[position] : 0;
    }
}

// What one pupil alone typed stays off the wall, unless it is a near miss: it may be rude, or shame that pupil.
std::vector<SlideTile> typedTiles(const Solution& solution, const quiz::Tally& tally) {
    std::vector<SlideTile> tiles{{.parts = {{.text = solution.text}}, .mark = TileMark::Right, .count = tally.right}};
    int others = tally.answered - tally.right;
    for (const quiz::TypedAnswer& typed : tally.typed) {
        if (!typed.right && !typed.accepted && (typed.nearMiss || typed.count > 1) && tiles.size() < mostTypedTiles) {
            tiles.push_back({.hue = typed.nearMiss ? Hue::Amber : Hue::Pink,
                             .parts = {asWords(typed.text)},
                             .mark = typed.nearMiss ? TileMark::Near : TileMark::Wrong,
                             .count = typed.count});
            others -= typed.count;
        }
    }
    if (others > 0) {
        tiles.push_back(
            {.parts = {asWords(Slides::tr("Other answers").toStdString())}, .mark = TileMark::Wrong, .count = others});
    }
    return tiles;
}

// A tile for each place, pair or gap, holding what is right for it.
void showParts(Slide& slide, const quiz::Tally& tally, std::size_t parts,
               const std::function<std::vector<Content>(std::size_t)>& rightOf) {
    slide.tiles.clear();
    slide.columns = 0;
    slide.instruction = tally.answered > 0 ? Slides::tr("How many had each one right") : QString();
    for (std::size_t part = 0; part < parts; ++part) {
        slide.tiles.push_back({.badge = QString::number(part + 1),
                               .parts = rightOf(part),
                               .mark = TileMark::Right,
                               .count = part < tally.partsRight.size() ? tally.partsRight[part] : 0});
    }
}

} // namespace

Slide openSlide(const ShownQuestion& question, bool aloud) {
    Slide slide{.passage = question.passage,
                .question = {question.text, question.picture, question.pictureDescription}};
    visitType(
        question, [&](kinds::SingleChoice) { slide.tiles = choiceTiles(question, referToLetters(question.choices)); },
        [&](kinds::MultipleChoice) {
            slide.instruction = Slides::tr("Pick all the right ones");
            slide.tiles = choiceTiles(question, referToLetters(question.choices));
        },
        [&](kinds::Numeric) { slide.instruction = numberInstruction(question); },
        [&](kinds::Textual) { slide.instruction = textInstruction(question, aloud); },
        [&](kinds::Ordering) {
            slide.instruction = Slides::tr("Put them in order");
            slide.tiles = choiceTiles(question, true);
        },
        [&](kinds::Matching) {
            slide.instruction = Slides::tr("Match the pairs");
            slide.tiles = matchingTiles(question);
            slide.columns = 2;
        },
        [&](kinds::Gaps) {
            slide.instruction = Slides::tr("Fill in the gaps");
            slide.tiles = gapTiles(question);
        });
    return slide;
}

Slide revealedSlide(const quiz::Record& record, quiz::QuestionId question) {
    const ShownQuestion& shown = record.dealt(question).shown();
    const Solution solution = record.dealt(question).solution();
    const quiz::Tally tally = quiz::tallyOf(record, question);
    Slide slide = openSlide(shown, false);
    slide.instruction.clear();
    slide.answered = tally.answered;
    slide.explanation = solution.explanation;
    visitType(
        shown, [&](kinds::SingleChoice) { markChoices(slide, {std::get<int>(solution.reply)}, tally); },
        [&](kinds::MultipleChoice) { markChoices(slide, std::get<Picks>(solution.reply), tally); },
        [&](AnyOf<kinds::Numeric, kinds::Textual> auto) { slide.tiles = typedTiles(solution, tally); },
        [&](kinds::Ordering) {
            const auto& order = std::get<Picks>(solution.reply);
            showParts(slide, tally, order.size(),
                      [&](std::size_t place) { return std::vector{shown.choiceAt(order[place])}; });
        },
        [&](kinds::Matching) {
            const auto& picks = std::get<Picks>(solution.reply);
            showParts(slide, tally, picks.size(),
                      [&](std::size_t pair) { return std::vector{shown.lefts[pair], shown.choiceAt(picks[pair])}; });
        },
        [&](kinds::Gaps) {
            const auto& fills = std::get<Fills>(solution.reply);
            slide.question.text = withGaps(shown, fills);
            showParts(slide, tally, fills.size(),
                      [&](std::size_t gap) { return std::vector{Content{.text = fills[gap]}}; });
        });
    if (record.playerCount() == 0) {
        for (SlideTile& tile : slide.tiles) {
            tile.count.reset();
        }
    }
    if (record.isVoid(question)) {
        slide.instruction = Slides::tr("This question does not count");
    }
    return slide;
}

} // namespace triada::trivia
