#include "core/trivia/match/deck.h"

#include <algorithm>
#include <utility>

namespace triada::trivia {

Deck::Deck(std::vector<QuestionPtr> questions, Order order)
    : all_(std::move(questions)), questions_(all_), order_(order) {}

QuestionPtr Deck::draw(Random& random) {
    if (order_ == Order::Once || questions_.empty()) {
        return drawn_ < size() ? questions_[drawn_++] : nullptr;
    }
    int lastCandidate = size() - 1;
    if (drawn_ == size()) {
        drawn_ = 0;
        lastCandidate -= size() > 1 ? 1 : 0; // The last place holds the question just asked.
    }
    std::swap(questions_[drawn_], questions_[random.between(drawn_, lastCandidate)]);
    return questions_[drawn_++];
}

void Deck::restart() {
    if (order_ == Order::Once) {
        drawn_ = 0;
    }
}

bool Deck::keepOnly(const std::function<bool(const Question&)>& passes) {
    std::vector<QuestionPtr> kept;
    std::ranges::copy_if(all_, std::back_inserter(kept),
                         [&](const QuestionPtr& question) { return passes(*question); });
    if (setAside() == 0 && kept.size() == all_.size()) {
        return false;
    }
    questions_ = std::move(kept);
    drawn_ = 0;
    return true;
}

std::optional<int> Deck::total() const {
    return order_ == Order::Once ? std::optional(size()) : std::nullopt;
}

} // namespace triada::trivia
