#pragma once

#include "core/common/random.h"
#include "core/trivia/questions/question.h"

namespace triada::trivia {

// A question with its choices in the order that one player sees. Every game, and the editor's preview, shows and judges
// questions through this. Positions in replies and in the solution are those of shown().
class DealtQuestion {
public:
    // The same seed deals the same order on every machine.
    DealtQuestion(QuestionPtr question, Random& random);
    // The draft may be unfinished. Its choices keep their order, unless that order is the answer.
    [[nodiscard]] static DealtQuestion preview(Draft draft);

    // Its round is 0 and its duration the file's: a game sets its own in a copy.
    [[nodiscard]] const ShownQuestion& shown() const { return shown_; }
    [[nodiscard]] Judgement judge(const Reply& reply) const;
    [[nodiscard]] Solution solution() const;

    // To the positions of Question::shown(), which are the same for every player and so the ones to store and count,
    // and back. A position that does not exist stays as it is.
    [[nodiscard]] Reply inFileOrder(Reply reply) const;
    [[nodiscard]] Reply inShownOrder(Reply reply) const;

private:
    QuestionPtr question_;
    ShownQuestion shown_;
    std::vector<int> filePositions_; // Of each shown choice.
};

} // namespace triada::trivia
