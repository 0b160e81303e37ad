#include "core/trivia/questions/dealt.h"

#include "core/trivia/questions/question_factory.h"

#include <algorithm>

namespace triada::trivia {

namespace {

template <class Item>
void rearrange(std::vector<Item>& items, const std::vector<int>& order) {
    std::vector<Item> arranged;
    for (std::size_t place = 0; place < items.size(); ++place) {
        arranged.push_back(std::move(items[order[place]]));
    }
    items = std::move(arranged);
}

template <class Move>
Reply withPositionsMoved(Reply reply, std::size_t choices, Move move) {
    const auto moveOne = [&](int& position) {
        position = position >= 0 && std::cmp_less(position, choices) ? move(position) : position;
    };
    if (auto* choice = std::get_if<int>(&reply)) {
        moveOne(*choice);
    } else if (auto* picks = std::get_if<Picks>(&reply)) {
        std::ranges::for_each(*picks, moveOne);
    }
    return reply;
}

} // namespace

DealtQuestion::DealtQuestion(QuestionPtr question, Random& random)
    : question_(std::move(question)), shown_(question_->shown()), filePositions_(question_->dealChoices(random)) {
    rearrange(shown_.choices, filePositions_);
    rearrange(shown_.choicePictures, filePositions_);
    if (question_->shuffle()) {
        for (ShownGap& gap : shown_.gaps) {
            random.shuffle(gap.choices);
        }
    }
}

DealtQuestion DealtQuestion::preview(Draft draft) {
    draft.shuffle = false;
    Random random(1);
    return {QuestionFactory::build(draft), random};
}

Judgement DealtQuestion::judge(const Reply& reply) const {
    return question_->judgeReply(inFileOrder(reply));
}

Solution DealtQuestion::solution() const {
    Reply reply = inShownOrder(question_->rightReply());
    std::string text = solutionText(reply, shown_);
    return {std::move(reply), std::move(text), question_->explanation()};
}

Reply DealtQuestion::inFileOrder(Reply reply) const {
    return withPositionsMoved(std::move(reply), filePositions_.size(),
                              [&](int position) { return filePositions_[position]; });
}

Reply DealtQuestion::inShownOrder(Reply reply) const {
    return withPositionsMoved(std::move(reply), filePositions_.size(), [&](int position) {
        return static_cast<int>(std::ranges::find(filePositions_, position) - filePositions_.begin());
    });
}

} // namespace triada::trivia
