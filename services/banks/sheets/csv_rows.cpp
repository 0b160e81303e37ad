#include "services/banks/sheets/csv_rows.h"

namespace triada::banks {

CsvRows::CsvRows(QStringView text, QChar separator, Comments comments)
    : text_(text), separator_(separator), comments_(comments) {}

std::optional<Row> CsvRows::next() {
    while (place_ < text_.size()) {
        if (comments_ == Comments::Skipped && text_[place_] == u'#') {
            const qsizetype end = text_.indexOf(u'\n', place_);
            place_ = end < 0 ? text_.size() : end + 1;
            ++line_;
        } else if (Row row = readRow(); !row.isEmpty()) {
            return row;
        }
    }
    return std::nullopt;
}

std::vector<Row> CsvRows::take(std::size_t most) {
    std::vector<Row> rows;
    for (std::optional<Row> row; rows.size() < most && (row = next());) {
        rows.push_back(std::move(*row));
    }
    return rows;
}

double CsvRows::fractionRead() const {
    return static_cast<double>(place_) / static_cast<double>(text_.size() + 1);
}

Row CsvRows::readRow() {
    Row row{line_};
    for (bool more = true; more; ++place_) {
        row.put(row.width, readField(row).trimmed());
        ++row.width;
        more = place_ < text_.size() && text_[place_] != u'\n';
    }
    ++line_;
    return row;
}

QString CsvRows::readField(Row& row) {
    if (const qsizetype first = skipPadding(place_); first < text_.size() && text_[first] == u'"') {
        // The standard doubles a quote inside quotes, and some programs put a backslash before it.
        for (const QChar escape : QStringView(u"\"\\")) {
            if (auto quoted = row.fault.isEmpty() ? readQuoted(first, escape, row) : std::nullopt) {
                return std::move(*quoted);
            }
        }
    }
    const qsizetype start = place_;
    while (!endsField(place_)) {
        ++place_;
    }
    return text_.sliced(start, place_ - start).toString();
}

std::optional<QString> CsvRows::readQuoted(qsizetype opening, QChar escape, Row& row) {
    QString field;
    for (qsizetype place = opening + 1; place < text_.size(); ++place) {
        if (text_[place] == escape && text_.sliced(place + 1).startsWith(u'"')) {
            ++place;
        } else if (text_[place] == u'"') {
            if (!endsField(skipPadding(place + 1))) {
                return std::nullopt;
            }
            place_ = skipPadding(place + 1);
            line_ += static_cast<int>(field.count(u'\n'));
            return field;
        }
        field += text_[place];
    }
    row.fault = tr("A quote mark opens a cell and is never closed.");
    return std::nullopt;
}

qsizetype CsvRows::skipPadding(qsizetype place) const {
    while (!endsField(place) && text_[place].isSpace()) {
        ++place;
    }
    return place;
}

bool CsvRows::endsField(qsizetype place) const {
    return place >= text_.size() || text_[place] == separator_ || text_[place] == u'\n';
}

} // namespace triada::banks
