#include "ui/trivia/screens/trivia_page.h"

#include "ui/common/keys.h"
#include "ui/common/magnifier.h"
#include "ui/common/scrolling_column.h"

namespace triada::trivia {

TriviaPage::TriviaPage(const Context& context, const QString& title) : Page(context, title) {
    setRules(gameRules());
}

QString TriviaPage::gameTitle() {
    return tr("Trivia");
}

QString TriviaPage::tagline() {
    return tr("Play alone, as a family, in a duel or with a whole class.");
}

QString TriviaPage::gameRules() {
    const QStringList blocks{
        "## " + tr("Answering"),
        tr("Answer before the ring runs out. Pick a choice with a click or with its key, **1** to **9** and **0**. Type a number or a text, and press **%1**.")
            .arg(keyName(Qt::Key_Enter)),
        tr("Where there are several choices to tick, items to order, pairs or gaps, the same keys work, and **%1** sends the answer. It scores only if all of it is right.")
            .arg(keyName(Qt::Key_Enter)),
        tr("In a number, a point and a comma are the same. In a text, capitals and accents do not matter, unless the "
           "question is marked as exact."),
        tr("**%1** and **%2** scroll a long question. Click a picture to enlarge it.")
            .arg(keyName(Qt::Key_PageUp), keyName(Qt::Key_PageDown)),
        "## " + tr("Scoring"),
        tr("A right answer scores 1 point. Running out of time scores nothing. The game goes on until you leave with **%1**, and then shows the score and the questions you missed.")
            .arg(keyName(Qt::Key_Escape)),
        "## " + tr("Rounds"),
        tr("A round has a set number of questions, first those that you have not seen. It ends with a mark, and a star for each of 3, 6 and 9 out of 10."),
        tr("At one screen, 2 to 6 players take turns, or race to press the key beside their name. A right answer earns 1,000 points. After a wrong one, the others may still buzz."),
        "## " + tr("Duels"),
        tr("One player hosts and the other joins, on the same network. You both see the same question, and the "
           "quicker answer closes it: a right one scores, and a wrong one gives the point to the rival."),
        tr("Whoever leaves a duel of fixed length loses it. An endless duel has a winner only after 10 questions."),
        "## " + tr("Learning"),
        tr("**%1** pauses a solo game, and the settings can give you more time. **Review** asks the questions you missed: at once, then after a day, after six days, and ever more rarely while you get them right.")
            .arg(keyName(Qt::CTRL | Qt::Key_P)),
        tr("A category's percentage is your mastery. A question is mastered with three right answers: one now, one a "
           "day later, and one six days after that. With no misses left, **Review** asks those that are ready."),
        tr("The **daily round** has 10 questions from the whole bank, the same for everyone that day.")};
    return blocks.join("\n\n");
}

void TriviaPage::centre(QWidget* content, int maxWidth) {
    const int share =
        content->maximumHeight() < QWIDGETSIZE_MAX ? 100 : 0; // It grows to a limit before the margins do.
    body().addWidget(new ScrollingColumn(makeColumn({nullptr, {content, share}, nullptr}, 0), maxWidth));
    magnifyOnLargeScreens(*this);
}

TriviaPage::Growth TriviaPage::fitQuestionColumn(QLayout& column) const {
    const qreal scale = std::max(1.0, std::min(width() / 800.0, height() / 560.0));
    const int margin = std::max(0, (width() - 2 * height()) / 2); // A very wide question is hard to read.
    column.setContentsMargins(margin, 0, margin, 0);
    column.setSpacing(qRound(spacing::small * scale));
    return {scale, QFontInfo(fontFor(TextRole::Body)).pixelSize() * (1 + 0.75 * (scale - 1))};
}

} // namespace triada::trivia
