#include "services/banks/documents/document.h"

#include "services/banks/sheets/table_import.h"
#include "services/banks/text/markup.h"
#include "services/banks/text/words.h"

#include <algorithm>
#include <utility>

namespace triada::banks::documents {
namespace {

trivia::TextStyle without(trivia::TextStyle style, const std::vector<Look>& wholeLine) {
    for (const auto emphasis : {&trivia::TextStyle::bold, &trivia::TextStyle::italic, &trivia::TextStyle::underline}) {
        style.*emphasis &= !std::ranges::all_of(wholeLine, [&](const Look& look) { return look.style.*emphasis; });
    }
    return style;
}

Line joined(const Document::Cell& cell) {
    Line all;
    for (const Line& line : cell) {
        all.append(all.text().isEmpty() || line.isBlank() ? u"" : u"\n");
        all.append(line.trimmed());
    }
    return all;
}

// The grid's place for each of the row's cells that no merge covers.
std::vector<int> cellStarts(const std::vector<Document::Cell>& cells) {
    std::vector<int> starts;
    for (int place = 0; place < std::ssize(cells); ++place) {
        if (!cells[place].empty()) {
            starts.push_back(place);
        }
    }
    return starts;
}

// Borders that do not quite line up are stored as merges too, so the grid is finer than the columns that one sees.
// Those are the cells of the fullest row. In a row with fewer, a cell is in the column where it starts.
Table tableOf(std::span<const std::vector<Document::Cell>> rows) {
    std::vector<int> columns;
    for (const std::vector<Document::Cell>& cells : rows) {
        if (std::vector<int> starts = cellStarts(cells); starts.size() > columns.size()) {
            columns = std::move(starts);
        }
    }
    Table table;
    for (const std::vector<Document::Cell>& cells : rows) {
        Row row{.line = cells.empty() || cells.front().empty() ? 0 : cells.front().front().number};
        const std::vector<int> starts = cellStarts(cells);
        for (int column = -1; const int start : starts) {
            const int under = static_cast<int>(std::ranges::upper_bound(columns, start) - columns.begin()) - 1;
            column = starts.size() == columns.size() ? column + 1 : std::max(column + 1, under);
            const Fragment content = joined(cells[start]).fragment();
            row.put(column, content.text);
            row.pictures.insert(row.pictures.end(), content.images.begin(), content.images.end());
            row.fault = content.hasMedia ? Causes::needsMedia() : row.fault;
        }
        if (!row.isEmpty()) {
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

// "Pregunta | Respuesta" over rows like "1 | b", or the same on its side.
bool isAnswerKey(const Table& table) {
    static const QRegularExpression number = wholly(R"(\d+[.)]?)");
    const auto isEntry = [](const QString& question, const QString& answer, bool alone) {
        return matches(number, plainText(question)) && (alone || plainText(answer).size() <= 2);
    };
    const QStringList& first = table.rows.front().cells;
    const QStringList& last = table.rows.back().cells;
    return isEntry(last.value(0), last.value(1), last.size() == 2) ||
           (table.rows.size() == 2 && first.size() > 2 && isEntry(first.back(), last.back(), false));
}

} // namespace

QRgb colourOf(QStringView hex) {
    constexpr int leastTint = 40;
    const QRgb colour = hex.sliced(hex.startsWith(u'#') ? 1 : 0).toUInt(nullptr, 16);
    const auto [darkest, lightest] = std::minmax({qRed(colour), qGreen(colour), qBlue(colour)});
    return lightest - darkest >= leastTint ? colour : 0;
}

template <class Use>
void Line::forEachSpan(Use use) const {
    if (spans_.empty()) {
        use(0, Span{text_.size()});
    }
    for (qsizetype start = 0; const Span& span : spans_) {
        use(std::exchange(start, span.end), span);
    }
}

void Line::append(QStringView words, const Look& look) {
    if (words.isEmpty()) {
        return;
    }
    if (spans_.empty() && look != Look() && !text_.isEmpty()) {
        spans_.push_back({text_.size()});
    }
    text_ += words;
    if (!spans_.empty() && spans_.back().look == look && !spans_.back().object) {
        spans_.back().end = text_.size();
    } else if (!spans_.empty() || look != Look()) {
        spans_.push_back({text_.size(), look});
    }
}

void Line::append(Object object, const Look& look) {
    if (spans_.empty() && !text_.isEmpty()) {
        spans_.push_back({text_.size()});
    }
    text_ += QChar::ObjectReplacementCharacter;
    spans_.push_back({text_.size(), look, std::move(object)});
}

void Line::appendPart(const Line& other, qsizetype from, qsizetype to) {
    other.forEachSpan([&](qsizetype start, const Span& span) {
        const qsizetype first = std::max(start, from);
        const qsizetype length = std::min(span.end, to) - first;
        if (length > 0 && span.object) {
            append(*span.object, span.look);
        } else if (length > 0) {
            append(QStringView(other.text_).sliced(first, length), span.look);
        }
    });
}

void Line::append(const Fragment& fragment) {
    for (const trivia::Run& run : trivia::RichText(fragment.text.toStdString()).runs()) {
        if (run.kind == trivia::RunKind::Words) {
            append(qtText(run.text), {run.style});
        } else if (run.kind != trivia::RunKind::Gap) {
            append(Object{Object::Kind::Formula, qtText(run.text)});
        }
    }
    for (const ImageLink& image : fragment.images) {
        append(Object{Object::Kind::Picture, image.source, image.description});
    }
    if (fragment.hasMedia) {
        append(Object{});
    }
}

Line Line::slice(qsizetype from, qsizetype to) const {
    Line part;
    part.number = number;
    part.afterBlank = afterBlank && from == 0;
    part.heading = heading;
    part.verbatim = verbatim;
    part.appendPart(*this, from, to);
    return part;
}

Line Line::trimmed(qsizetype from) const {
    const QStringView whole = text_;
    const QStringView words = whole.sliced(from).trimmed();
    return slice(words.begin() - whole.begin(), words.end() - whole.begin());
}

std::vector<Look> Line::looks() const {
    const bool hasLetters = std::ranges::any_of(text_, [](QChar next) { return next.isLetterOrNumber(); });
    const auto counts = [&](QChar next) { return hasLetters ? next.isLetterOrNumber() : !next.isSpace(); };
    std::vector<Look> found;
    forEachSpan([&](qsizetype start, const Span& span) {
        if (std::any_of(text_.begin() + start, text_.begin() + span.end, counts) &&
            (found.empty() || found.back() != span.look)) {
            found.push_back(span.look);
        }
    });
    return found;
}

Fragment Line::fragment() const {
    const std::vector<Look> wholeLine = looks();
    Fragment fragment;
    std::vector<trivia::Run> runs;
    forEachSpan([&](qsizetype start, const Span& span) {
        if (!span.object) {
            const QString words = withoutControls(text_.sliced(start, span.end - start));
            runs.push_back({words.toStdString(), without(span.look.style, wholeLine)});
        } else if (span.object->kind == Object::Kind::Formula) {
            runs.push_back({withoutControls(span.object->source).toStdString(), {}, trivia::RunKind::Formula});
        } else if (span.object->kind == Object::Kind::Picture) {
            fragment.images.push_back({span.object->source, span.object->description});
        } else {
            fragment.hasMedia = true;
        }
    });
    fragment.text = withFormulas(qtText(trivia::RichText(std::move(runs)).packed())).trimmed();
    return fragment;
}

QString Line::plain() const {
    return plainText(fragment().text);
}

void Document::add(Line line) {
    if (line.isBlank()) {
        afterBlank_ = true;
        return;
    }
    line.afterBlank = std::exchange(afterBlank_, false);
    lines.push_back(std::move(line));
}

void Document::addTable(const std::vector<std::vector<Cell>>& rows) {
    constexpr std::size_t rowsToStudy = 10;
    if (const Table top = tableOf(std::span(rows).first(std::min(rowsToStudy, rows.size())));
        hasQuestionHeader(top) && !isAnswerKey(top)) {
        tables.push_back(tableOf(rows));
        return;
    }
    for (const std::vector<Cell>& cells : rows) {
        addRowAsLines(cells);
    }
    afterBlank_ = true;
}

// Cells that are one line each stay side by side, with tabs between. A lone label stays before its text.
void Document::addRowAsLines(const std::vector<Cell>& cells) {
    constexpr qsizetype longestLabel = 4;
    const auto isOneLine = [](const Cell& cell) { return !joined(cell).text().contains(u'\n'); };
    const bool sideBySide = std::ranges::all_of(cells, isOneLine);
    Line pending;
    for (const Cell& cell : cells) {
        for (const Line& line : cell) {
            if (line.isBlank()) {
                continue;
            }
            if (!pending.isBlank() && (sideBySide || pending.text().size() <= longestLabel)) {
                pending.append(u"\t");
                pending.append(line.trimmed());
            } else if (Line done = std::exchange(pending, line); !done.isBlank()) {
                add(std::move(done));
            }
        }
    }
    add(std::move(pending));
}

int listStart(QStringView stated) {
    return stated.isEmpty() ? 1 : std::clamp(stated.toInt(), 0, maxLines);
}

} // namespace triada::banks::documents
