#pragma once

#include "core/common/random.h"
#include "core/trivia/questions/draft.h"
#include "core/trivia/questions/shown.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace triada::trivia {

// Immutable and always playable: only makeQuestion (validation.h) builds one. Each type has its own shown form, judging
// and solution. Positions here are in the file's order; a DealtQuestion (dealt.h) shuffles them for a player.
// A bank may have 250,000 of these, so each type keeps only its own part of the draft, and the three commonest keep
// whole choices or answers only where bare texts would lose something.
class Question {
public:
    // Proof that a draft has been validated.
    class Validated {
        friend class QuestionFactory;
        Validated() = default;
    };

    Question(const Question&) = delete;
    Question& operator=(const Question&) = delete;
    virtual ~Question() = default;

    // The fields that its type does not use are at their defaults.
    [[nodiscard]] Draft toDraft() const;
    [[nodiscard]] QuestionType type() const { return type_; }
    [[nodiscard]] const Prompt& prompt() const { return prompt_; }
    // Plain, unlike the prompt's.
    [[nodiscard]] const std::string& text() const { return plainText_.empty() ? prompt().text : plainText_; }
    [[nodiscard]] std::chrono::seconds duration() const { return prompt().duration; }
    [[nodiscard]] const std::string& category() const { return prompt().category; }
    [[nodiscard]] const std::string& explanation() const { return prompt().explanation; }
    [[nodiscard]] const Picture& picture() const { return prompt().picture; }
    // Its own, its passage's, and those of its choices and pairs. None is empty.
    [[nodiscard]] std::vector<Picture> pictures() const;
    // Those to pick or to order, as in its draft.
    [[nodiscard]] virtual std::vector<Choice> listedChoices() const { return {}; }
    [[nodiscard]] bool shuffle() const { return shuffle_; }

    // Not for a player's eyes: the file's order may be the answer.
    [[nodiscard]] ShownQuestion shown() const;
    // The positions of shown().choices in an order to show them in.
    [[nodiscard]] virtual std::vector<int> dealChoices(Random& random) const;

    [[nodiscard]] Judgement judgeReply(const Reply& reply) const;
    // The reply in words, as textsOf() gives them. A text that names no choice is wrong.
    [[nodiscard]] Judgement judgeTexts(const std::vector<std::string>& texts) const;
    // The response is what was typed, or the text of the choice picked.
    [[nodiscard]] Verdict judge(std::string_view response) const;

    // Of an unfinished draft it may be unreadable.
    [[nodiscard]] virtual Reply rightReply() const = 0;
    // Plain, for display: "Nilo", "42.195 km".
    [[nodiscard]] std::string rightAnswer() const;

protected:
    // Each type moves what it uses out of the draft.
    explicit Question(Draft& draft, bool shuffle = true);

private:
    // What the type has besides the prompt and the listed choices.
    virtual void addParts(Draft& /*draft*/) const {}
    virtual void addControls(ShownQuestion& /*shown*/) const {}
    // Only for a reply that is readable.
    [[nodiscard]] virtual Judgement judgeReadable(const Reply& reply) const = 0;

    Prompt prompt_;
    std::string plainText_; // Empty if the prompt's text is plain already.
    QuestionType type_;
    bool shuffle_;
    bool hasPicturedChoices_;
};

using QuestionPtr = std::shared_ptr<const Question>;

class SingleChoiceQuestion final : public Question {
public:
    SingleChoiceQuestion(Validated, Draft& draft);

    // Plain, and in the file's order.
    [[nodiscard]] const std::vector<std::string>& choices() const { return choices_; }
    [[nodiscard]] int rightIndex() const { return rightIndex_; }

    [[nodiscard]] std::vector<Choice> listedChoices() const override;
    [[nodiscard]] Reply rightReply() const override { return rightIndex_; }

private:
    [[nodiscard]] Judgement judgeReadable(const Reply& reply) const override;

    std::vector<std::string> choices_;
    int rightIndex_ = unpicked;
    std::vector<Choice> listed_; // Empty unless some choice is more than a plain text.
};

class NumericQuestion final : public Question {
public:
    NumericQuestion(Validated, Draft& draft);

    // The right ones. Those listed as wrong or partly right are in the draft.
    [[nodiscard]] const std::vector<Answer>& answers() const { return answers_; }
    [[nodiscard]] const std::string& unit() const { return unit_; }

    [[nodiscard]] Reply rightReply() const override;

private:
    void addParts(Draft& draft) const override;
    void addControls(ShownQuestion& shown) const override;
    [[nodiscard]] Judgement judgeReadable(const Reply& reply) const override;
    [[nodiscard]] const std::vector<Answer>& listedAnswers() const { return listed_.empty() ? answers_ : listed_; }

    std::vector<Answer> answers_;
    std::vector<Answer> listed_; // Empty unless some answer is not right.
    std::string unit_;
    std::vector<OtherUnit> otherUnits_;
    bool exact_;
};

class TextualQuestion final : public Question {
public:
    TextualQuestion(Validated, Draft& draft);

    // The right ones. Those listed as wrong or partly right are in the draft.
    [[nodiscard]] const std::vector<std::string>& answers() const { return answers_; }
    [[nodiscard]] bool exact() const { return exact_; }

    [[nodiscard]] Reply rightReply() const override;

private:
    void addParts(Draft& draft) const override;
    void addControls(ShownQuestion& shown) const override;
    [[nodiscard]] Judgement judgeReadable(const Reply& reply) const override;
    [[nodiscard]] std::vector<Answer> listedAnswers() const;

    bool exact_;
    bool card_;
    std::vector<std::string> answers_;
    std::vector<Answer> listed_; // Empty unless some answer is not right.
};

} // namespace triada::trivia
