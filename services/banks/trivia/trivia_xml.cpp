#include "services/banks/trivia/trivia_xml.h"

#include "services/banks/text/words.h"
#include "services/banks/trivia/question_element.h"
#include "services/banks/xml/xml_reader.h"

#include <QXmlStreamWriter>

namespace triada::banks {

namespace {

constexpr int triviaXmlVersion = 1;

struct TriviaXml {
    Q_DECLARE_TR_FUNCTIONS(TriviaXml)
};

void readRootAttributes(const XmlElement& root, Import& import) {
    if (const QStringView version = root.attribute(u"version"); version.toDouble() >= triviaXmlVersion + 1) {
        import.refuse(
            Refusal{root.line,
                    TriviaXml::tr("The file is in version %1 of the format, and needs a newer Triada.").arg(version)});
    }
    import.setTitle(root.attribute(u"title"));
    import.setLanguage(root.attribute(u"lang"));
}

void importQuestionElement(const XmlElement& element, Import& import) {
    QuestionReading reading = readQuestionElement(element, import.pictures());
    if (!reading.faults.isEmpty()) {
        import.leaveOut(element.line, reading.faults.front());
        return;
    }
    for (const QString& remark : reading.notes) {
        import.note(element.line, remark);
    }
    import.add(element.line, std::move(reading.draft));
}

// Questions are found inside unknown elements too, which people add to group them.
void readQuestionsWithin(XmlReader& xml, Import& import) {
    while (import.proceed(xml.fractionRead()) && xml.enterChild()) {
        if (xml.at(u"question")) {
            importQuestionElement(xml.readElement(), import);
            continue;
        }
        if (const XmlElement other = xml.startTag(); typeNamed(other.attribute(u"type"))) {
            import.leaveOut(other.line,
                            TriviaXml::tr("The element <%1> should be <question>.").arg(excerpt(other.name)));
        }
        readQuestionsWithin(xml, import);
    }
}

} // namespace

bool isTriviaXml(const Source& source) {
    return source.xmlRoot == u"trivia";
}

void readTriviaXml(const Source& source, Import& import) {
    XmlReader xml(source.bytes);
    if (xml.enterChild()) {
        readRootAttributes(xml.startTag(), import);
        readQuestionsWithin(xml, import);
    }
    import.finishXml(xml);
}

Export writeTriviaXml(const trivia::Bank& bank) {
    XmlElement root{"trivia"};
    root.set("version", QString::number(triviaXmlVersion));
    if (!bank.language.empty()) {
        root.set("lang", qtText(bank.language));
    }
    if (!bank.title.empty()) {
        root.set("title", qtText(bank.title));
    }
    Export result;
    QXmlStreamWriter writer(&result.bytes);
    beginDocument(writer, root);
    for (const trivia::QuestionPtr& question : bank.questions) {
        writeElement(writer, questionElement(question->toDraft()));
    }
    writer.writeEndDocument();
    return result;
}

} // namespace triada::banks
