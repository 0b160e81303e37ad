#pragma once

#include "core/arena/notation.h"
#include "core/arena/record.h"
#include "core/arena/record_file.h"

#include <QCoreApplication>
#include <QStringList>

namespace triada::arena {

// A typed name as the core keeps it: composed, with single spaces and no control characters.
[[nodiscard]] std::string cleanName(const QString& typed);

// As files and the command line spell a level, a rule set or a topic.
[[nodiscard]] QString keywordText(auto value) {
    return QString::fromStdString(std::string(keywordOf(value)));
}

[[nodiscard]] QStringList keywordTexts(const auto& values) {
    QStringList keywords;
    for (const auto value : values) {
        keywords << keywordText(value);
    }
    return keywords;
}

// The arena's values as sentences, the same in the window and in the terminal.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString title() { return tr("Arena of Gielinor"); }
    static QString roundName(int round) { return tr("Round %1").arg(round); }

    static QString of(Health health) { return QString::fromStdString(health.text()); }
    static QString of(Cell cell) { return QString("(%1, %2)").arg(cell.x).arg(cell.y); }
    static QString of(HeroClass heroClass);
    static QString letterOf(HeroClass heroClass) { return QChar::fromLatin1(Hero::of(heroClass).letter()); }
    static QString withLetter(HeroClass heroClass) { return of(heroClass) + " (" + letterOf(heroClass) + ')'; }
    static QString of(BotLevel level);
    static QString of(RuleSet ruleSet);
    // "(attack 8 − defence 4 − bush 3) × advantage 1.5 = 1.5"
    static QString of(const Blow& blow);
    static QString of(Refusal refusal, const Rules& rules);
    static QString of(const SetupError& error);
    static QString of(const RecordError& error);

    // "0A on 2M: " and the sum.
    static QString sumOf(const QString& attacker, const QString& victim, const Blow& blow);
    // "(8 − 4 − 3) × 1.5", where there is no room for words.
    static QString figuresOf(const Blow& blow);
    // What sets these rules apart, in a sentence.
    static QString summary(RuleSet ruleSet);

    static QString nameOf(const Player& player) { return QString::fromStdString(player.name); }
    static QString tagOf(const Fighter& fighter);             // "0A"
    static QString heroOf(const Record& record, PlayerId id); // "0A Ana"
    static QString botName(int index);

    // What one turn did, a sentence a line.
    static QStringList narrate(const Record& record, const Events& events);
    // The same, with the attack's detail after the given message.
    static QStringList narrateInDetail(const Record& record, const Events& events);
    // A strike's sum, or who tried an impossible attack and why it failed. Empty if there was no attack.
    static QString detailOf(const Record& record, const Events& events);
    // "2M is out of reach"
    static QString causeOf(const Miss& miss, const Match& match);
    // How an attack went: one of the two given messages, or nothing if none was tried.
    static QString attackResult(const Events& events);
    static QString victory(const Player& winner);
    // What the storm does next; empty without one.
    static QString forecast(const Match& match);

private:
    static QString action(const Record& record, const Events& events);
};

} // namespace triada::arena
