#include "ui/arena/board/description.h"

#include "core/arena/tactics.h"
#include "services/wording/arena.h"

namespace triada::arena {
namespace {

QString sumBetween(const Match& match, const Fighter& attacker, const Fighter& victim) {
    return Wording::sumOf(Wording::tagOf(attacker), Wording::tagOf(victim), match.blow(attacker, victim));
}

} // namespace

QString Description::ofHero(const Record& record, const Fighter& fighter) {
    const QString hero = Wording::heroOf(record, fighter.id);
    if (!fighter.standing()) {
        return tr("%1, out of the match.").arg(hero);
    }
    return tr("%1, %2, health %3, at %4.")
        .arg(hero, Wording::of(fighter.heroClass), Wording::of(fighter.health), Wording::of(fighter.cell));
}

QString Description::ofCell(const Record& record, const Scene& scene, Cell cell) {
    const Match& match = scene.match;
    QStringList facts{Wording::of(cell)};
    for (Fighter fighter : match.fighters()) {
        fighter.cell = scene.cellOf(fighter);
        if (fighter.standing() && fighter.cell == cell) {
            facts = {ofHero(record, fighter)};
        }
    }
    const auto note = [&](const CellSet& cells, const QString& fact) {
        if (cells.contains(cell)) {
            facts << fact;
        }
    };
    note(match.terrain().rocks, tr("Rock."));
    note(match.terrain().bushes, tr("Bush."));
    note(CellSet::insideRing(0) - match.shelter(), tr("In the storm."));
    note(match.shelter() - match.shelter(1), tr("Storm next round."));
    note(scene.marks.reach, tr("You can move here."));
    note(scene.marks.firingSpots, ofStrikes(match, cell));
    note(scene.marks.danger, tr("An enemy can strike here."));
    const bool strikes = scene.marks.firingSpots.contains(cell);
    for (const QString& sum : strikes ? sumsOf(match, strikesFrom(match, cell)) : tradeWith(scene, cell)) {
        facts << sum + '.';
    }
    return facts.join(' ');
}

QString Description::ofStrikes(const Match& match, Cell origin) {
    QStringList strikes;
    for (const Wound& strike : strikesFrom(match, origin)) {
        strikes << tr("%1 for %2").arg(Wording::tagOf(match.fighter(strike.victim)), Wording::of(strike.damage));
    }
    return strikes.isEmpty() ? QString() : tr("From here you strike %1.").arg(strikes.join("; "));
}

QStringList Description::ofPreview(const Scene& scene) {
    const QStringList trade = scene.cursor ? tradeWith(scene, *scene.cursor) : QStringList();
    return trade.isEmpty() ? sumsOf(scene.match, scene.strikes()) : trade;
}

QStringList Description::sumsOf(const Match& match, const std::vector<Wound>& strikes) {
    QStringList sums;
    for (const Wound& strike : strikes) {
        sums << sumBetween(match, match.current(), match.fighter(strike.victim));
    }
    return sums;
}

QStringList Description::tradeWith(const Scene& scene, Cell cell) {
    const Match& match = scene.match;
    const auto enemy = match.occupant(cell);
    if (!scene.preview || !enemy || *enemy == match.current().id) {
        return {};
    }
    Fighter self = match.current();
    self.cell = *scene.preview;
    return {sumBetween(match, self, match.fighter(*enemy)), sumBetween(match, match.fighter(*enemy), self)};
}

} // namespace triada::arena
