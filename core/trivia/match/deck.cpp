#include "core/trivia/match/deck.h"

#include <algorithm>
#include <span>
#include <unordered_set>
#include <utility>

namespace triada::trivia {

Deck::Deck(std::vector<QuestionPtr> questions, Order order, std::vector<QuestionPtr> opening)
    : all_(std::move(questions)), questions_(all_), order_(order), opening_(std::move(opening)) {
    arrangeOpening();
}

QuestionPtr Deck::draw(Random& random) {
    if (order_ == Order::Once || questions_.empty()) {
        return drawn_ < size() ? questions_[drawn_++] : nullptr;
    }
    int lastCandidate = size() - 1;
    if (drawn_ == size()) {
        drawn_ = 0;
        arranged_ = false;
        lastCandidate -= size() > 1 ? 1 : 0; // The last place holds the question just asked.
    }
    if (!arranged_) {
        std::swap(questions_[drawn_], questions_[random.between(drawn_, lastCandidate)]);
    }
    return questions_[drawn_++];
}

void Deck::putBack(Random& random) {
    if (drawn_ == size()) {
        return;
    }
    std::span<QuestionPtr> rest = std::span(questions_).subspan(drawn_);
    if (!std::exchange(arranged_, true)) {
        random.shuffle(rest);
    }
    --drawn_;
    std::rotate(questions_.begin() + drawn_, questions_.begin() + drawn_ + 1, questions_.end());
}

// The other questions count as drawn.
void Deck::arrangeOpening() {
    drawn_ = 0;
    arranged_ = false;
    if (opening_.empty()) {
        return;
    }
    const std::unordered_set<QuestionPtr> inPlay(questions_.begin(), questions_.end());
    const std::unordered_set<QuestionPtr> inOpening(opening_.begin(), opening_.end());
    std::erase_if(questions_, [&](const QuestionPtr& question) { return inOpening.contains(question); });
    drawn_ = size();
    arranged_ = true;
    std::ranges::copy_if(opening_, std::back_inserter(questions_),
                         [&](const QuestionPtr& question) { return inPlay.contains(question); });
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
    arrangeOpening();
    return true;
}

std::optional<int> Deck::total() const {
    return order_ == Order::Once ? std::optional(size()) : std::nullopt;
}

} // namespace triada::trivia
