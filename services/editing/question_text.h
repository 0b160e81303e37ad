#pragma once

#include "services/banks/trivia/question_element.h"
#include "services/banks/xml/prolog.h"

// An edit must not cost a hand-written question its comments or the markup that Triada does not know. So the bank's
// own writer is asked for the question as it was and as it is now, and only the difference between the two is applied
// to the old element. The result is then read back. If it does not say what it should, as when an old link still
// overrides a new picture, the attributes and children that get in the way are found by trial and dropped. Nothing
// here knows a type of question, or which names belong to the format.
namespace triada::editing {

// The space that leads to a question's tags, and to each of its children.
struct Indents {
    QByteArray question = "\n  ";
    QByteArray child = "\n    ";
};

// What becomes of the parts of a source that could not be understood, such as an unknown type.
enum class SourceFaults { Keep, Drop };

// Reads and rewrites the text of single <question> elements, as parts of one file.
class QuestionText {
public:
    // The prolog defines the file's entities, and the path finds its pictures.
    QuestionText(const QByteArray& prolog, const QString& bankPath, banks::Passages passages);

    [[nodiscard]] banks::QuestionReading read(const QByteArray& source);
    [[nodiscard]] trivia::Passage passageNamed(const QString& id);
    // The source, changed as little as will make it say what the draft says.
    [[nodiscard]] QByteArray rewrite(const QByteArray& source, const trivia::Draft& draft, SourceFaults faults);
    // The source, naming that passage in place of any that it has.
    [[nodiscard]] QByteArray withPassage(const QByteArray& source, const QString& id) const;
    // With no indents, on one line.
    [[nodiscard]] static QByteArray write(const banks::XmlElement& element, const Indents& indents = {{}, {}});

private:
    [[nodiscard]] QByteArray merged(const QByteArray& source, const banks::XmlElement& wanted,
                                    const QSet<QString>& droppedKinds);

    QByteArray prologText_;
    banks::XmlProlog prolog_;
    banks::PictureFolder pictures_;
    banks::Passages passages_;
};

} // namespace triada::editing
