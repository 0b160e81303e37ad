#include "services/banks/sheets/cell_lists.h"

#include "services/banks/drafting.h"
#include "services/banks/moodle/aiken_syntax.h"

#include <QRegularExpression>

#include <algorithm>
#include <initializer_list>

namespace triada::banks {

namespace {

// The items of ['a', "b"], as a script writes a list. None if the cell is anything else.
QStringList quotedItems(const QString& cell) {
    static const QRegularExpression item(R"re(\G[\[,]\s*+(?|'([^'\\]*+)'|"([^"\\]*+)")\s*+(\]$)?)re");
    QStringList items;
    for (const auto& match : item.globalMatch(cell)) {
        items += match.captured(1).trimmed();
        if (match.capturedLength(2) > 0) {
            return items;
        }
    }
    return {};
}

QStringList splitList(const QString& cell, std::initializer_list<const char*> separators) {
    if (QStringList items = quotedItems(cell); !items.isEmpty()) {
        return items;
    }
    for (const char* separator : separators) {
        if (QStringList choices = cell.split(separator, Qt::SkipEmptyParts); choices.size() > 1) {
            std::ranges::transform(choices, choices.begin(), [](const QString& choice) { return choice.trimmed(); });
            return choices;
        }
    }
    return {cell};
}

// No choices if a line after them is not plainly the rest of the last.
std::pair<QString, QStringList> splitOffChoices(const QString& cell) {
    QString stem;
    QStringList choices;
    bool finished = true; // Whether the last choice is sure to have got all its lines, and no others.
    for (Lines lines(cell); lines.advance();) {
        const auto [label, text] = splitLabel(lines.text());
        if (lines.number() > 1 && label.toLower().unicode() == u'a' + choices.size()) {
            choices += text.toString();
            finished = true;
        } else if (choices.isEmpty()) {
            stem.append(lines.text()).append(u'\n');
        } else if (label.isNull() && !lines.text().trimmed().isEmpty()) {
            choices.back().append(u' ').append(lines.text().trimmed());
            finished = finished && lines.text().trimmed().front().isLower();
        } else if (!lines.text().trimmed().isEmpty()) {
            return {};
        }
    }
    return {stem, finished ? choices : QStringList()};
}

} // namespace

QStringList choicesInCell(const QString& cell) {
    return splitList(cell, {"\n", "|", ";", ", ", " / ", ","}); // A bare comma comes last: it may be a decimal mark.
}

QStringList wrongChoicesInCell(const QString& cell) {
    return splitList(cell, {"\n", "|", ";"});
}

std::optional<DraftResult> letteredDraft(const QString& cell, const QString& key) {
    static const QRegularExpression letter = wholly(R"(\(?([a-jA-J])[.)]?)");
    const QString label = letter.match(key).captured(1).toLower();
    if (label.isEmpty()) {
        return std::nullopt;
    }
    const auto [stem, choices] = splitOffChoices(cell);
    const int right = label.front().unicode() - u'a';
    // "C" may also be the text of another choice. Typed, it is right either way.
    if (choices.size() < trivia::minChoices || findChoice(choices, key).value_or(right) != right) {
        return std::nullopt;
    }
    DraftResult draft = right < choices.size() ? DraftResult(choiceDraft(choices, right))
                                               : withUnknownKey(Causes::noSuchChoice(key), choices);
    draftIn(draft).prompt.text = coreText(stem);
    return draft;
}

} // namespace triada::banks
