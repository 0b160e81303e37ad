#pragma once

#include <QDate>
#include <QLocale>

#include <vector>

// A workbook stores a date as a count of days, and a code such as "d-mmm" or "[h]:mm" says how it shows.
namespace triada::banks {

struct Moment {
    QDate date;
    qint64 milliseconds = 0; // From day 0, so that a duration may pass 24 hours.

    [[nodiscard]] static Moment ofDays(double days, bool countsFrom1904);
    // "1969-07-20", "1969-07-20T20:17:00" or "20:17:00". The date is not valid if the text is none of those.
    [[nodiscard]] static Moment ofIso(const QString& text);
};

class DateFormat {
public:
    DateFormat() = default;
    explicit DateFormat(QStringView code);

    // Whether the code shows any part of a date or of a time.
    [[nodiscard]] bool exists() const { return shows(u"ymdnhs"); }
    [[nodiscard]] QString shown(const Moment& moment) const;
    // "1969-07-20" or "20:17". Empty for a duration, and for a month alone.
    [[nodiscard]] QString standard(const Moment& moment) const;

private:
    struct Field {
        char16_t kind = 0; // The code's letter, with n for minutes, f for a second's decimals and p for AM/PM; or 0.
        int width = 0;
        bool elapsed = false;
        QString text; // If the kind is 0.
    };

    qsizetype readBracket(QStringView rest);
    qsizetype readField(QStringView rest);
    void tellMinutesFromMonths();
    [[nodiscard]] bool shows(QStringView kinds) const;
    [[nodiscard]] QString dayText(const Field& field, QDate date) const;
    [[nodiscard]] QString timeText(const Field& field, qint64 milliseconds) const;

    std::vector<Field> fields_;
    QLocale locale_;
};

} // namespace triada::banks
