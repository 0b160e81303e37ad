#include "app/cli/arena/terminal_board.h"

#include "app/cli/common/invocation.h"
#include "services/wording/arena.h"

namespace triada::cli {
namespace {

constexpr int columnWidth = 3;

QString markOf(const arena::Match& match, arena::Cell cell) {
    if (const auto occupant = match.occupant(cell)) {
        return arena::Wording::tagOf(match.fighter(*occupant));
    }
    if (match.terrain().rocks.contains(cell)) {
        return "##";
    }
    const QString ground = match.terrain().bushes.contains(cell) ? "*" : ".";
    if (!match.shelter().contains(cell)) {
        return '~' + ground;
    }
    return match.shelter(1).contains(cell) ? ground : '!' + ground;
}

QString gridOf(const arena::Match& match) {
    QString text(columnWidth - 1, ' ');
    for (int x = 0; x < arena::boardSize; ++x) {
        text += QString::number(x).rightJustified(columnWidth);
    }
    for (int y = 0; y < arena::boardSize; ++y) {
        text += '\n' + QString::number(y).rightJustified(columnWidth - 1);
        for (int x = 0; x < arena::boardSize; ++x) {
            text += markOf(match, {x, y}).rightJustified(columnWidth);
        }
    }
    return text;
}

} // namespace

QString TerminalBoard::draw(const arena::Record& record) {
    using arena::Wording;
    const arena::Match& match = record.match();
    QStringList lines{gridOf(match)};
    if (match.rules().storm) {
        lines << tr("## rock   * bush   ~ storm   ! storm next round") << Wording::forecast(match);
    }
    for (const arena::Fighter& fighter : match.fighters()) {
        if (fighter.standing()) {
            lines << tr("%1 at %2, health %3")
                         .arg(printable(Wording::heroOf(record, fighter.id)), Wording::of(fighter.cell),
                              Wording::of(fighter.health));
        }
    }
    return '\n' + lines.join('\n') + "\n\n";
}

} // namespace triada::cli
