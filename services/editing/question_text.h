#pragma once

#include "services/banks/trivia/question_element.h"

#include <string>
#include <string_view>

namespace triada::editing {

// The space that leads to a question's tags, and to each of its children.
struct Indents {
    std::string question = "\n  ";
    std::string child = "\n    ";
};

enum class Rewrite {
    Changes,   // Only where the draft differs from what the source says.
    Everything // Also what could not be understood in it. Comments and unknown markup still stay.
};

// Reads and rewrites the text of single <question> elements, as parts of one file.
class QuestionText {
public:
    // The prolog defines the file's entities, and the path finds its pictures.
    QuestionText(std::string_view prolog, const QString& bankPath) : prolog_(prolog), pictures_(bankPath) {}

    [[nodiscard]] banks::QuestionReading read(std::string_view source);
    // The source, changed as little as will make it say what the draft says.
    [[nodiscard]] std::string rewrite(std::string_view source, const trivia::Draft& draft, Rewrite reach);
    [[nodiscard]] static std::string write(const trivia::Draft& draft, const Indents& indents);

private:
    std::string_view prolog_;
    banks::PictureFolder pictures_;
};

} // namespace triada::editing
