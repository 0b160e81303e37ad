#include "ui/arena/lan/options_card.h"

#include "services/wording/arena.h"
#include "ui/arena/lan/lan_wording.h"
#include "ui/arena/setup/frontispiece.h"
#include "ui/arena/setup/lineup.h"
#include "ui/arena/setup/pickers.h"

namespace triada::arena {
namespace {

constexpr auto clockKey = "arena/turnSeconds"; // 0 for none.
constexpr std::array clockSeconds{0, 10, 20, 30, 60, 120};

std::optional<Millis> clockOf(int seconds) {
    return seconds > 0 ? std::optional<Millis>(std::chrono::seconds(seconds)) : std::nullopt;
}

} // namespace

OptionsCard::OptionsCard(const Party& party, Preferences& preferences) {
    column().setContentsMargins(QMargins() + spacing::medium);
    column().setSpacing(spacing::small);
    for (Label* label : {rules_, summary_, clock_}) {
        column().addWidget(label);
    }
    if (party.hosts()) {
        addControls(*party.session, preferences);
    }
    column().addWidget(new Frontispiece, 100);
    column().addStretch(1);
}

std::optional<Millis> OptionsCard::recallClock(const Preferences& preferences) {
    const int seconds = preferences.recall(clockKey).toInt();
    return std::ranges::count(clockSeconds, seconds) > 0 ? clockOf(seconds) : std::nullopt;
}

void OptionsCard::addControls(lan::Session& session, Preferences& preferences) {
    const lan::Options options = session.view().options;
    Segmented* rules = makeRulesPicker(options.ruleSet);
    rules->setAccessibleName(tr("Rules"));
    auto* clock = new QComboBox;
    clock->setObjectName("turnClock");
    clock->setAccessibleName(tr("Turn clock"));
    clock->setToolTip(tr("When the time runs out, a bot plays that turn."));
    for (const int seconds : clockSeconds) {
        clock->addItem(icon(Icon::Clock), LanWording::turnClock(clockOf(seconds)));
        if (clockOf(seconds) == options.turnClock) {
            clock->setCurrentIndex(clock->count() - 1);
        }
    }
    const auto send = [&session, &preferences, rules, clock] {
        const RuleSet ruleSet = ruleSets[rules->chosen()];
        const int seconds = clockSeconds[clock->currentIndex()];
        Lineup::rememberRules(preferences, ruleSet);
        preferences.remember(clockKey, seconds);
        session.request(lan::SetOptions{{ruleSet, clockOf(seconds)}});
    };
    connect(rules, &Segmented::changed, this, send);
    connect(clock, &QComboBox::currentIndexChanged, this, send);
    column().insertWidget(0, rules);
    column().addWidget(clock);
    rules_->hide();
    clock_->hide();
}

void OptionsCard::showOptions(const lan::Options& options) {
    rules_->setText(tr("Rules: %1").arg(Wording::of(options.ruleSet)));
    summary_->setText(Wording::summary(options.ruleSet));
    clock_->setText(LanWording::turnClock(options.turnClock));
}

} // namespace triada::arena
