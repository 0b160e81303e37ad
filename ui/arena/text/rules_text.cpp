#include "ui/arena/text/rules_text.h"

#include "services/wording/arena.h"
#include "ui/common/keys.h"

namespace triada::arena {
namespace {

QString bulleted(const QStringList& items) {
    return "- " + items.join("\n- ");
}

QString tableRow(const QStringList& cells) {
    return "| " + cells.join(" | ") + " |\n";
}

} // namespace

QString RulesText::markdown() {
    return (turn() + classes() + damage() + siege() + quick() + controls()).join("\n\n");
}

QStringList RulesText::turn() {
    return {"## " + tr("A turn"),
            tr("Move up to %1 cells, counting across plus up or down, and then attack one enemy if you can. You may "
               "stay put, and you need not attack. An attack out of reach does nothing and still spends the turn. The "
               "last hero standing wins.")
                .arg(Rules::classic().moveRange)};
}

QStringList RulesText::classes() {
    const std::array pieces{tr("a chess king"), tr("a chess bishop"), tr("a chess rook")};
    QString table =
        tableRow({tr("Class"), tr("Attack"), tr("Defence"), tr("Health"), tr("Strikes like"), tr("Beats")}) +
        "|---|---|---|---|---|---|\n";
    for (const HeroClass heroClass : heroClasses) {
        const Stats stats = Rules::classic().statsOf(heroClass);
        table += tableRow({Wording::withLetter(heroClass), QString::number(stats.attack),
                           QString::number(stats.defence), QString::number(stats.health),
                           pieces[static_cast<int>(heroClass)], Wording::of(Hero::of(heroClass).prey())});
    }
    return {"## " + tr("The classes"), table, tr("A hero in the way blocks a mage's or an archer's strike.")};
}

QStringList RulesText::damage() {
    QStringList heads{tr("Attacker")};
    QString rows;
    for (const HeroClass attacker : heroClasses) {
        heads << tr("On %1", "the class that is struck").arg(Wording::of(attacker));
        QStringList cells{Wording::of(attacker)};
        for (const HeroClass victim : heroClasses) {
            const Blow blow = Rules::classic().blow(attacker, victim, false);
            cells << QString("%1 = **%2**").arg(Wording::figuresOf(blow), Wording::of(blow.damage()));
        }
        rows += tableRow(cells);
    }
    return {"## " + tr("Damage"),
            tr("Damage is your attack less the victim's defence: ×1.5 against the class you beat, ×1 against your own, "
               "and ×0.5 against the class that beats you. Point at an enemy to see the sum, both ways."),
            tableRow(heads) + "|---|---|---|---|\n" + rows};
}

QStringList RulesText::siege() {
    const Rules rules = Rules::siege();
    return {
        "## " + tr("Siege rules"),
        bulleted(
            {tr("**Rocks** block strikes, and you must walk round them."),
             tr("A **bush** adds %1 to the defence of whoever stands in it, but attack less defence never counts as less than %2.")
                 .arg(rules.bushDefence)
                 .arg(Blow::leastMargin),
             tr("From round %1 a **storm** takes one ring of the board every %2 rounds. Ending a turn in it "
                "costs %3 health. A dashed line shows its next step a round ahead.")
                 .arg(rules.storm->firstRound)
                 .arg(rules.storm->roundsPerRing)
                 .arg(rules.storm->damage)})};
}

QStringList RulesText::quick() {
    const Rules rules = Rules::quick();
    const Stats& archer = rules.statsOf(HeroClass::Archer);
    return {
        "## " + tr("Quick rules"),
        tr("A siege that is always over by round %1. Every class has %2 attack and %3 health, and a bush adds %4 to "
           "the defence. From round %5 the storm takes a ring every round, and costs %6 health.")
            .arg(rules.lastRound().value())
            .arg(archer.attack)
            .arg(archer.health)
            .arg(rules.bushDefence)
            .arg(rules.storm->firstRound)
            .arg(rules.storm->damage)};
}

QStringList RulesText::controls() {
    return {
        "## " + tr("Controls"),
        bulleted({tr("**Move:** click a lit cell, or use the arrow keys and %1. A star marks a cell from which "
                     "you can strike.")
                      .arg(keyName(Qt::Key_Enter)),
                  tr("**Attack:** click an enemy, or press its number."),
                  tr("**End the turn without attacking:** pick your own cell again."),
                  tr("**Take the move back:** %1, %2 or a right click.")
                      .arg(keyName(Qt::Key_Backspace), keyName(Qt::Key_Escape)),
                  tr("**H** gives a hint. **D** marks the cells that enemies can strike next turn. **P** pauses the "
                     "bots. **%1** undoes your last turn against them. **%2** saves the match.")
                      .arg(keyName(QKeySequence::Undo), keyName(QKeySequence::Save)),
                  tr("**After the match,** the replay marks your three costliest turns, each with a better move. "
                     "**1**, **2** and **3** go to them.")})};
}

} // namespace triada::arena
