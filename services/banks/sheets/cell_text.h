#pragma once

#include "core/trivia/text/rich_text.h"
#include "services/banks/sheets/date_text.h"
#include "services/banks/sheets/table.h"
#include "services/banks/xml/element.h"

#include <optional>

namespace triada::banks {

// A workbook stores 50 % as 0.5 and a date as a count of days: without its format, a cell would be misread.
struct NumberFormat {
    enum class Kind { General, Percent, Fraction, MixedFraction, Date, LocalDate };

    Kind kind = Kind::General;
    int digits = 0;              // The fewest, for a format such as "000".
    std::optional<int> decimals; // Those shown, unless the format leaves them free.
    int denominator = 0;         // Of a fraction, if the format fixes it.
    DateFormat date;
};

// From a cell style's number format: its code, if the workbook defines it, or else its built-in id.
[[nodiscard]] NumberFormat numberFormat(int id, const QString& code);

// As a person reads the cell: 8 rather than 8.0, and 0.3 rather than 0.30000000000000004.
[[nodiscard]] QString numberText(double value, const NumberFormat& format);

// Puts a date or a time in the row as it shows, and remarks on its other spellings.
void putMoment(Row& row, int column, const Moment& moment, const NumberFormat& format);
void putMoment(Row& row, int column, const QString& shown, const QString& standard);

// Raised or lowered, as far as Unicode can.
[[nodiscard]] QString scriptText(const QString& text, trivia::Script script);
// Of a shared or an inline string.
[[nodiscard]] QString stringText(const XmlElement& item);
// Of a formula's result.
[[nodiscard]] QString stringText(const QString& escaped);

} // namespace triada::banks
