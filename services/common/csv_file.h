#pragma once

#include <QLocale>
#include <QStringList>

namespace triada {

// A table that a spreadsheet opens with a double click: UTF-8 with a byte order mark, and with semicolons between the
// cells where the comma is the decimal mark.
class CsvFile {
public:
    explicit CsvFile(const QLocale& locale) : separator_(locale.decimalPoint() == "," ? ';' : ',') {}

    // A cell in quotes, and never something that a spreadsheet would take for a formula.
    [[nodiscard]] static QString text(QString text);

    void addRow(const QStringList& cells) { rows_ += cells.join(separator_) + "\r\n"; }
    [[nodiscard]] QByteArray bytes() const { return rows_.toUtf8(); }

private:
    QChar separator_;
    QString rows_{QChar(QChar::ByteOrderMark)};
};

} // namespace triada
