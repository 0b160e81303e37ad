#pragma once

#include "services/editing/bank_entry.h"
#include "services/editing/question_text.h"

#include <QMap>
#include <QSet>

#include <functional>

// A big file cannot be held as a tree, and no XML reader tells at which byte an element lies. So the text is scanned
// once for its questions, each with the space and the comments that belong to it. Saving copies the text around them,
// and puts each question back in its own place or after its new neighbour.
namespace triada::editing {

class SourceText {
public:
    // A well-formed Trivia.xml, as banks::decodeText gives it.
    explicit SourceText(QByteArray utf8);

    [[nodiscard]] const QByteArray& text() const { return text_; }
    [[nodiscard]] QByteArray prolog() const { return text_.first(rootBegin_); }
    [[nodiscard]] std::size_t questionCount() const { return places_.size(); }
    [[nodiscard]] QByteArray question(int index) const { return slice(places_[index].begin, places_[index].end); }

    using QuestionWriter = std::function<QByteArray(const trivia::BankEntry&, const Indents&)>;
    using Attributes = QMap<QString, QString>;

    // The text with these questions in place of its own, these attributes of the root changed, and without the
    // passages that have these ids.
    [[nodiscard]] QByteArray with(const std::vector<trivia::EntryPtr>& entries, const Attributes& rootChanges,
                                  const QSet<QString>& unusedPassages, const QuestionWriter& write) const;

private:
    // Offsets in the text, in order.
    struct Place {
        qsizetype space = 0;    // The line breaks and indentation that lead to it.
        qsizetype comments = 0; // Those right above it.
        qsizetype begin = 0;
        qsizetype end = 0;
        qsizetype lineEnd = 0; // Past a comment that ends its last line.
    };

    void findQuestions();
    void leaveHeadings();
    [[nodiscard]] QByteArray slice(qsizetype begin, qsizetype end) const { return text_.sliced(begin, end - begin); }
    [[nodiscard]] QByteArray between(qsizetype begin, qsizetype end, const QSet<QString>& unusedPassages) const;
    [[nodiscard]] QByteArray rootTag(const Attributes& changes) const;
    [[nodiscard]] std::vector<bool> whichStay(const std::vector<trivia::EntryPtr>& entries) const;
    [[nodiscard]] QByteArray placed(const trivia::BankEntry& entry, const Place* neighbour,
                                    const QuestionWriter& write) const;
    [[nodiscard]] QByteArray commentsOf(const Place& place) const;

    QByteArray text_;
    qsizetype rootBegin_;
    qsizetype contentBegin_;
    qsizetype contentEnd_ = 0; // Before the space that leads to the root's end tag.
    std::vector<Place> places_;
};

} // namespace triada::editing
