#pragma once

#include "services/banks/sheets/table.h"

#include <QCoreApplication>

#include <optional>

namespace triada::banks {

// The least likely to be part of a text first.
inline constexpr QStringView csvSeparators = u"\t;|,";

// Delimited text as in RFC 4180, and as typed by hand: a quote that does not enclose its whole field is text.
class CsvRows {
    Q_DECLARE_TR_FUNCTIONS(CsvRows)

public:
    enum class Comments { None, Skipped }; // Lines that start with #.

    CsvRows(QStringView text, QChar separator, Comments comments = Comments::None);

    // The next row that is not empty.
    [[nodiscard]] std::optional<Row> next();
    [[nodiscard]] std::vector<Row> take(std::size_t most);
    [[nodiscard]] double fractionRead() const;

private:
    Row readRow();
    QString readField(Row& row);
    std::optional<QString> readQuoted(qsizetype opening, QChar escape, Row& row);
    [[nodiscard]] qsizetype skipPadding(qsizetype place) const;
    [[nodiscard]] bool endsField(qsizetype place) const;

    QStringView text_;
    QChar separator_;
    Comments comments_;
    qsizetype place_ = 0;
    int line_ = 1;
};

} // namespace triada::banks
