#include "ui/trivia/classroom/live/pupils_panel.h"

#include "ui/trivia/classroom/display/placing.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace triada::trivia {

PupilsPanel::PupilsPanel(classroom::Classroom& classroom)
    : classroom_(classroom),
      list_(new QListWidget),
      name_(new QLineEdit),
      time_(new QComboBox),
      team_(new QComboBox),
      form_(makeForm()) {
    list_->setObjectName("pupilList");
    list_->setAccessibleName(tr("Pupils"));
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column().setSpacing(spacing::small);
    column().addWidget(list_, 1);
    column().addWidget(form_);
    setFocusProxy(list_);
    connect(list_, &QListWidget::currentItemChanged, this, &PupilsPanel::showSelected);
    form_->setEnabled(false);
    remove_->setText(tr("Remove from the class"));
}

QWidget* PupilsPanel::makeForm() {
    name_->setObjectName("pupilName");
    name_->setAccessibleName(tr("Name"));
    name_->setMaxLength(Nickname::longest);
    QPushButton* rename = makeButton("renamePupil", tr("Rename"));
    connect(name_, &QLineEdit::returnPressed, this, &PupilsPanel::rename);
    connect(rename, &QPushButton::clicked, this, &PupilsPanel::rename);

    time_->setObjectName("pupilTime");
    time_->setAccessibleName(tr("This pupil's time"));
    time_->addItem(tr("Usual time"), quiz::normalTime);
    for (const int percent : {125, 150, 200, 300}) {
        time_->addItem(tr("Time × %1").arg(QLocale().toString(percent / 100.0)), percent);
    }
    connect(time_, &QComboBox::activated, this,
            [this] { classroom_.act().setTimePercent(selected(), time_->currentData().toInt()); });

    team_->setObjectName("pupilTeam");
    team_->setAccessibleName(tr("Team"));
    for (int team = 0; team < classroom_.record().settings().teams; ++team) {
        team_->addItem(Placing::teamName(team));
    }
    connect(team_, &QComboBox::activated, this, [this](int team) { classroom_.act().setTeam(selected(), team); });
    connect(remove_, &QPushButton::clicked, this, [this] {
        const bool removed = classroom_.record().player(selected()).removed;
        classroom_.act().setRemoved(selected(), !removed);
        showSelected();
    });
    QWidget* form =
        makeBox(makeColumn({makeBox(makeRow({name_, rename})), problem_, makeBox(makeRow({time_, team_})), remove_}));
    time_->setVisible(classroom_.record().settings().timed);
    team_->setVisible(team_->count() > 0);
    return form;
}

void PupilsPanel::refresh() {
    bool changed = false;
    for (const quiz::Player& pupil : classroom_.record().players()) {
        if (indexOf(pupil.id) == std::ssize(items_)) {
            items_.push_back(new QListWidgetItem(list_));
            items_.back()->setData(Qt::UserRole, indexOf(pupil.id));
        }
        if (const QString line = lineFor(pupil); line != items_[indexOf(pupil.id)]->text()) {
            items_[indexOf(pupil.id)]->setText(line);
            changed = true;
        }
    }
    if (changed) {
        list_->sortItems();
    }
    if (list_->currentItem() == nullptr) {
        list_->setCurrentRow(0);
    }
}

void PupilsPanel::select(quiz::PlayerId pupil) {
    refresh();
    list_->setCurrentItem(items_.at(indexOf(pupil)));
}

quiz::PlayerId PupilsPanel::selected() const {
    return quiz::PlayerId{list_->currentItem()->data(Qt::UserRole).toInt()};
}

// More time is not listed, since the whole class can read this.
QString PupilsPanel::lineFor(const quiz::Player& pupil) const {
    QStringList parts{QString::fromStdString(pupil.name.text())};
    if (pupil.removed) {
        parts << tr("removed");
    } else if (classroom_.quiz().isAway(pupil.id)) {
        parts << tr("not connected");
    } else if (team_->count() > 0) {
        parts << Placing::teamName(pupil.team);
    }
    return parts.join(" · ");
}

void PupilsPanel::showSelected() {
    form_->setEnabled(list_->currentItem() != nullptr);
    if (!form_->isEnabled()) {
        return;
    }
    const quiz::Player& pupil = classroom_.record().player(selected());
    name_->setText(QString::fromStdString(pupil.name.text()));
    time_->setCurrentIndex(time_->findData(pupil.timePercent));
    team_->setCurrentIndex(pupil.team);
    remove_->setText(pupil.removed ? tr("Let back in") : tr("Remove from the class"));
    setButtonRole(*remove_, pupil.removed ? ButtonRole::Normal : ButtonRole::Danger);
    problem_->clear();
}

void PupilsPanel::rename() {
    const Nickname name(name_->text().toStdString());
    if (classroom_.act().rename(selected(), name)) {
        showSelected();
    } else {
        problem_->say(Notice::Kind::Warning,
                      name.empty() ? tr("Type a name first.") : tr("Another pupil has that name."));
    }
}

} // namespace triada::trivia
