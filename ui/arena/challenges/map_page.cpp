#include "ui/arena/challenges/map_page.h"

#include "services/challenges/challenge_files.h"
#include "services/challenges/challenge_wording.h"
#include "ui/arena/challenges/challenge_page.h"
#include "ui/arena/challenges/look.h"
#include "ui/arena/challenges/progress.h"
#include "ui/common/scrolling_column.h"

#include <QGridLayout>

namespace triada::arena {
namespace {

constexpr int widestMap = 1000;
constexpr int tilesInARow = 5;

QString summaryOf(Topic topic) {
    return std::array{ChallengeMapPage::tr("How far each class walks and strikes."),
                      ChallengeMapPage::tr("Who beats whom, and how to use it."),
                      ChallengeMapPage::tr("Rocks and heroes stop shots."),
                      ChallengeMapPage::tr("Cover softens every blow."),
                      ChallengeMapPage::tr("It hurts whoever ends a turn in it."),
                      ChallengeMapPage::tr("Everything at once.")}[static_cast<int>(topic)];
}

} // namespace

ChallengeMapPage::ChallengeMapPage(const Context& context) : Page(context, ChallengeWording::title()) {
    setRules(challengeRules());
    setHelpTopic(HelpTopic::Arena);
    total_->setObjectName("totalStars");
    total_->setWordWrap(false);
    nickname_->setObjectName("nickname");
    nickname_->setAccessibleName(tr("Nickname"));
    nickname_->setPlaceholderText(tr("Nickname"));
    nickname_->setToolTip(tr("Stars are kept under this nickname."));
    nickname_->setMaxLength(Nickname::longest);
    nickname_->setText(context.preferences.nickname());
    nickname_->setFixedWidth(180);
    connect(nickname_, &QLineEdit::textEdited, this, [this](const QString& typed) {
        this->context().preferences.setNickname(typed);
        showProgress();
    });
    addHeaderTool(makeBox(makeRow({total_, nickname_}, spacing::medium)));

    for (int index = 0; const Challenge& challenge : builtInChallenges()) {
        tiles_.push_back(new ChallengeTile(index, challenge));
        connect(tiles_.back(), &QPushButton::clicked, this,
                [&context, index] { context.navigator.push(new ChallengePage(context, index)); });
        ++index;
    }
    QVBoxLayout* column = makeColumn({}, spacing::large);
    for (const Topic topic : topics) {
        column->addWidget(makeTopic(topic));
    }
    column->addStretch();
    body().addWidget(new ScrollingColumn(column, widestMap), 1);
    showProgress();
}

QWidget* ChallengeMapPage::makeTopic(Topic topic) {
    auto* name = new Label(ChallengeWording::of(topic), TextRole::Heading);
    name->setHue(hueOf(topic));
    name->setWordWrap(false);
    QHBoxLayout* heading = makeRow({name, {new Label(summaryOf(topic), TextRole::Muted), 1}}, spacing::medium);

    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setSpacing(spacing::small);
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        if (builtInChallenges()[index].topic == topic) {
            grid->addWidget(tiles_[index], grid->count() / tilesInARow, grid->count() % tilesInARow);
        }
    }
    return makeBox(makeColumn({makeBox(heading), makeBox(grid)}));
}

// A player who has won some challenges comes back to the next one, and anyone else to where they were.
void ChallengeMapPage::setCovered(bool covered) {
    if (covered) {
        return;
    }
    const QWidget* suggestedBefore = firstFocus();
    showProgress();
    if (firstFocus() != suggestedBefore) {
        firstFocus()->setFocus();
    }
}

void ChallengeMapPage::showProgress() {
    const ChallengeProgress progress(context().store, context().preferences.nickname());
    std::vector<int> stars;
    for (const Challenge& challenge : builtInChallenges()) {
        stars.push_back(progress.stars(challenge));
    }
    // The first that is not won yet, or else the first with the fewest stars.
    ChallengeTile* suggested = tiles_[std::ranges::min_element(stars) - stars.begin()];
    int total = 0;
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        tiles_[index]->setProgress(stars[index], tiles_[index] == suggested && stars[index] < maxStars);
        total += stars[index];
    }
    total_->setText(StarRow::inWords(total, maxStars * static_cast<int>(tiles_.size())));
    setFirstFocus(suggested);
}

} // namespace triada::arena
