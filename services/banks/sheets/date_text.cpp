#include "services/banks/sheets/date_text.h"

#include <algorithm>
#include <cmath>

namespace triada::banks {

namespace {

constexpr qint64 millisecondsInSecond = 1000;
constexpr qint64 millisecondsInMinute = 60 * millisecondsInSecond;
constexpr qint64 millisecondsInHour = 60 * millisecondsInMinute;
constexpr qint64 millisecondsInDay = 24 * millisecondsInHour;
constexpr int mostDecimalsOfASecond = 3;

QString padded(qint64 number, int width) {
    return QString::number(number).rightJustified(width, u'0');
}

qint64 timeOfDay(qint64 milliseconds) {
    return (milliseconds % millisecondsInDay + millisecondsInDay) % millisecondsInDay;
}

qsizetype lengthOfRun(QStringView text) {
    const auto differs = [&](QChar next) { return next.toLower() != text.front().toLower(); };
    return std::ranges::find_if(text, differs) - text.begin();
}

} // namespace

Moment Moment::ofDays(double days, bool countsFrom1904) {
    // Excel counts a 29 February 1900 that never was. Only LibreOffice writes days before 1900, and it does not.
    constexpr int phantomLeapDay = 60;
    const QDate start =
        countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, days >= 0 && days < phantomLeapDay ? 31 : 30);
    const qint64 milliseconds = std::llround(days * millisecondsInDay);
    return {start.addDays((milliseconds - timeOfDay(milliseconds)) / millisecondsInDay), milliseconds};
}

Moment Moment::ofIso(const QString& text) {
    const QTime time = QTime::fromString(text.section(u'T', -1), Qt::ISODateWithMs);
    const QDate date = QDate::fromString(text.section(u'T', 0, 0), Qt::ISODate);
    if (date.isValid()) {
        return {date, text.contains(u'T') ? time.msecsSinceStartOfDay() : 0};
    }
    return {time.isValid() ? QDate(1899, 12, 31) : QDate(), time.msecsSinceStartOfDay()};
}

DateFormat::DateFormat(QStringView code) {
    // The sections after a semicolon are for negative numbers and for text.
    while (!code.isEmpty() && code.front() != u';') {
        code = code.mid(code.front() == u'[' ? readBracket(code) : readField(code));
    }
    tellMinutesFromMonths();
}

// "[h]" is a duration, "[$-C0A]" a language, and "[Red]" nothing to us.
qsizetype DateFormat::readBracket(QStringView rest) {
    constexpr unsigned languageBits = 0x3FF;
    constexpr unsigned english = 0x09;
    constexpr unsigned spanish = 0x0A;
    const QStringView inside = rest.sliced(1).left(rest.indexOf(u']') - 1);
    if (!inside.isEmpty() && lengthOfRun(inside) == inside.size() &&
        QStringView(u"hms").contains(inside.front().toLower())) {
        const char16_t kind = inside.front().toLower().unicode();
        fields_.push_back({kind == u'm' ? u'n' : kind, static_cast<int>(inside.size()), true});
    } else if (inside.startsWith(u"$-")) {
        const unsigned language = inside.sliced(2).toUInt(nullptr, 16) & languageBits;
        if (language == english || language == spanish) {
            locale_ = QLocale(language == english ? QLocale::English : QLocale::Spanish);
        }
    }
    return inside.size() + 2;
}

qsizetype DateFormat::readField(QStringView rest) {
    const QChar first = rest.front().toLower();
    for (const QStringView word : {u"general", u"standard", u"estándar", u"am/pm", u"a/p"}) {
        if (rest.startsWith(word, Qt::CaseInsensitive)) {
            fields_.push_back({first == u'a' ? u'p' : u'\0'});
            return word.size();
        }
    }
    if (QStringView(u"ymdhs").contains(first)) {
        fields_.push_back({first.unicode(), static_cast<int>(lengthOfRun(rest))});
        return fields_.back().width;
    }
    if (rest.startsWith(u".0") && !fields_.empty() && fields_.back().kind == u's') {
        const qsizetype zeros = lengthOfRun(rest.sliced(1));
        fields_.push_back({u'f', std::min(static_cast<int>(zeros), mostDecimalsOfASecond)});
        return zeros + 1;
    }
    if (first == u'"') {
        fields_.push_back({.text = rest.sliced(1).left(rest.indexOf(u'"', 1) - 1).toString()});
        return fields_.back().text.size() + 2;
    }
    const bool escapes = first == u'\\' || first == u'_' || first == u'*';
    fields_.push_back({.text = first == u'\\' || !escapes ? rest.mid(escapes ? 1 : 0, 1).toString() : QString()});
    return escapes ? 2 : 1;
}

