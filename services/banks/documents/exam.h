#pragma once

#include "services/banks/documents/document.h"

#include <memory>

// An exam as its lines lay it out: which are a question's text, its choices, its answer. Nothing here decides which
// choice is right.
namespace triada::banks::documents {

struct ExamChoice {
    Line label;
    Line text;
    bool starred = false; // Before its label.
    bool ticked = false;
};

struct ExamQuestion {
    enum class Labels { Letters, Numbers, Bullets, None };

    int line = 0;
    int number = 0; // As printed; 0 if none is.
    Line stem;
    std::vector<ExamChoice> choices;
    Labels labels = Labels::None;
    bool lettersInOrder = true;
    Line wholeText;            // With choices that have no letters: all its lines, since those may be no choices.
    std::vector<Line> answers; // What its own answer line and a key further on say.
    Line explanation;
    QString category;
    std::shared_ptr<const Line> passage;
};

struct Exam {
    QString title;
    std::vector<ExamQuestion> questions;
    std::vector<Line> skipped;         // Text that is no title, greeting or passage, and belongs to no question.
    std::vector<int> unusedKeyEntries; // The lines of those that name no one question.
};

[[nodiscard]] Exam outlineExam(const Document& document);

} // namespace triada::banks::documents
