#pragma once

#include "core/common/random.h"
#include "core/trivia/questions/draft.h"
#include "core/trivia/questions/shown.h"

#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace triada::trivia {

// Immutable and always playable: only makeQuestion (validation.h) builds one. Each type has its own shown form, judging
// and solution. Positions here are in the file's order; a DealtQuestion (dealt.h) shuffles them for a player.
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
    [[nodiscard]] const Draft& draft() const { return draft_; }
    [[nodiscard]] Draft toDraft() const { return draft_; }
    [[nodiscard]] QuestionType type() const { return draft_.type; }
    [[nodiscard]] const Prompt& prompt() const { return draft_.prompt; }
    // Plain, unlike the prompt's.
    [[nodiscard]] const std::string& text() const { return plainText_.empty() ? prompt().text : plainText_; }
    [[nodiscard]] std::chrono::seconds duration() const { return prompt().duration; }
    [[nodiscard]] const std::string& category() const { return prompt().category; }
    [[nodiscard]] const std::string& explanation() const { return prompt().explanation; }
    [[nodiscard]] const Picture& picture() const { return prompt().picture; }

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
    // A list that repeats part of the draft. It is filled when first asked for, on whichever thread that is, so that a
    // large bank does not hold its choices and answers twice.
    template <class Item>
    class ListOnDemand {
    public:
        template <class Fill>
        const std::vector<Item>& filledBy(Fill fill) const {
            std::call_once(filled_, fill, items_);
            return items_;
        }

    private:
        mutable std::once_flag filled_;
        mutable std::vector<Item> items_;
    };

    explicit Question(Draft draft);

private:
    virtual void addControls(ShownQuestion& shown) const = 0;
    // Only for a reply that is readable.
    [[nodiscard]] virtual Judgement judgeReadable(const Reply& reply) const = 0;

    Draft draft_;
    std::string plainText_; // Empty if the prompt's text is plain already.
};

using QuestionPtr = std::shared_ptr<const Question>;

class SingleChoiceQuestion final : public Question {
public:
    SingleChoiceQuestion(Validated, Draft&& draft);

    // Plain, and in the file's order.
    [[nodiscard]] const std::vector<std::string>& choices() const;
    [[nodiscard]] int rightIndex() const;
    [[nodiscard]] bool shuffle() const { return draft().shuffle; }

    [[nodiscard]] Reply rightReply() const override { return rightIndex(); }

private:
    void addControls(ShownQuestion& shown) const override;
    [[nodiscard]] Judgement judgeReadable(const Reply& reply) const override;

    ListOnDemand<std::string> choices_;
};

class NumericQuestion final : public Question {
public:
    NumericQuestion(Validated, Draft&& draft);

    // The right ones. Those listed as wrong or partly right are in the draft.
    [[nodiscard]] const std::vector<Answer>& answers() const;
    [[nodiscard]] const std::string& unit() const { return draft().unit; }

    [[nodiscard]] Reply rightReply() const override;

private:
    void addControls(ShownQuestion& shown) const override;
    [[nodiscard]] Judgement judgeReadable(const Reply& reply) const override;

    ListOnDemand<Answer> answers_;
};

class TextualQuestion final : public Question {
public:
    TextualQuestion(Validated, Draft&& draft);

    // The right ones. Those listed as wrong or partly right are in the draft.
    [[nodiscard]] const std::vector<std::string>& answers() const;
    [[nodiscard]] bool exact() const { return draft().exact; }

    [[nodiscard]] Reply rightReply() const override;

private:
    void addControls(ShownQuestion& shown) const override;
    [[nodiscard]] Judgement judgeReadable(const Reply& reply) const override;

    ListOnDemand<std::string> answers_;
};

} // namespace triada::trivia
