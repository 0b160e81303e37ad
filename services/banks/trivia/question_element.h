#pragma once

#include "core/trivia/questions/draft.h"
#include "services/banks/pictures.h"
#include "services/banks/trivia/passages.h"
#include "services/banks/xml/element.h"

#include <QStringList>

#include <optional>

// One <question> of Trivia.xml. It reads the same whatever version the file declares.
namespace triada::banks {

constexpr int newestTriviaXmlVersion = 2;
// The attribute that keeps a question from being played, and says why: part of it was lost in an import.
constexpr QStringView leftOutAttribute = u"left-out-because";

// "single_choice", "gaps"…
[[nodiscard]] QString typeName(trivia::QuestionType type);
[[nodiscard]] std::optional<trivia::QuestionType> typeNamed(QStringView name);

struct QuestionReading {
    trivia::Draft draft; // As much as could be understood. Not validated yet.
    QStringList faults;  // What a draft cannot express, such as an unknown type or a missing picture.
    QStringList notes;
    std::optional<QString> lostPicture; // The source of the question's own picture, if that is among the faults.
};

[[nodiscard]] QuestionReading readQuestionElement(const XmlElement& question, PictureFolder& pictures,
                                                  Passages& passages);

// Its pictures are embedded, and whatever has its default value is left unsaid, but for the duration. So is its
// passage, unless the file has it under an id.
[[nodiscard]] XmlElement questionElement(const trivia::Draft& draft, const QString& passageId = {});

// 1 if the first release would play it as it is meant, and otherwise 2.
[[nodiscard]] int versionNeededBy(const trivia::Draft& draft);

} // namespace triada::banks
