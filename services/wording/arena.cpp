#include "services/wording/arena.h"

#include <QRegularExpression>

namespace triada::arena {

std::string cleanName(const QString& typed) {
    static const QRegularExpression unseen(R"([\p{Cc}\x{200B}\x{FEFF}\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    return typed.normalized(QString::NormalizationForm_C).replace(unseen, " ").simplified().toStdString();
}

QString Wording::of(HeroClass heroClass) {
    return std::array{tr("Warrior"), tr("Mage"), tr("Archer")}[static_cast<int>(heroClass)];
}

QString Wording::of(BotLevel level) {
    return std::array{tr("Easy bot"), tr("Greedy bot"), tr("Hard bot"), tr("Careful bot")}[static_cast<int>(level)];
}

QString Wording::of(RuleSet ruleSet) {
    return std::array{tr("Classic"), tr("Siege"), tr("Quick")}[static_cast<int>(ruleSet)];
}

QString Wording::of(const Blow& blow) {
    QString terms = tr("attack %1 − defence %2").arg(blow.attack).arg(blow.defence);
    if (blow.bush > 0) {
        terms = tr("%1 − bush %2").arg(terms).arg(blow.bush);
    }
    if (blow.margin() != blow.difference()) {
        terms = tr("%1, never less than %2").arg(terms).arg(Blow::leastMargin);
    }
    const std::array sums{tr("(%1) × disadvantage 0.5 = %2"), tr("(%1) × same class 1 = %2"),
                          tr("(%1) × advantage 1.5 = %2")};
    return sums[static_cast<int>(blow.matchup) - 1].arg(terms, of(blow.damage()));
}

QString Wording::sumOf(const QString& attacker, const QString& victim, const Blow& blow) {
    return tr("%1 on %2: %3", "attacker, victim, sum").arg(attacker, victim, of(blow));
}

QString Wording::figuresOf(const Blow& blow) {
    QString terms = QString("%1 − %2").arg(blow.attack).arg(blow.defence);
    if (blow.bush > 0) {
        terms += QString(" − %1").arg(blow.bush);
    }
    if (blow.margin() != blow.difference()) {
        terms = tr("%1, min. %2").arg(terms).arg(Blow::leastMargin);
    }
    return QString("(%1) × %2").arg(terms).arg(static_cast<int>(blow.matchup) / 2.0);
}

QString Wording::summary(RuleSet ruleSet) {
    switch (ruleSet) {
    case RuleSet::Classic:
        return tr("An open field. The last hero standing wins.");
    case RuleSet::Siege:
        return tr("Rocks block the way, bushes give cover, and a storm closes in.");
    case RuleSet::Quick:
        break;
    }
    return tr("Little health, good cover and a fast storm: over by round %1.").arg(Rules::quick().lastRound().value());
}

QString Wording::of(Refusal refusal, const Rules& rules) {
    switch (refusal) {
    case Refusal::TooFar:
        return tr("Too far: a move is at most %n cell(s), counting across plus up or down.", nullptr, rules.moveRange);
    case Refusal::OffBoard:
        return tr("That move leaves the board.");
    case Refusal::CellTaken:
        return tr("Another hero is on that cell.");
    case Refusal::Rock:
        return tr("There is a rock on that cell.");
    case Refusal::NoPath:
        return tr("The way round the rocks is longer than %n cell(s).", nullptr, rules.moveRange);
    case Refusal::MatchOver:
        break;
    }
    return tr("The match is over.");
}

QString Wording::of(const SetupError& error) {
    switch (error.fault) {
    case SetupFault::PlayerCount:
        return tr("A match takes from %1 to %2 players.").arg(minPlayers).arg(maxPlayers);
    case SetupFault::NoName:
        return tr("Player %1 needs a name.").arg(error.player);
    case SetupFault::LongName:
        return tr("The name of player %1 is longer than %2 characters.").arg(error.player).arg(maxNameLength);
    case SetupFault::OffBoard:
        return tr("Player %1 is off the board: X and Y run from 0 to %2.").arg(error.player).arg(boardSize - 1);
    case SetupFault::CellTaken:
        break;
    }
    return tr("Player %1 is on a cell that is already taken.").arg(error.player);
}

QString Wording::of(const RecordError& error) {
    switch (error.fault) {
    case RecordFault::NotARecord:
        return tr("This is not a saved arena match.");
    case RecordFault::NewerVersion:
        return tr("This match was saved by a newer version of Triada.");
    case RecordFault::TooLarge:
        return tr("A saved match is at most %1 MiB, and this file is larger.").arg(maxRecordBytes >> 20U);
    case RecordFault::BadSetup:
        return tr("The set-up, before turn 1, is damaged or was edited (noticed at line %1).").arg(error.line);
    case RecordFault::BadTurn:
        return tr("Turn %1 (line %2) is damaged, missing or was edited.").arg(error.turn).arg(error.line);
    case RecordFault::IllegalTurn:
        return tr("Turn %1 (line %2) breaks the rules: the file is damaged or was edited.")
            .arg(error.turn)
            .arg(error.line);
    case RecordFault::CutShort:
        break;
    }
    return tr("The file is cut short at turn %1.").arg(error.turn);
}

QString Wording::tagOf(const Fighter& fighter) {
    return QString::fromStdString(arena::tagOf(fighter));
}

QString Wording::heroOf(const Record& record, PlayerId id) {
    return tagOf(record.match().fighter(id)) + ' ' + nameOf(record.player(id));
}

QString Wording::botName(int index) {
    return tr("Flint,Ember,Bramble,Gale,Thistle,Frost,Moss,Spark,Dusk,Pebble", "ten names for computer players")
        .section(',', index, index);
}

QStringList Wording::narrate(const Record& record, const Events& events) {
    QStringList lines{action(record, events), attackResult(events)};
    if (events.storm) {
        lines << tr("The storm takes %1 from %2, who has %3 left.")
                     .arg(of(events.storm->damage), heroOf(record, events.actor), of(events.storm->left));
    }
    for (const auto& wound : {events.strike, events.storm}) {
        if (wound && wound->fatal()) {
            lines << tr("%1 falls.").arg(heroOf(record, wound->victim));
        }
    }
    if (events.winner) {
        lines << victory(record.player(*events.winner));
    }
    lines.removeAll(QString());
    return lines;
}

QStringList Wording::narrateInDetail(const Record& record, const Events& events) {
    QStringList lines = narrate(record, events);
    if (const QString detail = detailOf(record, events); !detail.isEmpty()) {
        lines.insert(lines.lastIndexOf(attackResult(events)) + 1, detail);
    }
    return lines;
}

QString Wording::detailOf(const Record& record, const Events& events) {
    if (events.miss) {
        return tr("%1 tried to attack, but %2.")
            .arg(heroOf(record, events.actor), causeOf(*events.miss, record.match()));
    }
    return events.blow ? of(*events.blow) : QString();
}

QString Wording::causeOf(const Miss& miss, const Match& match) {
    return miss.outOfReach ? tr("%1 is out of reach").arg(tagOf(match.fighter(miss.target)))
                           : tr("no enemy has the number %1").arg(miss.target);
}

QString Wording::action(const Record& record, const Events& events) {
    const QString actor = heroOf(record, events.actor);
    const QString cell = of(events.to);
    const bool moved = events.from != events.to;
    if (events.resigned) {
        return tr("%1 resigns.").arg(actor);
    }
    if (!events.strike) {
        return moved ? tr("%1 moves to %2.").arg(actor, cell) : tr("%1 stays put.").arg(actor);
    }
    const QString victim = heroOf(record, events.strike->victim);
    return moved ? tr("%1 moves to %2 and attacks %3.").arg(actor, cell, victim)
                 : tr("%1 attacks %2.").arg(actor, victim);
}

QString Wording::attackResult(const Events& events) {
    if (const auto& strike = events.strike) {
        return tr("Damage dealt: %1 – Health of Player %2: %3")
            .arg(of(strike->damage), QString::number(strike->victim), of(strike->left));
    }
    return events.attackImpossible ? tr("Attack impossible") : QString();
}

QString Wording::victory(const Player& winner) {
    return tr("You won, %1!").arg(nameOf(winner));
}

QString Wording::forecast(const Match& match) {
    const Rules& rules = match.rules();
    if (!rules.storm) {
        return {};
    }
    const int rings = rules.stormRings(match.round());
    if (rings == ringCount) {
        return tr("The storm covers the whole arena.");
    }
    const int wait = rules.storm->firstRound + rings * rules.storm->roundsPerRing - match.round();
    return wait == 1 ? tr("The storm closes in next round!")
                     : tr("The storm closes in %n round(s) from now.", nullptr, wait);
}

} // namespace triada::arena
