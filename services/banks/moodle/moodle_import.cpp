#include "services/banks/moodle/moodle_import.h"

#include "core/trivia/questions/unicode.h"
#include "services/banks/text/multilang.h"
#include "services/banks/text/words.h"
#include "services/wording/fault_text.h"

namespace triada::banks {

void MoodleImport::enterCategory(const QString& path) {
    static const QRegularExpression separator("(?<!/)/(?!/)");
    static const QRegularExpression context = wholly(R"(\$\w+\$)");
    endPassage();
    QStringList parts = path.trimmed().split(separator, Qt::SkipEmptyParts);
    if (!parts.isEmpty() && matches(context, parts.front())) {
        parts.removeFirst();
    }
    const bool none = parts.isEmpty() || parts == QStringList{"top"};
    category_ = none ? std::string() : coreText(inOneLanguage(parts.back().replace("//", "/")));
}

void MoodleImport::addDescription(int line, const MoodleText& description) {
    // Descriptions in a row, such as an instruction and a reading, are one passage.
    trivia::Content content = unusedPassageLine_ ? passage_.content() : trivia::Content();
    const DraftResult read = withPrompt({}, description.fragment, description.findPicture);
    const trivia::Prompt prompt = read ? read->prompt : read.error().draft.value_or(trivia::Draft()).prompt;
    content.text += (content.text.empty() || prompt.text.empty() ? "" : "\n\n") + prompt.text;
    if (trivia::lengthOf(content.text) > trivia::maxPassageLength) {
        endPassage();
        import_.leaveOut(line, trivia::describe({trivia::FaultKind::PassageTooLong}), description.fragment.text);
        return;
    }
    if (!read || (!content.picture.empty() && !prompt.picture.empty())) {
        import_.note(
            line,
            tr("Only part of this passage is shown. %1").arg(read ? Causes::severalPictures() : read.error().cause));
    }
    if (content.picture.empty()) {
        content.picture = prompt.picture;
        content.pictureDescription = prompt.pictureDescription;
    }
    passage_ = trivia::Passage(std::move(content));
    unusedPassageLine_ = unusedPassageLine_.value_or(line);
}

void MoodleImport::addQuestion(int line, MoodleResult question, const QString& text) {
    unusedPassageLine_.reset();
    if (!question) {
        import_.leaveOut(line, question.error(), text);
        return;
    }
    DraftResult result = draftOfMoodle(*question);
    if (result || result.error().draft) {
        trivia::Prompt& prompt = result ? result->prompt : result.error().draft->prompt;
        prompt.category = category_;
        prompt.passage = passage_;
    }
    for (const QString& remark : std::as_const(question->notes)) {
        import_.note(line, remark);
    }
    import_.add(line, std::move(result), question->prompt.fragment.text);
}

void MoodleImport::endPassage() {
    if (unusedPassageLine_) {
        import_.leaveOut(*unusedPassageLine_, tr("This text has no answers, and no question follows it."),
                         qtText(passage_.content().text));
    }
    passage_ = {};
    unusedPassageLine_.reset();
}

} // namespace triada::banks
