#include "services/banks/trivia/question_element.h"

#include "services/banks/refusal.h"
#include "services/banks/text/html.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

// A line break before indentation is how XML is laid out, not part of the text.
QString unwrapped(const QString& text) {
    QString result;
    for (Lines lines(text); lines.advance();) {
        const QStringView line = lines.text().trimmed();
        const bool continues = !line.isEmpty() && lines.text().front().isSpace() && !result.endsWith(u'\n');
        result += continues ? u' ' : u'\n';
        result += line;
    }
    return result.trimmed();
}

std::string contentOf(const XmlElement& element) {
    if (!element.children.empty()) {
        return coreText(htmlToText(element.innerHtml()).text);
    }
    const bool asTyped = !element.text.contains(u'\n') || element.attribute(u"space") == u"preserve";
    return coreText(asTyped ? element.text : unwrapped(element.text));
}

XmlElement& addContent(XmlElement& parent, const QString& name, const std::string& content) {
    XmlElement& element = parent.add(name, qtText(content));
    if (element.text.contains(u'\n') && unwrapped(element.text) != element.text) {
        element.set("xml:space", "preserve");
    }
    return element;
}

class QuestionElementReader {
    Q_DECLARE_TR_FUNCTIONS(QuestionElementReader)

public:
    QuestionElementReader(const XmlElement& question, PictureFolder& pictures)
        : question_(question), pictures_(pictures) {}

    QuestionReading read() {
        noteUnknownAttributes(question_, {u"type", u"duration", u"category", u"shuffle", u"exact"});
        readType();
        if (const QStringView duration = question_.attribute(u"duration"); !duration.isEmpty()) {
            // Validation refuses 0, and states the range.
            draft().prompt.duration = std::chrono::seconds(parseSeconds(duration).value_or(0));
        }
        draft().prompt.category = coreText(question_.attribute(u"category"));
        draft().shuffle = flag(question_, u"shuffle", true);
        draft().exact = flag(question_, u"exact", false);
        for (const XmlElement& child : question_.children) {
            readChild(child);
        }
        noteMisplacedAnswers();
        return std::move(reading_);
    }

private:
    trivia::Draft& draft() { return reading_.draft; }

    void readType() {
        const QStringView name = question_.attribute(u"type");
        if (const auto type = typeNamed(name)) {
            draft().type = *type;
        } else if (name.isEmpty()) {
            reading_.faults += tr("The question has no type. Use single_choice, numeric or textual.");
        } else {
            reading_.faults +=
                tr("The type “%1” is unknown. Use single_choice, numeric or textual.").arg(excerpt(name));
        }
    }

    bool flag(const XmlElement& element, QStringView name, bool absent) {
        const QStringView spelt = element.attribute(name);
        const auto value = spelt.isEmpty() ? absent : parseFlag(spelt);
        if (!value) {
            reading_.faults += tr("The attribute %1 must be true or false, not “%2”.").arg(name, excerpt(spelt));
        }
        return value.value_or(absent);
    }

    // A misspelt "tolerance" would otherwise change the judging unseen.
    void noteUnknownAttributes(const XmlElement& element, std::initializer_list<QStringView> known) {
        for (const QXmlStreamAttribute& attribute : element.attributes) {
            const QStringView name = attribute.qualifiedName();
            const auto isIt = [&](QStringView other) { return sameName(name, other); };
            if (std::ranges::none_of(known, isIt) && !name.contains(u':') && name != u"id") {
                reading_.notes +=
                    tr("The attribute %1 is unknown in <%2>, and is ignored.").arg(excerpt(name), element.name);
            }
        }
    }

    void noteMisplacedAnswers() {
        const bool chosen = draft().type == trivia::QuestionType::SingleChoice;
        const QStringView misplaced = chosen ? u"answer" : u"choice";
        if (reading_.faults.isEmpty() && question_.child(misplaced).exists()) {
            reading_.notes += tr("A question of type %1 takes <%2>, so its <%3> is ignored.")
                                  .arg(typeName(draft().type), QStringView(chosen ? u"choice" : u"answer"), misplaced);
        }
    }

