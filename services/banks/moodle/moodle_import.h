#pragma once

#include "services/banks/moodle/moodle_question.h"

namespace triada::banks {

// Takes the entries of a Moodle file in their order. A category holds until the next. So does a description, as the
// passage of the questions after it, but a category ends it too.
class MoodleImport {
    Q_DECLARE_TR_FUNCTIONS(MoodleImport)

public:
    explicit MoodleImport(Import& import) : import_(import) {}

    // Such as "$course$/top/Science/Plants", whose last part is the name.
    void enterCategory(const QString& path);
    void addDescription(int line, const MoodleText& description);
    // The text is for the user to know it by, if it is left out.
    void addQuestion(int line, MoodleResult question, const QString& text);
    void endPassage();

private:
    Import& import_;
    std::string category_;
    trivia::Passage passage_;
    std::optional<int> unusedPassageLine_; // Until a question follows it.
};

} // namespace triada::banks