// An m is minutes after the hours or before the seconds.
void DateFormat::tellMinutesFromMonths() {
    Field* before = nullptr;
    for (Field& field : fields_) {
        if (field.kind == u'm' && before != nullptr && before->kind == u'h') {
            field.kind = u'n';
        } else if (field.kind == u's' && before != nullptr && before->kind == u'm') {
            before->kind = u'n';
        }
        before = field.kind != 0 ? &field : before;
    }
}

bool DateFormat::shows(QStringView kinds) const {
    return std::ranges::any_of(fields_, [&](const Field& field) { return kinds.contains(QChar(field.kind)); });
}

QString DateFormat::shown(const Moment& moment) const {
    const auto decimals = std::ranges::find(fields_, u'f', &Field::kind);
    const qint64 step =
        std::llround(std::pow(10, mostDecimalsOfASecond - (decimals != fields_.end() ? decimals->width : 0)));
    const bool elapsed = std::ranges::any_of(fields_, &Field::elapsed);
    const qint64 exact = elapsed ? std::abs(moment.milliseconds) : timeOfDay(moment.milliseconds);
    QString text = elapsed && moment.milliseconds < 0 ? "-" : "";
    for (const Field& field : fields_) {
        const bool ofDay = field.kind == u'y' || field.kind == u'm' || field.kind == u'd';
        text += ofDay ? dayText(field, moment.date) : timeText(field, (exact + step / 2) / step * step);
    }
    return text.trimmed();
}

QString DateFormat::dayText(const Field& field, QDate date) const {
    constexpr int century = 100;
    if (field.kind == u'y') {
        return field.width <= 2 ? padded(date.year() % century, 2) : QString::number(date.year());
    }
    if (field.width <= 2) {
        return padded(field.kind == u'd' ? date.day() : date.month(), field.width);
    }
    const auto length = field.width == 3 ? QLocale::ShortFormat : QLocale::LongFormat;
    return (field.kind == u'd' ? locale_.dayName(date.dayOfWeek(), length) : locale_.monthName(date.month(), length))
        .remove(u'.');
}

QString DateFormat::timeText(const Field& field, qint64 milliseconds) const {
    constexpr int sixty = 60;
    constexpr int halfDay = 12;
    const auto part = [&](qint64 unit, int wrap) {
        return padded(field.elapsed ? milliseconds / unit : milliseconds / unit % wrap, std::min(field.width, 2));
    };
    const qint64 hour = milliseconds / millisecondsInHour % (2 * qint64{halfDay});
    switch (field.kind) {
    case u'h':
        return shows(u"p") ? padded((hour + halfDay - 1) % halfDay + 1, field.width)
                           : part(millisecondsInHour, 2 * halfDay);
    case u'n':
        return part(millisecondsInMinute, sixty);
    case u's':
        return part(millisecondsInSecond, sixty);
    case u'f':
        return u'.' + padded(milliseconds % millisecondsInSecond, mostDecimalsOfASecond).left(field.width);
    case u'p':
        return hour < halfDay ? "AM" : "PM";
    default:
        return field.text;
    }
}

QString DateFormat::standard(const Moment& moment) const {
    if (std::ranges::any_of(fields_, &Field::elapsed) || shows(u"f") || !shows(u"ydhs")) {
        return {};
    }
    const QTime time = QTime(0, 0).addSecs(
        static_cast<int>((timeOfDay(moment.milliseconds) + millisecondsInSecond / 2) / millisecondsInSecond));
    QString clock = time.toString(time.second() == 0 ? u"H:mm" : u"H:mm:ss");
    if (!shows(u"yd")) {
        return clock;
    }
    return moment.date.toString(Qt::ISODate) + (shows(u"hs") && time != QTime(0, 0) ? u' ' + clock : QString());
}

} // namespace triada::banks