    void readChild(const XmlElement& child) {
        if (child.is(u"choice")) {
            noteUnknownAttributes(child, {u"correct"});
            draft().choices.push_back({contentOf(child), flag(child, u"correct", false)});
        } else if (child.is(u"answer")) {
            readAnswer(child);
        } else if (child.is(u"text")) {
            if (!draft().prompt.text.empty()) {
                reading_.faults += tr("The question has more than one <text>.");
            }
            draft().prompt.text = contentOf(child);
        } else if (child.is(u"explanation")) {
            draft().prompt.explanation = contentOf(child);
        } else if (child.is(u"picture")) {
            readPicture(child);
        } else {
            reading_.notes += tr("The element <%1> is unknown, and is ignored.").arg(excerpt(child.name));
        }
    }

    void readAnswer(const XmlElement& answer) {
        noteUnknownAttributes(answer, {u"tolerance", u"unit", u"exact", u"correct"});
        if (!flag(answer, u"correct", true)) {
            return;
        }
        draft().answers.push_back({contentOf(answer), coreText(answer.attribute(u"tolerance"))});
        draft().exact |= flag(answer, u"exact", false);
        std::string unit = coreText(answer.attribute(u"unit"));
        if (draft().unit.empty()) {
            draft().unit = std::move(unit);
        } else if (!unit.empty() && unit != draft().unit) {
            reading_.faults += tr("The answers have different units, and a question can have only one.");
        }
    }

    void readPicture(const XmlElement& element) {
        const QString source = element.attribute(u"src").toString();
        const PictureResult picture =
            source.isEmpty() ? preparePicture(QByteArray::fromBase64(element.text.toLatin1())) : pictures_.find(source);
        if (!picture || !draft().prompt.picture.empty()) {
            reading_.faults += picture ? Causes::severalPictures() : picture.error();
            return;
        }
        draft().prompt.picture = *picture;
        draft().prompt.pictureDescription = coreText(element.attribute(u"alt"));
    }

    const XmlElement& question_;
    PictureFolder& pictures_;
    QuestionReading reading_;
};

void addChoices(XmlElement& question, const trivia::Draft& draft) {
    if (!draft.shuffle) {
        question.set("shuffle", "false");
    }
    for (const trivia::Choice& choice : draft.choices) {
        XmlElement& element = addContent(question, "choice", choice.text);
        if (choice.correct) {
            element.set("correct", "true");
        }
    }
}

void addAnswers(XmlElement& question, const trivia::Draft& draft) {
    const bool numeric = draft.type == trivia::QuestionType::Numeric;
    if (!numeric && draft.exact) {
        question.set("exact", "true");
    }
    for (const trivia::Answer& answer : draft.answers) {
        XmlElement& element = addContent(question, "answer", answer.text);
        if (numeric && !answer.tolerance.empty()) {
            element.set("tolerance", qtText(answer.tolerance));
        }
        if (numeric && !draft.unit.empty()) {
            element.set("unit", qtText(draft.unit));
        }
    }
}

} // namespace

QString typeName(trivia::QuestionType type) {
    return qtText(std::string(trivia::nameOf(type)));
}

std::optional<trivia::QuestionType> typeNamed(QStringView name) {
    return trivia::questionTypeNamed(name.toString().toLower().toStdString());
}

QuestionReading readQuestionElement(const XmlElement& question, PictureFolder& pictures) {
    return QuestionElementReader(question, pictures).read();
}

XmlElement questionElement(const trivia::Draft& draft) {
    const trivia::Prompt& prompt = draft.prompt;
    XmlElement question{"question"};
    question.set("type", typeName(draft.type)).set("duration", QString::number(prompt.duration.count()));
    if (!prompt.category.empty()) {
        question.set("category", qtText(prompt.category));
    }
    addContent(question, "text", prompt.text);
    if (!prompt.picture.empty()) {
        XmlElement& picture = question.add("picture", QString::fromLatin1(toBase64(prompt.picture)));
        if (!prompt.pictureDescription.empty()) {
            picture.set("alt", qtText(prompt.pictureDescription));
        }
    }
    if (draft.type == trivia::QuestionType::SingleChoice) {
        addChoices(question, draft);
    } else {
        addAnswers(question, draft);
    }
    if (!prompt.explanation.empty()) {
        addContent(question, "explanation", prompt.explanation);
    }
    return question;
}

} // namespace triada::banks
