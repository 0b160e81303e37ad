#include "services/banks/sheets/part_cells.h"

#include "core/trivia/text/rich_text.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

constexpr QChar pairArrow = u'→';
constexpr QChar rightTick = u'✓';
constexpr QChar plusOrMinus = u'±';

trivia::Gap gapOfCell(const QString& cell, bool exact) {
    const QStringList items = cell.split(u'|');
    const bool picked = cell.contains(rightTick);
    trivia::Gap gap{.numeric = !picked && cell.contains(plusOrMinus), .exact = exact && !picked};
    for (const QString& spaced : items) {
        const QString item = spaced.trimmed();
        if (picked) {
            gap.choices.push_back({coreText(item.mid(item.startsWith(rightTick) ? 1 : 0)), item.startsWith(rightTick)});
        } else {
            gap.answers.push_back({coreText(item.section(plusOrMinus, 0, 0)), coreText(item.section(plusOrMinus, 1))});
        }
    }
    return gap;
}

} // namespace

QStringList cellsOfPairs(const trivia::Draft& draft) {
    QStringList cells;
    for (const trivia::Pair& pair : draft.pairs) {
        cells += plainText(qtText(pair.left.text)) + u' ' + pairArrow + u' ' + plainText(qtText(pair.right.text));
    }
    for (const trivia::Choice& spare : draft.spares) {
        cells += QString(pairArrow) + u' ' + plainText(qtText(spare.text));
    }
    return cells;
}

std::optional<trivia::Draft> matchingOfCells(const QStringList& cells) {
    trivia::Draft draft = trivia::matchingDraft({});
    for (const QString& cell : cells) {
        const QStringList sides = cell.split(cell.contains(pairArrow) ? QString(pairArrow)
                                             : cell.contains(u"->")   ? "->"
                                                                      : "=");
        if (sides.size() != 2) {
            return std::nullopt;
        }
        if (sides[0].trimmed().isEmpty()) {
            draft.spares.push_back({coreText(sides[1])});
        } else {
            draft.pairs.push_back({{coreText(sides[0])}, {coreText(sides[1])}});
        }
    }
    return cells.isEmpty() ? std::nullopt : std::optional(draft);
}

QStringList cellsOfGaps(const trivia::Draft& draft) {
    QStringList cells;
    for (const trivia::Gap& gap : draft.gaps) {
        QStringList items;
        for (const trivia::Choice& choice : gap.choices) {
            items += (choice.correct ? QString(rightTick) + u' ' : QString()) + plainText(qtText(choice.text));
        }
        for (const trivia::Answer& answer : gap.answers) {
            if (answer.isRight()) {
                items +=
                    qtText(answer.text) + (gap.numeric ? QStringLiteral(" ± ") + qtText(answer.tolerance) : QString());
            }
        }
        cells += items.join(" | ").trimmed();
    }
    return cells;
}

trivia::Draft gapsOfCells(const QString& packedText, const QStringList& cells, bool exact) {
    static const QRegularExpression blank("_{5}(?=_{5})|_{3,}");
    trivia::Draft draft = trivia::gapsDraft({});
    for (const QString& cell : cells) {
        draft.gaps.push_back(gapOfCell(cell, exact));
    }
    std::vector<trivia::Run> runs;
    for (const trivia::Run& run : trivia::RichText(coreText(packedText)).runs()) {
        const QString text = qtText(run.text);
        for (const QString& words : run.kind == trivia::RunKind::Words ? text.split(blank) : QStringList{text}) {
            runs.push_back({words.toStdString(), run.style, run.kind});
            runs.push_back({.kind = trivia::RunKind::Gap});
        }
        runs.pop_back();
    }
    draft.prompt.text = trivia::RichText(std::move(runs)).packed();
    return draft;
}

} // namespace triada::banks
