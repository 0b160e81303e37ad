#pragma once

#include "services/banks/documents/line_kinds.h"

#include <span>

namespace triada::banks::documents {

using ExamLines = std::span<const ExamLine>;

// Says, line by line, where a new question starts for sure. In a numbered exam that is at its number, which must be
// told from a numbered list inside a question, from numbered choices, and from a wrapped line that starts with a year.
// An exam with no numbers and no letters starts one after each blank line, or else at each line that asks. In one with
// letters only there is no sure start: its choices show where each question is.
class QuestionStarts {
public:
    explicit QuestionStarts(ExamLines lines);

    // To be asked in order.
    [[nodiscard]] bool at(std::size_t index);

private:
    enum class Sign { Number, BlankLine, QuestionMark, None };

    [[nodiscard]] bool atNumber(std::size_t index);
    // The next line that is numbered, lettered or an answer, if it is near.
    [[nodiscard]] const ExamLine* nextLabelled(std::size_t index) const;

    ExamLines lines_;
    Sign sign_ = Sign::None;
    bool romanNumbers_ = false;
    const ExamLine* question_ = nullptr;
    const ExamLine* listItem_ = nullptr; // The last of a list inside that question.
    bool inStem_ = false;
};

} // namespace triada::banks::documents
