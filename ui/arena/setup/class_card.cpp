#include "ui/arena/setup/class_card.h"

#include "services/wording/arena.h"
#include "ui/arena/art/figures.h"
#include "ui/arena/board/portrait.h"
#include "ui/common/painting.h"

namespace triada::arena {
namespace {

// The cells that a hero strikes from the middle of a small board.
class ReachDiagram : public QWidget {
public:
    explicit ReachDiagram(HeroClass heroClass) : reach_(Hero::of(heroClass).reach({middle}, {})) {
        setFixedSize(cells * cellSide, cells * cellSide);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setWindow(0, 0, cells * cellSide, cells * cellSide); // It is magnified on a large screen.
        for (int index = 0; index < cells * cells; ++index) {
            const Cell cell{index % cells, index / cells};
            const QRectF box(cell.x * cellSide, cell.y * cellSide, cellSide - 1, cellSide - 1);
            const QColor ground = reach_.contains(cell) ? theme().danger().strong : theme().border;
            paintPanel(painter, box, cell == middle ? cellSide : 1.5, cell == middle ? theme().text : ground);
        }
    }

private:
    static constexpr int cells = 5;
    static constexpr int cellSide = 8;
    static constexpr Cell middle{2, 2};

    CellSet reach_;
};

} // namespace

ClassCard::ClassCard(HeroClass heroClass, PlayerId colors, int figureSide) : heroClass_(heroClass) {

    auto* portrait = new Portrait(figureSide);
    portrait->setHero(heroClass, colors);
    auto* name = new Label(Wording::withLetter(heroClass), TextRole::Heading);
    QHBoxLayout* top = makeRow({portrait}, spacing::medium);
    top->addWidget(makeBox(makeColumn({name, figures_}, 0)), 1, Qt::AlignVCenter);

    column().setContentsMargins(QMargins() + spacing::medium);
    column().setSpacing(spacing::small);
    column().addLayout(top);
    column().addLayout(makeRow({new ReachDiagram(heroClass), {strikes_, 1}}, spacing::medium));
    setRules(Rules::classic());
}

QString ClassCard::advantageOf(HeroClass heroClass) {
    const std::array advantages{tr("Strong against Archers"), tr("Strong against Warriors"),
                                tr("Strong against Mages")};
    return advantages[static_cast<int>(heroClass)];
}

void ClassCard::setRules(const Rules& rules) {
    const std::array patterns{tr("Strikes the cells around"), tr("Strikes along diagonals"),
                              tr("Strikes in straight lines")};
    const auto index = static_cast<int>(heroClass_);
    const Stats& stats = rules.statsOf(heroClass_);
    const Blow best = rules.blow(heroClass_, Hero::of(heroClass_).prey(), false);
    figures_->setText(tr("Attack %1 · Defence %2").arg(stats.attack).arg(stats.defence));
    strikes_->setText(
        QString("%1\n%2\n%3 = %4")
            .arg(patterns[index], advantageOf(heroClass_), Wording::figuresOf(best), Wording::of(best.damage())));

    QStringList sums;
    for (const HeroClass victim : heroClasses) {
        sums << Wording::sumOf(Wording::of(heroClass_), Wording::of(victim), rules.blow(heroClass_, victim, false));
    }
    setToolTip(sums.join('\n'));
    strikes_->setAccessibleDescription(toolTip());
}

} // namespace triada::arena
