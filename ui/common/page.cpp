#include "ui/common/page.h"

#include "ui/common/keys.h"

#include <utility>

namespace triada {

Page::Page(const Context& context, const QString& title)
    : context_(context),
      title_(new Label(title, TextRole::Title)),
      helpButton_(makeIconButton("help", withKey(tr("Help"), Qt::Key_F1), Icon::Help)),
      body_(makeColumn({}, spacing::medium)) {
    QPushButton* back = makeIconButton("back", withKey(tr("Back"), Qt::Key_Escape), Icon::Left);
    connect(back, &QPushButton::clicked, this, &Page::goBack);
    connect(helpButton_, &QPushButton::clicked, this, &Page::helpRequested);
    helpButton_->setFocusPolicy(Qt::TabFocus);
    title_->setElided(true);
    header_ = makeRow({back, {title_, 1}, helpButton_});

    QVBoxLayout* whole = makeColumn({makeBox(header_), {body_, 1}});
    constexpr int margin = spacing::medium + spacing::tiny;
    whole->setContentsMargins(margin, spacing::small, margin, margin);
    setLayout(whole);
    setAccessibleName(title);
    lastTool_ = back;
}

void Page::goBack() {
    context_.navigator.pop();
}

void Page::setTitle(const QString& title) {
    title_->setText(title);
    setAccessibleName(title);
}

void Page::addHeaderTool(QWidget* tool) {
    header_->insertWidget(header_->indexOf(helpButton_), tool);
    // Tab follows the header from left to right, whenever each tool was made.
    for (QWidget* part : QWidgetList{tool} + tool->findChildren<QWidget*>()) {
        if (part->focusPolicy() != Qt::NoFocus && part->window() == window()) {
            setTabOrder(std::exchange(lastTool_, part), part);
        }
    }
}

void Page::hideHeader() {
    header_->parentWidget()->hide();
}

QPushButton* makeMuteButton(Preferences& preferences) {
    QPushButton* button = makeIconButton("mute", Page::tr("Mute"), Icon::SoundOn);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus); // A click must not take the keyboard from the game.
    const auto show = [button, &preferences] {
        button->setChecked(preferences.muted());
        button->setIcon(icon(preferences.muted() ? Icon::SoundOff : Icon::SoundOn));
    };
    show();
    QObject::connect(&preferences, &Preferences::changed, button, show);
    QObject::connect(button, &QPushButton::clicked, &preferences, &Preferences::setMuted);
    return button;
}

} // namespace triada
