#include "ui/launcher/settings_page.h"

#include "ui/common/magnifier.h"
#include "ui/common/scrolling_column.h"
#include "ui/common/segmented.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QSlider>

#include <algorithm>
#include <array>

namespace triada {

SettingsPage::SettingsPage(const Context& context) : Page(context, tr("Settings")) {
    setHelpTopic(HelpTopic::Settings);
    magnifyOnLargeScreens(*this);
    auto* about = new Label(tr("Triada %1 is free software under the MIT licence. It sends nothing to the internet.")
                                .arg(QCoreApplication::applicationVersion()),
                            TextRole::Caption);
    about->setAlignment(Qt::AlignHCenter);
    body().addWidget(new ScrollingColumn(
        makeColumn({makeLookCard(), makeSoundCard(), makeTriviaCard(), about, nullptr}, spacing::medium), 700));
}

Card* SettingsPage::makeLookCard() {
    Preferences& preferences = context().preferences;
    auto* language = new Segmented("language", {nativeName(Language::Spanish), nativeName(Language::English)},
                                   static_cast<int>(currentLanguage()));
    connect(language, &Segmented::changed, this,
            [this](int index) { emit languageChosen(static_cast<Language>(index)); });
    setFirstFocus(language);

    auto* colors =
        new Segmented("theme", {tr("System"), tr("Light"), tr("Dark")}, static_cast<int>(preferences.themeChoice()));
    connect(colors, &Segmented::changed, this, [&preferences](int index) {
        preferences.setThemeChoice(static_cast<ThemeChoice>(index));
        applyTheme(preferences.themeChoice());
    });

    QCheckBox* motion = makeCheckBox("reducedMotion", tr("Reduce motion"), preferences.reducedMotion());
    connect(motion, &QCheckBox::toggled, &preferences, &Preferences::setReducedMotion);

    auto* card = new Card(tr("Language and look"));
    card->column().addLayout(
        makeRow({makeField(tr("Language"), language), makeField(tr("Theme"), colors)}, spacing::large));
    card->column().addLayout(makeRow({motion, nullptr}));
    return card;
}

Card* SettingsPage::makeSoundCard() {
    Preferences& preferences = context().preferences;
    auto* volume = new QSlider(Qt::Horizontal);
    volume->setObjectName("volume");
    volume->setAccessibleName(tr("Volume"));
    volume->setRange(0, 100);
    volume->setSingleStep(5);
    volume->setValue(preferences.volume());
    auto* figure = new Label(tr("%1%").arg(volume->value()));
    figure->setWordWrap(false);
    figure->setMinimumWidth(figure->fontMetrics().horizontalAdvance(tr("%1%").arg(100)) + spacing::tiny);
    connect(volume, &QSlider::valueChanged, this, [&preferences, figure](int value) {
        preferences.setVolume(value);
        figure->setText(tr("%1%").arg(value));
    });
    QPushButton* listen = makeButton("trySound", tr("Try it"));
    connect(listen, &QPushButton::clicked, this, [this] { context().sounds.play(Sound::Right); });

    auto* card = new Card(tr("Volume"));
    card->column().addLayout(makeRow({makeMuteButton(preferences), volume, figure, listen}, spacing::medium));
    return card;
}

Card* SettingsPage::makeTriviaCard() {
    static constexpr std::array percents{100, 150, 200, Preferences::maxTriviaTimePercent};
    Preferences& preferences = context().preferences;
    const auto chosen = std::ranges::lower_bound(percents, preferences.triviaTimePercent()) - percents.begin();
    auto* time = new Segmented("triviaTime", {tr("Normal"), tr("50% more"), tr("Double"), tr("Triple")},
                               static_cast<int>(chosen));
    connect(time, &Segmented::changed, this,
            [&preferences](int index) { preferences.setTriviaTimePercent(percents[index]); });

    auto* card = new Card(tr("Extra time in trivia"));
    card->column().addWidget(makeField(tr("Time for each question when you play alone"), time));
    return card;
}

} // namespace triada
