#pragma once

#include "services/banks/xml/element.h"

#include <optional>

namespace triada::banks {

// A workbook stores 50 % as 0.5 and a date as a count of days: without its format, a cell would be misread.
struct NumberFormat {
    enum class Kind { General, Percent, Fraction, MixedFraction, Date, Time, DateTime };

    Kind kind = Kind::General;
    int digits = 0;              // The fewest, for a format such as "000".
    std::optional<int> decimals; // Those shown, unless the format leaves them free.
};

// From a cell style's number format: its code, if the workbook defines it, or else its built-in id.
[[nodiscard]] NumberFormat numberFormat(int id, const QString& code);

// As a person reads the cell: 8 rather than 8.0, and 0.3 rather than 0.30000000000000004.
[[nodiscard]] QString numberText(const QString& stored, NumberFormat format, bool countsFrom1904);

// Of a shared or an inline string.
[[nodiscard]] QString stringText(const XmlElement& item);

} // namespace triada::banks
