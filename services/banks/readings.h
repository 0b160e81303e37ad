#pragma once

#include "core/trivia/questions/draft.h"

#include <QStringList>

#include <functional>
#include <optional>
#include <span>
#include <vector>

// A table or a document can often be read in more than one way. Each way is a named reading, which either fits or says
// why not. When exactly one fits it is used. Otherwise the user is shown the readings, and gives an instruction.
namespace triada::trivia {

// What a table's column means.
enum class Column {
    Unused,
    Question,
    Right,      // The right choice's number, letter or text, or the answer to type.
    Choice,     // Any of these may be the right one.
    ChoiceList, // All the choices in one cell.
    Wrong,
    WrongList,
    Accepted, // Another right answer.
    Category,
    Explanation,
    Picture,
    Duration,
    Points,
    Level,
    Type,
    Tolerance,
    Unit,
    Exact,
    Shuffle,
    Format,
};

struct ColumnMeaning {
    Column column;
    QString id; // For the command line and the settings.
    QString name;
};

// In the order of Column.
[[nodiscard]] std::vector<ColumnMeaning> columnMeanings();
// To and from "question,choice,choice,answer".
[[nodiscard]] QString columnIds(std::span<const Column> columns);
[[nodiscard]] std::optional<std::vector<Column>> parseColumns(const QString& ids);

// What the user says about reading a part.
struct Instruction {
    QString layout;              // It holds for the parts with this layoutKey(); if empty, whatever their layout.
    QString part;                // Likewise, by name.
    QString reading;             // An id, or empty.
    std::vector<Column> columns; // Of a table, from its first. If empty, the header says.
    bool headed = true;          // With `columns`: whether the table's first row is a header.
    bool insists = false;        // The reading is used even if exactly one other fits.

    bool operator==(const Instruction&) const = default;
};

struct PreviewQuestion {
    int line = 0;
    Draft draft;
    QString cause; // Why it would be left out, if it would.
};

// Plain text for a preview: "✓ Lima · Quito", and the same after the question.
[[nodiscard]] QString answersInOneLine(const Draft& draft);
[[nodiscard]] QString inOneLine(const Draft& draft);

struct Reading {
    static constexpr std::size_t previewLength = 5;

    QString id;        // For the command line and the settings: "bold", "from-0".
    QString name;      // A sentence: "The right choice is in bold."
    QString objection; // Why it does not fit. Empty if it does.
    std::vector<PreviewQuestion> preview;
};

// Of the reading in which that choice, from 0, is always right.
[[nodiscard]] QString fixedChoiceId(int choice);

// A document, or one table, and the ways to read it.
struct FilePart {
    QString layout; // The same for every file laid out like this one.
    QString name;   // A sheet's, if the file has several.
    int line = 0;
    QString doubt; // What must be asked, if no one reading fits: "Which mark shows the right choice?"
    std::vector<Reading> readings;

    // Only a table has these.
    std::vector<std::pair<int, QStringList>> rows; // The first few, from the header on, each with its line.
    std::vector<Column> columns;
    bool columnsProposed = false; // They are a guess, so no reading is used unasked.
    bool columnsTold = false;
    bool headed = true;
    std::function<FilePart(const Instruction&)> withColumns; // How the first rows would read.

    // Import::choose fills these in.
    QString used;      // The id of the reading. Empty if the part waits for an instruction.
    bool told = false; // Whether an instruction had a say.

    [[nodiscard]] bool waits() const { return used.isEmpty(); }
    // A digest of the layout, which holds none of the file's text.
    [[nodiscard]] QString layoutKey() const;
    [[nodiscard]] const Reading* find(const QString& id) const;
    // Null unless exactly one fits.
    [[nodiscard]] const Reading* onlyFit() const;
};

} // namespace triada::trivia
