#include "services/classroom/roster.h"

#include "services/classroom/class_plan.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <set>

namespace triada::classroom {
namespace {

struct Roster {
    Q_DECLARE_TR_FUNCTIONS(Roster)
};

QStringList entriesOf(const QString& pasted) {
    static const QRegularExpression lineBreak("\\R");
    static const QRegularExpression separator("[,;\\t]");
    QStringList lines = pasted.split(lineBreak);
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    // On a line among others, a comma is that of "Surname, Name". So it is on a single line with semicolons.
    if (lines.size() == 1) {
        return lines.front().contains(';') ? lines.front().split(';') : lines.front().split(separator);
    }
    return lines;
}

// Without the list's number, and without the columns that hold numbers or e-mail addresses.
QString nameIn(const QString& entry) {
    static const QRegularExpression columnBreak("[\\t;]");
    static const QRegularExpression numbering("^\\s*(\\d+\\s*[-.):º°]+|\\d+\\s|[-*•–])\\s*");
    static const QRegularExpression letter("\\p{L}");
    QStringList columns = entry.split(columnBreak);
    columns.removeIf([](const QString& column) { return !column.contains(letter) || column.contains('@'); });
    return columns.join(' ').remove(numbering).remove('"').remove(QChar::ByteOrderMark).simplified();
}

bool isHeading(const QString& name) {
    static const QRegularExpression headingWords(
        "^((n[º°o]?|nombres?|apellidos?|completo|alumn[oa]s?|estudiantes?|correo|y|del?|names?|first|last|full|"
        "surnames?|students?|pupils?|e-?mail|id)([ .,:/]+|$))+$",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(headingWords);
}

// Words become initials from the end, until the name fits with `ending` after it. In "Surname Surname, Name Name" the
// first word after the comma is spared too.
QString shortenedToFit(const QString& name, const QString& ending) {
    QStringList words = name.split(' ');
    const auto fits = [&] { return Nickname::fits((words.join(' ') + ending).toStdString()); };
    for (qsizetype word = words.size() - 1; word > 0 && !fits(); --word) {
        if (words[word].size() > 2 && words[word].front().isLetter() && !words[word - 1].endsWith(',')) {
            words[word] = words[word].front() + QString(words[word].endsWith(',') ? ".," : ".");
        }
    }
    if (fits()) {
        return words.join(' ') + ending;
    }
    return QString::fromStdU32String(words.join(' ').toStdU32String().substr(0, Nickname::longest - ending.size()))
               .trimmed() +
           ending;
}

} // namespace

PastedRoster readRoster(const QString& pasted) {
    PastedRoster roster;
    std::set<std::string> taken;
    for (const QString& entry : entriesOf(pasted)) {
        const QString name = nameIn(entry).normalized(QString::NormalizationForm_C);
        if (name.isEmpty()) {
            continue;
        }
        if (roster.names.isEmpty() && isHeading(name)) {
            roster.remarks << Roster::tr("“%1” is taken for a heading, and left out.").arg(name);
            continue;
        }
        if (roster.names.size() == maxPupils) {
            roster.remarks << Roster::tr("A class holds %1 pupils at most. The rest are left out.").arg(maxPupils);
            break;
        }
        QString shown = shortenedToFit(name, {});
        for (int number = 2; !taken.insert(Nickname(shown.toStdString()).key()).second; ++number) {
            shown = shortenedToFit(name, ' ' + QString::number(number));
        }
        if (shown != name) {
            roster.remarks << Roster::tr("“%1” will be shown as “%2”.").arg(name, shown);
        }
        roster.names << shown;
    }
    return roster;
}

} // namespace triada::classroom
