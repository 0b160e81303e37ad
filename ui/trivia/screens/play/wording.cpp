#include "ui/trivia/screens/play/wording.h"

#include "core/trivia/match/carriage.h"
#include "core/trivia/questions/text_matching.h"
#include "core/trivia/text/rich_text.h"
#include "ui/trivia/questions/shown_question.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace triada::trivia {
namespace {

// On one line, and short enough to quote. The whole text is on the screen already. A formula is never cut.
QString excerpt(const std::string& packed) {
    static const QRegularExpression spaces(R"(\s+)");
    qsizetype room = 70;
    std::vector<Run> kept;
    for (Run& run : RichText(packed).runs()) {
        const QString words = QString::fromStdString(run.text).replace(spaces, " ");
        const bool isWords = run.kind == RunKind::Words;
        const qsizetype length = isWords ? words.size() : words.size() / 3; // TeX takes more letters than it shows.
        if (length > room) {
            QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, words);
            letters.setPosition(room);
            const qsizetype end = isWords ? std::max<qsizetype>(0, letters.toPreviousBoundary()) : 0;
            kept.push_back({(words.left(end) + "…").toStdString(), run.style});
            break;
        }
        room -= length;
        kept.push_back({isWords ? words.toStdString() : std::move(run.text), run.style,
                        run.kind == RunKind::DisplayFormula ? RunKind::Formula : run.kind});
    }
    return QString::fromStdString(RichText(std::move(kept)).packed()).trimmed();
}

// A sentence that ends by quoting another needs no second full stop.
QString withOneStop(QString sentence) {
    static const QRegularExpression secondStop(R"((?<=[.…][”»])\.$)");
    return sentence.remove(secondStop);
}

} // namespace

QString MatchWording::rivalName(const MatchView& view) {
    return view.rival ? QString::fromStdString(view.rival->name) : QString();
}

QString MatchWording::scoringRule(bool duel) {
    return duel ? tr("First answer counts. Right: 1 point. Wrong: 1 point to the rival. Out of time: none.")
                : tr("Right: 1 point. Wrong or out of time: none.");
}

QString MatchWording::score(const Player& player) {
    return tr("%1: %n point(s)", nullptr, player.score).arg(QString::fromStdString(player.name));
}

QString MatchWording::scores(const MatchView& view) {
    return view.rival ? score(view.you) + ". " + score(*view.rival) : score(view.you);
}

QString MatchWording::leftOut(const MatchView& view) {
    if (view.leftOut == 0) {
        return {};
    }
    if (hasRichQuestions(view.features)) {
        return tr("%n question(s) left out: the pictures are too large to send.", nullptr, view.leftOut);
    }
    return view.rival
               ? tr("%n question(s) left out: %1 has an older Triada.", nullptr, view.leftOut).arg(rivalName(view))
               : tr("Somebody with an older Triada tried to join. It cannot show some or all of these questions.");
}

QString MatchWording::questionTitle(const ShownQuestion& question, int asked, std::optional<int> total) {
    const QString number = total ? tr("Question %1 of %2").arg(asked).arg(*total) : tr("Question %1").arg(asked);
    const QString category = QString::fromStdString(question.category).simplified();
    return category.isEmpty() ? number : number + " · " + category;
}

QString MatchWording::spokenQuestion(const ShownQuestion& question) {
    QStringList parts{spokenContent({question.text, question.picture, question.pictureDescription})};
    const QStringList keys = keysOf(question.choices);
    for (int position = 0; position < keys.size(); ++position) {
        const QString choice = spokenContent(question.choiceAt(position));
        parts << (keys[position].isEmpty() ? choice : keys[position] + ": " + choice);
    }
    parts.removeAll(QString());
    return parts.join('\n');
}

QString MatchWording::verdict(const MatchView& view) {
    const Outcome& outcome = *view.outcome;
    if (!outcome.first) {
        return tr("Time is up.") + ' ' + solution(outcome);
    }
    const FirstAnswer& first = *outcome.first;
    QStringList sentences;
    if (first.by == Who::Rival) {
        sentences << withOneStop(tr("%1 answered first: “%2”.").arg(rivalName(view), excerpt(first.text)));
    }
    sentences << judgement(first, view);
    // The parts of a longer answer are easier to read where they stand, marked.
    if (!first.parts && (!first.right || matchingKey(first.text) != matchingKey(outcome.solution))) {
        sentences << solution(outcome);
    }
    if (first.lead) {
        sentences << margin(first);
    }
    return sentences.join(' ');
}

QString MatchWording::solution(const Outcome& outcome) {
    return withOneStop(tr("The answer is “%1”.").arg(excerpt(outcome.solution)));
}

QString MatchWording::reminder(const Outcome& outcome) {
    return tr("Before: %1 → %2").arg(excerpt(outcome.question), excerpt(outcome.solution));
}

QString MatchWording::judgement(const FirstAnswer& first, const MatchView& view) {
    if (!view.rival) {
        return judgementAlone(first);
    }
    if (const QString almost = shortfall(first); !almost.isEmpty()) {
        return almost + ' ' +
               (first.by == Who::You ? tr("The point goes to %1.").arg(rivalName(view)) : tr("The point is yours."));
    }
    if (first.by == Who::You) {
        return first.right ? tr("Right! The point is yours.") : tr("Wrong: the point goes to %1.").arg(rivalName(view));
    }
    return first.right ? tr("Right: the point goes to %1.").arg(rivalName(view)) : tr("Wrong: the point is yours.");
}

QString MatchWording::judgementAlone(const FirstAnswer& first) {
    if (first.right) {
        return tr("Right!");
    }
    return shortfall(first).isEmpty() ? tr("Wrong.") : shortfall(first);
}

QString MatchWording::shortfall(const FirstAnswer& first) {
    const Judgement judged = judgementOf(first);
    if (first.right) {
        return {};
    }
    if (judged.credit > 0) {
        return tr("Partly right (%1%).").arg(std::clamp(qRound(100 * judged.credit), 1, 99));
    }
    return judged.nearMiss ? tr("Almost.") : QString();
}

QString MatchWording::margin(const FirstAnswer& first) {
    if (*first.lead == Millis(0)) {
        return tr("You answered at the same instant, so lots were drawn.");
    }
    const double seconds = std::max(0.01, std::chrono::duration<double>(*first.lead).count());
    const QString lead = QLocale().toString(seconds, 'f', 2);
    return first.by == Who::You ? tr("You were %1 s quicker.").arg(lead) : tr("You were %1 s slower.").arg(lead);
}

} // namespace triada::trivia
