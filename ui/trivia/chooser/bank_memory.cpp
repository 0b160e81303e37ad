#include "ui/trivia/chooser/bank_memory.h"

#include <QCryptographicHash>

namespace triada::trivia {
namespace {

constexpr auto chosenKey = "trivia/bank";
constexpr auto recentKey = "trivia/recentBanks";
constexpr auto recentTitlesKey = "trivia/recentTitles"; // A path and its title, for each that has one.

QString rightChoiceKey(const RightChoiceNeeded& sheet) {
    const QByteArray identity = (QStringList(sheet.path) + sheet.columns).join('\n').toUtf8();
    const QByteArray digest = QCryptographicHash::hash(identity, QCryptographicHash::Sha256).toHex().left(16);
    return "trivia/rightChoice/" + QString::fromLatin1(digest);
}

} // namespace

QString BankMemory::chosen() const {
    return preferences_.recall(chosenKey).toString();
}

void BankMemory::choose(const QString& path) {
    if (path != chosen()) {
        preferences_.remember(chosenKey, path);
    }
}

QStringList BankMemory::recent() const {
    QStringList paths = preferences_.recall(recentKey).toStringList();
    paths.removeAll(QString());
    return paths.mid(0, maxRecent);
}

void BankMemory::addRecent(const QString& path, const QString& title) {
    QStringList paths = recent();
    paths.removeAll(path);
    paths.prepend(path);
    paths = paths.mid(0, maxRecent);
    QStringList titles;
    for (const QString& other : std::as_const(paths)) {
        if (const QString known = other == path ? title : titleOf(other); !known.isEmpty()) {
            titles << other << known;
        }
    }
    preferences_.remember(recentKey, paths);
    preferences_.remember(recentTitlesKey, titles);
}

QString BankMemory::titleOf(const QString& recentPath) const {
    const QStringList titles = preferences_.recall(recentTitlesKey).toStringList();
    const qsizetype place = titles.indexOf(recentPath);
    return place < 0 ? QString() : titles.value(place + 1);
}

std::optional<int> BankMemory::rightChoice(const RightChoiceNeeded& sheet) const {
    const int last = static_cast<int>(sheet.columns.size()) - 1;
    const int column = preferences_.recallInt(rightChoiceKey(sheet), 0, last, -1);
    return column >= 0 ? std::optional(column) : std::nullopt;
}

void BankMemory::setRightChoice(const RightChoiceNeeded& sheet, int column) {
    preferences_.remember(rightChoiceKey(sheet), column);
}

} // namespace triada::trivia
