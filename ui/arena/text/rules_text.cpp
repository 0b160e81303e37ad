#include "ui/arena/text/rules_text.h"

#include "services/wording/arena.h"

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
    return (turn() + classes() + siege() + controls()).join("\n\n");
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
        const Hero& hero = Hero::of(heroClass);
        const Stats stats = Rules::classic().statsOf(heroClass);
        table += tableRow({QString("%1 (%2)").arg(Wording::of(heroClass)).arg(hero.letter()),
                           QString::number(stats.attack), QString::number(stats.defence), QString::number(stats.health),
                           pieces[static_cast<int>(heroClass)], Wording::of(hero.prey())});
    }
    return {"## " + tr("The classes"), table,
            tr("Damage is your attack less the victim's defence: ×1.5 against the class you beat, ×1 against your own, "
               "and ×0.5 against the class that beats you. A hero in the way blocks a mage's or an archer's strike.")};
}

QStringList RulesText::siege() {
    const Rules rules = Rules::siege();
    return {"## " + tr("Siege rules"),
            bulleted({tr("**Rocks** block strikes, and you must walk round them."),
                      tr("A **bush** adds %1 to the defence of whoever stands in it, but never stops a blow entirely.")
                          .arg(rules.bushDefence),
                      tr("From round %1 a **storm** takes one ring of the board every %2 rounds. Ending a turn in it "
                         "costs %3 health. A dashed line shows its next step a round ahead.")
                          .arg(rules.storm->firstRound)
                          .arg(rules.storm->roundsPerRing)
                          .arg(rules.storm->damage)})};
}

QStringList RulesText::controls() {
    return {
        "## " + tr("Controls"),
        bulleted({tr("**Move:** click a lit cell, or use the arrow keys and Enter. A star marks a cell from which "
                     "you can strike."),
                  tr("**Attack:** click an enemy, or press its number."),
                  tr("**End the turn without attacking:** pick your own cell again."),
                  tr("**Take the move back:** Backspace, Esc or a right click."),
                  tr("**H** gives a hint. **D** marks the cells that enemies can strike next turn. **P** pauses the "
                     "bots. **Ctrl+Z** undoes your last turn against them. **Ctrl+S** saves the match.")})};
}

} // namespace triada::arena
