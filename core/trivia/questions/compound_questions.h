#pragma once

#include "core/trivia/questions/question.h"

// The types whose answer has several parts, and so may earn part of the credit.
namespace triada::trivia {

// The weights of the choices picked: see weightsOf().
class MultipleChoiceQuestion final : public Question {
public:
    MultipleChoiceQuestion(Validated, Draft& draft)
        : Question(draft, draft.shuffle), choices_(std::move(draft.choices)) {}

    [[nodiscard]] std::vector<Choice> listedChoices() const override { return choices_; }
    [[nodiscard]] Reply rightReply() const override;

private:
    [[nodiscard]] Judgement judgeReadable(const Reply& reply) const override;

    std::vector<Choice> choices_;
};

// The share of neighbours that are neighbours, in that order, in the solution. Items that look the same are
// interchangeable, like the two "the" of a sentence.
class OrderingQuestion final : public Question {
public:
    OrderingQuestion(Validated, Draft& draft);

    [[nodiscard]] std::vector<Choice> listedChoices() const override { return items_; }
    [[nodiscard]] std::vector<int> dealChoices(Random& random) const override;
    [[nodiscard]] Reply rightReply() const override;

private:
    [[nodiscard]] Judgement judgeReadable(const Reply& reply) const override;

    std::vector<Choice> items_;
};

// The share of pairs that are right.
class MatchingQuestion final : public Question {
public:
    MatchingQuestion(Validated, Draft& draft);

    [[nodiscard]] std::vector<int> dealChoices(Random& random) const override;
    [[nodiscard]] Reply rightReply() const override;

private:
    void addParts(Draft& draft) const override;
    void addControls(ShownQuestion& shown) const override;
    [[nodiscard]] Judgement judgeReadable(const Reply& reply) const override;

    std::vector<Pair> pairs_;
    std::vector<Choice> spares_;
};

// The mean of what the gaps earn.
class GapsQuestion final : public Question {
public:
    GapsQuestion(Validated, Draft& draft);

    [[nodiscard]] Reply rightReply() const override;

private:
    void addParts(Draft& draft) const override;
    void addControls(ShownQuestion& shown) const override;
    [[nodiscard]] Judgement judgeReadable(const Reply& reply) const override;
    [[nodiscard]] Judgement judgeGap(const std::string& fill, const Gap& gap) const;

    std::vector<Gap> gaps_;
};

} // namespace triada::trivia
