#include "ui/arena/setup/player_row.h"

#include "services/wording/arena.h"
#include "ui/arena/setup/pickers.h"
#include "ui/common/controls.h"

namespace triada::arena {
namespace {

QStringList classNames() {
    QStringList names;
    for (const HeroClass heroClass : heroClasses) {
        names << Wording::of(heroClass);
    }
    return names;
}

} // namespace

PlayerRow::PlayerRow(PlayerId id, const Player& player)
    : id_(id), class_(new Segmented(QString("class%1_").arg(id), classNames(), static_cast<int>(player.heroClass))) {
    name_->setObjectName(QString("name%1").arg(id));
    name_->setAccessibleName(tr("Name of player %1").arg(id));
    name_->setMaxLength(maxNameLength);
    name_->setText(player.name.empty() ? standInName(player.bot.has_value()) : Wording::nameOf(player));
    class_->setAccessibleName(tr("Class of player %1").arg(id));

    control_->setObjectName(QString("control%1").arg(id));
    control_->setAccessibleName(tr("Who plays as player %1").arg(id));
    control_->addItem(icon(Icon::Person), tr("Person"));
    addBotLevels(*control_);
    chooseLevel(*control_, player.bot);
    connect(control_, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (name_->text() == standInName(index == 0)) {
            name_->setText(standInName(index != 0));
        }
    });
    connect(class_, &Segmented::changed, this, &PlayerRow::updatePortrait);

    auto* number = new Label(QString::number(id), TextRole::Heading);
    number->setFixedWidth(number->fontMetrics().height());
    number->setAlignment(Qt::AlignCenter);
    setLayout(makeRow({number, portrait_, {name_, 1}, control_, class_}));
    updatePortrait();
}

Player PlayerRow::player() const {
    return {cleanName(name_->text()), heroClasses[class_->chosen()], chosenLevel(*control_)};
}

void PlayerRow::setClassHidden(bool hidden) {
    classHidden_ = hidden;
    class_->setVisible(!hidden);
    updatePortrait();
}

QString PlayerRow::standInName(bool bot) const {
    return bot ? Wording::botName(id_) : tr("Player %1").arg(id_);
}

void PlayerRow::updatePortrait() {
    portrait_->setHero(classHidden_ ? std::nullopt : std::optional(heroClasses[class_->chosen()]), id_);
}

} // namespace triada::arena
