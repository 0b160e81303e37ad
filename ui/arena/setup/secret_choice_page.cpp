#include "ui/arena/setup/secret_choice_page.h"

#include "core/arena/notation.h"
#include "services/wording/arena.h"
#include "ui/arena/play/match_page.h"
#include "ui/arena/setup/class_card.h"
#include "ui/arena/text/rules_text.h"
#include "ui/common/scrolling_column.h"

#include <QKeyEvent>

namespace triada::arena {

Page* SecretChoicePage::begin(const Context& context, Setup setup) {
    for (Player& player : setup.players) {
        player.heroClass = context.seeds.pick(heroClasses);
    }
    return pageFrom(context, std::move(setup), 0);
}

Page* SecretChoicePage::pageFrom(const Context& context, Setup setup, int seat) {
    while (seat < std::ssize(setup.players) && setup.players[seat].bot) {
        ++seat;
    }
    if (seat == std::ssize(setup.players)) {
        return new MatchPage(context, {Record(std::move(setup))});
    }
    return new SecretChoicePage(context, std::move(setup), seat);
}

SecretChoicePage::SecretChoicePage(const Context& context, Setup setup, int chooser)
    : Page(context, Wording::title()), setup_(std::move(setup)), chooser_(chooser) {
    setRules(RulesText::markdown());
    auto* stranger = new Portrait(110);
    stranger->setHero(std::nullopt, chooser);
    auto* heading =
        new Label(tr("%1, choose your class").arg(Wording::nameOf(setup_.players[chooser])), TextRole::Title);
    auto* advice = new Label(tr("Everyone else, look away! Click a class, or press G, M or A."), TextRole::Muted);
    heading->setAlignment(Qt::AlignCenter);
    advice->setAlignment(Qt::AlignCenter);

    // In a new order each time, so that where the mouse was left gives nothing away.
    auto order = heroClasses;
    context.seeds.shuffle(order);
    QHBoxLayout* cards = makeRow({}, spacing::medium);
    for (const HeroClass heroClass : order) {
        auto* card = new ClassCard(heroClass, chooser, 76);
        card->setRules(setup_.rules);
        QPushButton* button = makeButton("choose" + Wording::letterOf(heroClass), Wording::of(heroClass), Icon::None,
                                         ButtonRole::Primary);
        connect(button, &QPushButton::clicked, this, [this, heroClass] { choose(heroClass); });
        card->column().addWidget(button);
        cards->addWidget(card, 1);
    }
    QWidget* figure = makeBox(makeRow({nullptr, stranger, nullptr}));
    body().addWidget(new ScrollingColumn(
        makeColumn({nullptr, figure, heading, advice, makeBox(cards), nullptr}, spacing::medium), 900));
    setAccessibleName(heading->text());
}

void SecretChoicePage::keyPressEvent(QKeyEvent* event) {
    if (const auto heroClass = parseHeroClass(event->text().toStdString()); heroClass && !event->isAutoRepeat()) {
        choose(*heroClass);
    } else {
        Page::keyPressEvent(event);
    }
}

void SecretChoicePage::choose(HeroClass heroClass) {
    setup_.players[chooser_].heroClass = heroClass;
    context().navigator.replace(pageFrom(context(), setup_, chooser_ + 1));
}

} // namespace triada::arena
