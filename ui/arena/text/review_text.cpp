#include "ui/arena/text/review_text.h"

#include "services/wording/arena.h"

namespace triada::arena {

QString ReviewText::of(const Record& record, const Mistake& mistake) {
    const QString played = Wording::narrate(record, record.history()[mistake.turn]).first();
    return QString("✗ %1\n✓ %2 %3").arg(played, betterTurn(record, mistake), why(record, mistake.reason));
}

QString ReviewText::betterTurn(const Record& record, const Mistake& mistake) {
    const Turn& turn = mistake.better;
    const QString cell = Wording::of(record.history()[mistake.turn].from + turn.step);
    const bool stays = turn.step == Step{};
    if (!turn.target) {
        return stays ? tr("Better: stay put.") : tr("Better: move to %1.").arg(cell);
    }
    const QString victim = Wording::heroOf(record, *turn.target);
    return stays ? tr("Better: stay put and attack %1.").arg(victim)
                 : tr("Better: move to %1 and attack %2.").arg(cell, victim);
}

QString ReviewText::why(const Record& record, const Reason& reason) {
    using Kind = Reason::Kind;
    const QString enemy = Wording::tagOf(record.match().fighter(reason.enemy));
    const QString played = Wording::of(reason.played);
    const QString better = Wording::of(reason.better);
    switch (reason.kind) {
    case Kind::Knockout:
        return tr("That blow knocks %1 out.").arg(enemy);
    case Kind::Spare:
        return tr("%1 is worth sparing: it has the advantage over the most dangerous enemy.").arg(enemy);
    case Kind::Strike:
        return tr("That deals %1 damage, instead of none.").arg(better);
    case Kind::HarderBlow:
        return tr("That deals %1 damage, instead of %2.").arg(better, played);
    case Kind::WorseThreat:
        return tr("%1 is the greater danger: its blows take %2, and the other's only %3.").arg(enemy, better, played);
    case Kind::Storm:
        return tr("That is out of the storm, which took %1 health.").arg(played);
    case Kind::Cover:
        return tr("In that bush a blow from %1 takes %2, instead of %3.").arg(enemy, better, played);
    case Kind::OutOfReach:
        return tr("That is out of reach of %1, who could otherwise strike for %2.").arg(enemy, played);
    case Kind::NextStrike:
        return tr("From there %1 is within reach on the next turn.").arg(enemy);
    case Kind::Bush:
        return tr("That bush softens the blows to come.");
    case Kind::Inward:
        return tr("That is further from the storm, which is closing in.");
    case Kind::Outlook:
        break;
    }
    return tr("It gains nothing at once, but it does better when the next two rounds are played out.");
}

} // namespace triada::arena
