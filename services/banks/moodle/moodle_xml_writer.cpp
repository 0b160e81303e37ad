#include "services/banks/moodle/moodle_question.h"
#include "services/banks/moodle/moodle_xml.h"
#include "services/banks/text/words.h"
#include "services/banks/xml/element.h"

#include <QXmlStreamWriter>

namespace triada::banks {

namespace {

XmlElement& addPlainField(XmlElement& parent, const QString& name, const QString& text) {
    XmlElement& field = parent.add(name).set("format", "plain_text");
    field.add("text", text);
    return field;
}

XmlElement& addGradedAnswer(XmlElement& question, const QString& text, bool right) {
    return addPlainField(question, "answer", text).set("fraction", right ? "100" : "0");
}

QString htmlOfText(const QString& text) {
    const QString paragraph = "<p>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</p>";
    return htmlToText(paragraph).text == text ? paragraph : "<pre>" + text.toHtmlEscaped() + "</pre>";
}

void addQuestionText(XmlElement& question, const trivia::Prompt& prompt) {
    if (prompt.picture.empty()) {
        addPlainField(question, "questiontext", qtText(prompt.text));
        return;
    }
    const QString name = prompt.picture.bytes().starts_with("\x89PNG") ? "picture.png" : "picture.jpg";
    const QString image = QStringLiteral(R"(<p><img src="@@PLUGINFILE@@/%1" alt="%2"></p>)")
                              .arg(name, qtText(prompt.pictureDescription).toHtmlEscaped());
    XmlElement& field = question.add("questiontext").set("format", "html");
    field.add("text", htmlOfText(qtText(prompt.text)) + image);
    XmlElement& file = field.add("file", QString::fromLatin1(toBase64(prompt.picture)));
    file.set("name", name).set("path", "/").set("encoding", "base64");
}

void addMultichoice(XmlElement& question, const trivia::Draft& draft) {
    question.set("type", "multichoice");
    question.add("single", "true");
    question.add("shuffleanswers", draft.shuffle ? "true" : "false");
    for (const trivia::Choice& choice : draft.choices) {
        addGradedAnswer(question, qtText(choice.text), choice.correct);
    }
}

void addNumerical(XmlElement& question, const trivia::Draft& draft) {
    question.set("type", "numerical");
    for (const trivia::Answer& answer : draft.answers) {
        addGradedAnswer(question, moodleNumber(answer.text), true).add("tolerance", moodleNumber(answer.tolerance));
    }
    if (!draft.unit.empty()) {
        XmlElement& unit = question.add("units").add("unit");
        unit.add("multiplier", "1");
        unit.add("unit_name", qtText(draft.unit));
    }
}

void addShortAnswer(XmlElement& question, const trivia::Draft& draft) {
    question.set("type", "shortanswer");
    question.add("usecase", draft.exact ? "1" : "0");
    for (const trivia::Answer& answer : draft.answers) {
        addGradedAnswer(question, moodleShortAnswer(answer.text), true);
    }
}

XmlElement moodleElement(const trivia::Draft& draft) {
    XmlElement question{"question"};
    question.add("name").add("text", excerpt(qtText(draft.prompt.text)));
    addQuestionText(question, draft.prompt);
    addPlainField(question, "generalfeedback", qtText(draft.prompt.explanation));
    if (draft.type == trivia::QuestionType::SingleChoice) {
        addMultichoice(question, draft);
    } else if (draft.type == trivia::QuestionType::Numeric) {
        addNumerical(question, draft);
    } else {
        addShortAnswer(question, draft);
    }
    if (draft.prompt.duration != trivia::defaultDuration) {
        const QString tag = moodleDurationTag.toString() + QString::number(draft.prompt.duration.count());
        question.add("tags").add("tag").add("text", tag);
    }
    return question;
}

XmlElement categoryElement(const std::string& category) {
    XmlElement element{"question"};
    element.set("type", "category").add("category").add("text", pathOfCategory(category));
    return element;
}

} // namespace

Export writeMoodleXml(const trivia::Bank& bank) {
    Export result;
    QXmlStreamWriter writer(&result.bytes);
    beginDocument(writer, XmlElement{"quiz"});
    std::string category;
    for (const trivia::QuestionPtr& question : bank.questions) {
        if (question->category() != category) {
            category = question->category();
            writeElement(writer, categoryElement(category));
        }
        writeElement(writer, moodleElement(question->toDraft()));
    }
    writer.writeEndDocument();
    result.warnOfTitle(bank);
    result.warnOf(bank, hasOwnDuration, [](int count) {
        return Export::tr("Moodle has no time limit for a question: the duration of %n question(s) is kept in a tag "
                          "that only Triada reads.",
                          nullptr, count);
    });
    return result;
}

} // namespace triada::banks
