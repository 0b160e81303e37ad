#include "services/banks/trivia/trivia_xml.h"

#include "services/banks/text/words.h"
#include "services/banks/trivia/content.h"
#include "services/banks/trivia/question_element.h"
#include "services/banks/xml/xml_reader.h"

#include <QXmlStreamWriter>

#include <algorithm>

namespace triada::banks {

namespace {

struct TriviaXml {
    Q_DECLARE_TR_FUNCTIONS(TriviaXml)
};

void readRootAttributes(const XmlElement& root, Import& import) {
    if (const QStringView version = root.attribute(u"version"); version.toDouble() >= newestTriviaXmlVersion + 1) {
        import.refuse(
            Refusal{root.line,
                    TriviaXml::tr("The file is in version %1 of the format, and needs a newer Triada.").arg(version)});
    }
    import.setTitle(root.attribute(u"title"));
    import.setLanguage(root.attribute(u"lang"));
}

void importQuestionElement(const XmlElement& element, Passages& passages, Import& import) {
    QuestionReading reading = readQuestionElement(element, import.pictures(), passages);
    if (!reading.faults.isEmpty()) {
        using Reason = Omission::Reason;
        const bool onlyPicture = reading.lostPicture && reading.faults.size() == 1;
        const Reason ofPicture =
            isOnline(reading.lostPicture.value_or("")) ? Reason::OnlinePicture : Reason::BadPicture;
        import.add(element.line,
                   tl::unexpected(Omission(reading.faults.front(), onlyPicture ? ofPicture : Reason::Other,
                                           std::move(reading.draft))));
        return;
    }
    for (const QString& remark : reading.notes) {
        import.note(element.line, remark);
    }
    import.add(element.line, std::move(reading.draft));
}

// Questions are found inside unknown elements too, which people add to group them.
void readQuestionsWithin(XmlReader& xml, Passages& passages, std::vector<XmlElement>& passageTags, Import& import) {
    XmlElement question;
    while (import.proceed(xml.fractionRead()) && xml.enterChild()) {
        if (xml.at(u"question")) {
            xml.readElement(question);
            importQuestionElement(question, passages, import);
            continue;
        }
        if (const XmlElement other = xml.startTag(); other.is(u"passage")) {
            passageTags.push_back(other);
        } else if (typeNamed(other.attribute(u"type"))) {
            import.leaveOut(other.line,
                            TriviaXml::tr("The element <%1> should be <question>.").arg(excerpt(other.name)));
        }
        readQuestionsWithin(xml, passages, passageTags, import);
    }
}

// A passage is written once, before the first of the questions in a row that share it.
void writeQuestions(QXmlStreamWriter& writer, const trivia::Bank& bank) {
    trivia::Passage passage;
    int passagesWritten = 0;
    for (const trivia::QuestionPtr& question : bank.questions) {
        const trivia::Passage& wanted = question->prompt().passage;
        if (!wanted.empty() && wanted != passage) {
            passage = wanted;
            XmlElement holder;
            writeElement(
                writer, addContent(holder, "passage", passage.content()).set("id", QString::number(++passagesWritten)));
        }
        writeElement(writer, questionElement(question->toDraft(),
                                             wanted.empty() ? QString() : QString::number(passagesWritten)));
    }
}

} // namespace

bool isTriviaXml(const Source& source) {
    return source.xmlRoot == u"trivia";
}

void readTriviaXml(Source source, Import& import) {
    Passages passages(source.bytes);
    XmlReader xml(std::move(source.bytes));
    std::vector<XmlElement> passageTags;
    if (xml.enterChild()) {
        readRootAttributes(xml.startTag(), import);
        readQuestionsWithin(xml, passages, passageTags, import);
    }
    for (const XmlElement& tag : passageTags) {
        if (!passages.wasAskedFor(tag.attribute(u"id").toString())) {
            import.note(
                tag.line,
                TriviaXml::tr(
                    "No question shows this passage. Give it an id, and its questions a passage attribute with that id."));
        }
    }
    import.finishXml(xml);
}

Export writeTriviaXml(const trivia::Bank& bank) {
    int version = 1;
    for (const trivia::QuestionPtr& question : bank.questions) {
        version = std::max(version, versionNeededBy(question->toDraft()));
    }
    XmlElement root{"trivia"};
    root.set("version", QString::number(version))
        .setIfAny("lang", qtText(bank.language))
        .setIfAny("title", qtText(bank.title));
    Export result;
    QXmlStreamWriter writer(&result.bytes);
    beginDocument(writer, root);
    writeQuestions(writer, bank);
    writer.writeEndDocument();
    return result;
}

} // namespace triada::banks
