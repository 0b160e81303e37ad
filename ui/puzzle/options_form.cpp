#include "ui/puzzle/options_form.h"

#include "ui/common/file_dialogs.h"

#include <QStandardPaths>

namespace triada::puzzle {
namespace {

constexpr auto pictureKey = "puzzle/picture";

} // namespace

OptionsForm::OptionsForm(Preferences& preferences, Picture& picture)
    : preferences_(preferences),
      picture_(picture),
      numbers_(makeSwitch(options::numbersOnPicture, tr("With numbers"))) {
    QPushButton* choose = makeButton("choosePicture", tr("Use a picture…"), Icon::Picture);
    column().setSpacing(spacing::tiny);
    column().addLayout(makeRow({choose, remove_, numbers_, nullptr}));
    column().addWidget(notice_);
    column().addWidget(makeSwitch(options::arrowsMoveTile, tr("Arrows move the tile, not the blank")));
    column().addLayout(makeRow({makeSwitch(options::moveOnHover, tr("Move on hover")),
                                makeSwitch(options::noAnimation, tr("No animation")), nullptr},
                               spacing::large));

    connect(choose, &QPushButton::clicked, this, &OptionsForm::browse);
    connect(remove_, &QPushButton::clicked, this, [this] { choosePicture({}); });
    connect(&picture, &Picture::changed, this, &OptionsForm::refresh);
    connect(&picture, &Picture::failed, this, [this](const QString& message) {
        if (isVisible()) {
            preferences_.remember(pictureKey, picture_.path());
            notice_->say(Notice::Kind::Warning, message);
        }
    });
    refresh();
}

void OptionsForm::recallPicture() {
    picture_.load(picturePath());
}

QString OptionsForm::picturePath() const {
    return preferences_.recall(pictureKey).toString();
}

void OptionsForm::choosePicture(const QString& path) {
    preferences_.remember(pictureKey, path);
    notice_->clear();
    picture_.load(path);
}

QCheckBox* OptionsForm::makeSwitch(const Option& option, const QString& text) {
    QCheckBox* box = makeCheckBox(option.name(), text, option.isOn(preferences_));
    connect(box, &QCheckBox::toggled, this, [this, option](bool on) {
        option.set(preferences_, on);
        emit changed();
    });
    return box;
}

void OptionsForm::browse() {
    const QString start = picture_.path().isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::PicturesLocation)
                                                    : picture_.path();
    askFileToOpen(*this, tr("Choose a picture"), {tr("Pictures"), Picture::namePatterns()}, start,
                  [this](const QString& path) { choosePicture(path); });
}

void OptionsForm::refresh() {
    remove_->setVisible(!picture_.path().isEmpty());
    numbers_->setVisible(!picture_.path().isEmpty());
    emit changed();
}

} // namespace triada::puzzle
