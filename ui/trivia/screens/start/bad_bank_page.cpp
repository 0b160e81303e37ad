#include "ui/trivia/screens/start/bad_bank_page.h"

#include "ui/common/accessibility.h"
#include "ui/common/emblem.h"
#include "ui/trivia/questions/wrapped_text.h"

#include <QDir>

#include <algorithm>

namespace triada::trivia {
namespace {

QString describeBadBank(const LoadError& error) {
    constexpr std::size_t mostProblems = 3;
    QStringList lines{located(QDir::toNativeSeparators(error.path), error.line, error.cause)};
    for (std::size_t index = 0; index < std::min(mostProblems, error.problems.size()); ++index) {
        const BankProblem& problem = error.problems[index];
        lines << located(QFileInfo(error.path).fileName(), problem.line, problem.cause);
    }
    return lines.join('\n');
}

} // namespace

BadBankPage::BadBankPage(const Context& context, const LoadError& error, std::optional<Millis> quitAfter)
    : TriviaPage(context, gameTitle()), message_(describeBadBank(error)) {
    setHelpTopic(HelpTopic::Importing);
    Label* cause = makeCentredText(message_, TextRole::Body);
    cause->setObjectName("badBankCause");
    const QString ending = quitAfter ? tr("Triada will now close.") : tr("Trivia cannot start without them.");
    QPushButton* end =
        makeButton("endTrivia", quitAfter ? tr("Close") : tr("Back to the games"), Icon::None, ButtonRole::Primary);
    connect(end, &QPushButton::clicked, this, &BadBankPage::goBack);
    QHBoxLayout* buttons = makeRow({nullptr, end, nullptr});
    if (quitAfter) {
        quitAlarm_ = context.clock.makeAlarm([this] { goBack(); });
        quitAlarm_->startAt(context.clock.now() + *quitAfter);
    } else {
        QPushButton* other = makeButton("otherBank", tr("Pick another bank, or join a duel"));
        connect(other, &QPushButton::clicked, this, [&context] { context.navigator.pop(); });
        buttons->insertWidget(1, other);
    }
    auto* card = new Card;
    card->column().addLayout(makeColumn({new Emblem(Icon::Warning, Hue::Red, 84),
                                         makeCentredText(tr("The questions could not be read"), TextRole::Title), cause,
                                         makeCentredText(ending, TextRole::Muted), buttons},
                                        spacing::medium));
    centre(card, 640);
    setFirstFocus(end);
}

void BadBankPage::goBack() {
    if (quitAlarm_) {
        context().navigator.quit(1);
    } else {
        context().navigator.popToFirst();
    }
}

// Closing the last window in the ordinary way would end the program with status 0.
bool BadBankPage::mayClose() {
    if (quitAlarm_) {
        goBack();
    }
    return !quitAlarm_;
}

void BadBankPage::showEvent(QShowEvent* /*event*/) {
    announce(*this, message_);
}

} // namespace triada::trivia
