#pragma once

#include "services/banks/documents/document.h"

// What a line of an exam looks like on its own, before its neighbours settle what it is.
namespace triada::banks::documents {

enum class LineKind {
    Text,
    Numbered,    // "3.", "3)", "Pregunta 3:", "III."
    Lettered,    // "b)", "(B)", "B.-", "Opción B:"
    Bulleted,    // "-", "•", "[ ]", "☐"
    Answer,      // "Respuesta correcta: b"
    Explanation, // "Explicación: …"
    KeyHeading,  // "Soluciones"
};

struct ExamLine {
    Line line;
    LineKind kind = LineKind::Text;
    int value = 0;        // The number, or the letter's place from 1.
    QString pattern;      // The label with its value left out, to tell "1." from "1)" and "a)" from "A)".
    qsizetype bodyAt = 0; // Where what follows the label or the keyword starts.
    bool starred = false; // An asterisk stands before it.
    bool ticked = false;  // A tick or a crossed box does.
    bool boxed = false;

    [[nodiscard]] Line body() const { return line.trimmed(bodyAt); }
    [[nodiscard]] bool is(LineKind other, int otherValue) const { return kind == other && value == otherValue; }
};

// Choices that share a line get one each.
[[nodiscard]] std::vector<ExamLine> classifyLines(const std::vector<Line>& lines);

// Whether it ends as a question does: in "?" or ":".
[[nodiscard]] bool asks(const Line& line);
// What a chat assistant says before and after an exam.
[[nodiscard]] bool isGreeting(QStringView text);

} // namespace triada::banks::documents
