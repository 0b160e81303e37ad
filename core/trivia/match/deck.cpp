#include "core/trivia/match/deck.h"

#include <utility>

namespace triada::trivia {

Deck::Deck(std::vector<QuestionPtr> questions, Order order) : questions_(std::move(questions)), order_(order) {}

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

std::optional<int> Deck::total() const {
    return order_ == Order::Once ? std::optional(size()) : std::nullopt;
}

} // namespace triada::trivia
