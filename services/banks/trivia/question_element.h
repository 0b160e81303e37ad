#pragma once

#include "core/trivia/questions/draft.h"
#include "services/banks/pictures.h"
#include "services/banks/xml/element.h"

#include <QStringList>

#include <optional>

namespace triada::banks {

// "single_choice", "numeric" or "textual".
[[nodiscard]] QString typeName(trivia::QuestionType type);
[[nodiscard]] std::optional<trivia::QuestionType> typeNamed(QStringView name);

struct QuestionReading {
    trivia::Draft draft; // As much as could be understood. Not validated yet.
    QStringList faults;  // What a draft cannot express, such as an unknown type or a missing picture.
    QStringList notes;
};

// One <question> of Trivia.xml.
[[nodiscard]] QuestionReading readQuestionElement(const XmlElement& question, PictureFolder& pictures);
// Its picture is embedded, and whatever has its default value is left unsaid, but for the duration.
[[nodiscard]] XmlElement questionElement(const trivia::Draft& draft);

} // namespace triada::banks
