#pragma once

#include "core/trivia/match/view.h"

#include <QCoreApplication>

namespace triada::trivia {

// A match's events in sentences, for the screen and the screen reader alike.
class MatchWording {
    Q_DECLARE_TR_FUNCTIONS(MatchWording)

public:
    [[nodiscard]] static QString rivalName(const MatchView& view);
    [[nodiscard]] static QString scoringRule(bool duel);
    [[nodiscard]] static QString score(const Player& player);
    [[nodiscard]] static QString scores(const MatchView& view);

    // For the host, of the questions that its guest cannot be sent. Empty if there are none.
    [[nodiscard]] static QString leftOut(const MatchView& view);

    [[nodiscard]] static QString questionTitle(const ShownQuestion& question, int asked, std::optional<int> total);
    [[nodiscard]] static QString spokenQuestion(const ShownQuestion& question);

    // Of the view's outcome: while it is revealed, and afterwards. Both are packed texts.
    [[nodiscard]] static QString verdict(const MatchView& view);
    [[nodiscard]] static QString reminder(const Outcome& outcome);
    // Two of the verdict's sentences: how an answer did where there is no rival, and what the right one is.
    [[nodiscard]] static QString judgementAlone(const FirstAnswer& first);
    [[nodiscard]] static QString solution(const Outcome& outcome);

    // "Almost." or "Partly right (50%)." Empty for an answer that is just right or just wrong.
    [[nodiscard]] static QString shortfall(const FirstAnswer& first);

private:
    [[nodiscard]] static QString judgement(const FirstAnswer& first, const MatchView& view);
    [[nodiscard]] static QString margin(const FirstAnswer& first);
};

} // namespace triada::trivia
