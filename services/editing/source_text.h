#pragma once

#include "services/editing/bank_entry.h"
#include "services/editing/outline.h"
#include "services/editing/question_text.h"

#include <functional>

namespace triada::editing {

class Splicer;

// The text of a well-formed Trivia.xml, and where its questions are.
class SourceText {
public:
    // The text comes from banks::decodeText, and `title` is what it says.
    SourceText(const QByteArray& utf8, std::string title);
    Q_DISABLE_COPY_MOVE(SourceText)

    [[nodiscard]] std::size_t questionCount() const { return places_.size(); }
    [[nodiscard]] std::string_view question(int index) const { return places_[index].element.in(text_); }
    [[nodiscard]] std::string_view prolog() const { return std::string_view(text_).substr(0, root_.whole.begin); }

    using QuestionWriter = std::function<std::string(const trivia::BankEntry&, const Indents&)>;

    // The text with these contents in place of its own. What lies around the questions stays where it is, but the
    // comments that touch a question move with it, unless they are a heading.
    [[nodiscard]] std::string with(const trivia::BankContents& contents, const QuestionWriter& write) const;

private:
    struct Place {
        Span element;
        Span withComments;
    };

    void findQuestionsIn(const Outline& parent);
    [[nodiscard]] bool isHeading(const Place& place, const Place& next) const;
    [[nodiscard]] std::vector<bool> whichStay(const std::vector<trivia::EntryPtr>& entries) const;
    [[nodiscard]] Indents indentsAt(const Place* place) const;
    [[nodiscard]] std::string blankLine() const;
    [[nodiscard]] std::string carried(const trivia::BankEntry& entry, const std::string& question) const;
    void clearPlaces(Splicer& splicer, const trivia::BankContents& contents, const std::vector<bool>& stays) const;

    std::string text_;
    std::string title_;
    Outline root_;
    std::vector<Place> places_;
};

} // namespace triada::editing
