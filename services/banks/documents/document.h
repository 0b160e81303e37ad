#pragma once

#include "core/trivia/text/rich_text.h"
#include "services/banks/sheets/table.h"
#include "services/banks/text/html.h"

#include <QRgb>

#include <optional>

// A document as every format hands it over: plain text, Markdown, Word or OpenDocument. It says what the page shows,
// line by line, and nothing of what that means. An automatic list's label is text, as if it had been typed.
namespace triada::banks::documents {

constexpr int maxLines = 2'000'000;

struct Look {
    trivia::TextStyle style;
    QRgb colour = 0; // 0 for black and the greys.
    bool highlighted = false;

    bool operator==(const Look&) const = default;
};

// For Look::colour, from "FF0000" or "#ff0000". White, "auto" and the like give 0.
[[nodiscard]] QRgb colourOf(QStringView hex);

// What stands in a line and is not words.
struct Object {
    enum class Kind { Formula, Picture, Unshowable };

    Kind kind = Kind::Unshowable;
    QString source; // A formula's TeX, or where a picture is.
    QString description;
};

// Text with its looks. An object is one character of it, U+FFFC.
class Line {
public:
    int number = 0; // In a word processor's file, that of the paragraph.
    bool afterBlank = false;
    bool heading = false;
    bool verbatim = false; // Code, in which nothing is a label.

    [[nodiscard]] const QString& text() const { return text_; }
    [[nodiscard]] bool isBlank() const { return QStringView(text_).trimmed().isEmpty(); }

    void append(QStringView words, const Look& look = {});
    void append(Object object, const Look& look = {});
    void append(const Line& other) { appendPart(other, 0, other.text_.size()); }
    // A packed text, then its pictures.
    void append(const Fragment& fragment);

    [[nodiscard]] Line slice(qsizetype from, qsizetype to) const;
    // From there on, without the spaces at the ends.
    [[nodiscard]] Line trimmed(qsizetype from = 0) const;

    // The look of each letter and digit, or else of each character that shows, with no repeats side by side.
    [[nodiscard]] std::vector<Look> looks() const;
    // Emphasis that covers the whole line is dropped: it is layout, or the mark of the right choice.
    [[nodiscard]] Fragment fragment() const;
    [[nodiscard]] QString plain() const;

private:
    struct Span {
        qsizetype end = 0;
        Look look;
        std::optional<Object> object;
    };

    void appendPart(const Line& other, qsizetype from, qsizetype to);
    template <class Use>
    void forEachSpan(Use use) const;

    QString text_;
    std::vector<Span> spans_; // None while all is plain words.
};

class Document {
public:
    std::vector<Line> lines;   // None is blank.
    std::vector<Table> tables; // Those that have a question in each row, under a header.

    // A blank line only sets the next one apart.
    void add(Line line);

    using Cell = std::vector<Line>; // No lines where a merged cell covers it.
    // A table that only lays text out becomes lines.
    void addTable(const std::vector<std::vector<Cell>>& rows);

    [[nodiscard]] bool isTooLong() const { return std::ssize(lines) > maxLines; }

private:
    void addRowAsLines(const std::vector<Cell>& cells);

    bool afterBlank_ = false;
};

// The number that an automatic list, or one of its items, says that it starts at.
[[nodiscard]] int listStart(QStringView stated);

} // namespace triada::banks::documents
