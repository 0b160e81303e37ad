#pragma once

#include "core/common/random.h"
#include "core/trivia/match/setup.h"

#include <functional>
#include <optional>
#include <vector>

namespace triada::trivia {

// No question comes twice before all have come, and none twice in a row if there are two or more.
class Deck {
public:
    Deck(std::vector<QuestionPtr> questions, Order order, std::vector<QuestionPtr> opening = {});

    // Null when there are no more.
    [[nodiscard]] QuestionPtr draw(Random& random);
    // The question just drawn will come again as the last of this lap, unless it was the last.
    void putBack(Random& random);
    // For a rematch: a list starts over, and an endless deck goes on with the questions that have not come.
    void restart();
    // Starts over with those of all its questions that pass a test. Returns whether it had to.
    bool keepOnly(const std::function<bool(const Question&)>& passes);

    [[nodiscard]] int setAside() const { return static_cast<int>(all_.size()) - size(); }
    [[nodiscard]] std::optional<int> total() const;
    [[nodiscard]] int size() const { return static_cast<int>(questions_.size()); }

private:
    void arrangeOpening();

    std::vector<QuestionPtr> all_;
    std::vector<QuestionPtr> questions_; // Those in play, the drawn ones first.
    Order order_;
    std::vector<QuestionPtr> opening_; // See MatchSetup.
    int drawn_ = 0;
    bool arranged_ = false; // The rest of this lap already lies in the order in which it will come.
};

} // namespace triada::trivia
