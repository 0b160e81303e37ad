#include "ui/trivia/table/saved_rules.h"

#include <QCoreApplication>

#include <limits>

namespace triada::trivia {
namespace {

QString groupOf(const table::Rules& rules) {
    if (rules.seats.size() == 1) {
        return "round/";
    }
    return rules.play == table::Play::Turns ? "turns/" : "buzzers/";
}

QString seatKey(int seat, const char* name) {
    return QString("table/%1%2").arg(name).arg(seat);
}

table::Level recallLevel(const Preferences& preferences, const QString& key, table::Level last, table::Level usual) {
    return static_cast<table::Level>(preferences.recallInt(key, 0, static_cast<int>(last), static_cast<int>(usual)));
}

table::Rules withOptions(const Preferences& preferences, table::Rules rules) {
    const QString group = groupOf(rules);
    rules.length = preferences.recallInt(group + "length", 1, std::numeric_limits<int>::max(), rules.length);
    rules.inOrder = rules.seats.size() == 1 && preferences.recall(group + "inOrder").toBool();
    rules.timed = rules.play == table::Play::Buzzers || preferences.recall(group + "timed", true).toBool();
    return rules;
}

} // namespace

table::Rules recallRound(const Preferences& preferences) {
    const table::Level level =
        recallLevel(preferences, "round/level", table::Level::Automatic, table::Level::Automatic);
    return withOptions(preferences, {.seats = {{Nickname(preferences.nickname().toStdString()), level}}});
}

table::Rules recallTable(const Preferences& preferences, table::Play play) {
    table::Rules rules{.play = play, .length = play == table::Play::Turns ? 5 : 10};
    for (int seat = 0; seat < preferences.recallInt("table/seats", 2, table::maxSeats, 2); ++seat) {
        const QString usual = seat == 0 ? preferences.nickname() : QString::fromStdString(standInName(seat).text());
        rules.seats.push_back(
            {Nickname(preferences.recall(seatKey(seat, "name"), usual).toString().toStdString()),
             recallLevel(preferences, seatKey(seat, "level"), table::Level::Hard, table::Level::Medium),
             preferences.recall(seatKey(seat, "phone")).toBool()});
    }
    return withOptions(preferences, rules);
}

void rememberRules(Preferences& preferences, const table::Rules& rules) {
    const QString group = groupOf(rules);
    preferences.remember(group + "length", rules.length);
    preferences.remember(group + "timed", rules.timed);
    if (rules.seats.size() == 1) {
        preferences.remember(group + "inOrder", rules.inOrder);
        preferences.remember(group + "level", static_cast<int>(rules.seats.front().level));
        return;
    }
    preferences.remember("table/seats", static_cast<int>(rules.seats.size()));
    for (int seat = 0; seat < std::ssize(rules.seats); ++seat) {
        preferences.remember(seatKey(seat, "name"), QString::fromStdString(rules.seats[seat].name.text()));
        preferences.remember(seatKey(seat, "level"), static_cast<int>(rules.seats[seat].level));
        preferences.remember(seatKey(seat, "phone"), rules.seats[seat].onPhone);
    }
}

Nickname standInName(int seat) {
    return Nickname(QCoreApplication::translate("Table", "Player %1").arg(seat + 1).toStdString());
}

} // namespace triada::trivia
