#pragma once

#include "core/common/random.h"
#include "core/trivia/questions/shown.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace triada::trivia {

// Immutable and always playable: only makeQuestion (validation.h) builds one.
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

    [[nodiscard]] const Prompt& prompt() const { return prompt_; }
    [[nodiscard]] const std::string& text() const { return prompt_.text; }
    [[nodiscard]] std::chrono::seconds duration() const { return prompt_.duration; }
    [[nodiscard]] const std::string& category() const { return prompt_.category; }
    [[nodiscard]] const std::string& explanation() const { return prompt_.explanation; }
    [[nodiscard]] const Picture& picture() const { return prompt_.picture; }

    [[nodiscard]] virtual QuestionType type() const = 0;
    // The response is what was typed, or the text of the choice picked.
    [[nodiscard]] virtual Verdict judge(std::string_view response) const = 0;
    // Positions here are in the file's order; a DealtQuestion (dealt.h) shuffles them for a player.
    [[nodiscard]] ShownQuestion shown() const;
    [[nodiscard]] std::vector<int> dealChoices(Random& random) const;
    [[nodiscard]] Judgement judgeReply(const Reply& reply) const;
    // Of an unfinished draft it may be unreadable.
    [[nodiscard]] virtual Reply rightReply() const = 0;
    // For display: "Nilo", "42.195 km".
    [[nodiscard]] std::string rightAnswer() const { return solutionText(rightReply(), shown()); }
    [[nodiscard]] virtual Draft toDraft() const = 0;

protected:
    explicit Question(Prompt prompt) : prompt_(std::move(prompt)) {}

private:
    virtual void addControls(ShownQuestion& shown) const = 0;

    Prompt prompt_;
};

using QuestionPtr = std::shared_ptr<const Question>;

class SingleChoiceQuestion final : public Question {
public:
    SingleChoiceQuestion(Validated, Draft draft);

    // In the file's order. No two are the same.
    [[nodiscard]] const std::vector<std::string>& choices() const { return choices_; }
    [[nodiscard]] int rightIndex() const { return rightIndex_; }
    [[nodiscard]] bool shuffle() const { return shuffle_; }

    [[nodiscard]] QuestionType type() const override { return QuestionType::SingleChoice; }
    [[nodiscard]] Verdict judge(std::string_view response) const override;
    [[nodiscard]] Reply rightReply() const override;
    [[nodiscard]] Draft toDraft() const override;

private:
    void addControls(ShownQuestion& shown) const override;

    std::vector<std::string> choices_;
    int rightIndex_ = -1;
    bool shuffle_;
};

class NumericQuestion final : public Question {
public:
    NumericQuestion(Validated, Draft draft);

    [[nodiscard]] const std::vector<Answer>& answers() const { return answers_; }
    [[nodiscard]] const std::string& unit() const { return unit_; }

    [[nodiscard]] QuestionType type() const override { return QuestionType::Numeric; }
    [[nodiscard]] Verdict judge(std::string_view response) const override;
    [[nodiscard]] Reply rightReply() const override;
    [[nodiscard]] Draft toDraft() const override;

private:
    void addControls(ShownQuestion& shown) const override;

    std::vector<Answer> answers_;
    std::string unit_;
};

class TextualQuestion final : public Question {
public:
    TextualQuestion(Validated, Draft draft);

    [[nodiscard]] const std::vector<std::string>& answers() const { return answers_; }
    [[nodiscard]] bool exact() const { return exact_; }

    [[nodiscard]] QuestionType type() const override { return QuestionType::Textual; }
    [[nodiscard]] Verdict judge(std::string_view response) const override;
    [[nodiscard]] Reply rightReply() const override;
    [[nodiscard]] Draft toDraft() const override;

private:
    void addControls(ShownQuestion& shown) const override;

    std::vector<std::string> answers_;
    bool exact_;
};

} // namespace triada::trivia
