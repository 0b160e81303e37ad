#include "tests/fuzz/banks/targets.h"

#include "core/trivia/questions/dealt.h"
#include "services/banks/cards/anki_card.h"
#include "services/banks/cards/cards.h"
#include "services/banks/cards/cloze.h"
#include "services/banks/documents/exams.h"
#include "services/banks/moodle/aiken.h"
#include "services/banks/moodle/gift.h"
#include "services/banks/open_trivia/open_trivia_db.h"
#include "services/banks/open_trivia/open_trivia_qa.h"
#include "services/banks/sheets/sheets.h"
#include "services/banks/text/decoding.h"
#include "services/banks/text/markup.h"
#include "services/questions/question_json.h"
#include "tests/services/banks/office_files.h"
#include "tests/services/banks/round_trip.h"
#include "tests/services/banks/workbook.h"

#include <QJsonDocument>

#include <map>

namespace triada::banks {

namespace {

void promise(bool kept, const QByteArray& evidence) {
    if (!kept) {
        qFatal("A promise is broken by:\n%s", evidence.constData());
    }
}

void checkOwnAnswer(const trivia::Question& question) {
    const QByteArray evidence = QByteArray::fromStdString(question.rightAnswer());
    Random random(1);
    const trivia::DealtQuestion dealt(trivia::makeQuestion(question.toDraft()).value(), random);
    promise(dealt.judge(dealt.solution().reply).verdict == trivia::Verdict::Right, evidence);
    promise(trivia::shownQuestionFromJson(toJson(dealt.shown())).has_value(), evidence);
    for (const trivia::Answer& answer : question.toDraft().answers) {
        promise(!answer.isRight() || question.judge(answer.text) == trivia::Verdict::Right, evidence);
    }
}

// Whatever is read must accept its own answers, and survive being written. The input picks the writer.
void fuzzReading(const QByteArray& bytes, const Reader* reader = nullptr) {
    const trivia::LoadResult result = readBank(bytes, {.options = {.rightChoice = 0}}, reader);
    if (const auto* loaded = std::get_if<trivia::LoadedBank>(&result)) {
        for (const trivia::QuestionPtr& question : loaded->bank->questions) {
            checkOwnAnswer(*question);
        }
        const QByteArray failure = roundTripFailure(*loaded->bank, writers()[bytes.size() % writers().size()]);
        promise(failure.isEmpty(), failure);
    }
}

template <auto read>
void fuzzReader(const QByteArray& bytes) {
    const Reader reader{"", nullptr, read};
    fuzzReading(bytes, &reader);
}

void fuzzAnyFormat(const QByteArray& bytes) {
    promise(decodeText(bytes).utf8.isValidUtf8(), bytes.toHex());
    fuzzReading(bytes);
}

// Trivia.xml, Moodle XML and KVTML.
void fuzzXml(const QByteArray& bytes) {
    if (bytes.trimmed().startsWith('<')) {
        fuzzReading(bytes);
    }
}

// A mutated zip fails its checksum, so the input is the parts, with a form feed between them.
void fuzzXlsx(const QByteArray& bytes) {
    const QByteArrayList parts = bytes.split('\f');
    fuzzReading(workbookOf({{parts.value(0)}, parts.value(1), parts.value(2), parts.value(3)}));
}

void fuzzDocx(const QByteArray& bytes) {
    fuzzReading(docxOf(bytes));
}

void fuzzOdt(const QByteArray& bytes) {
    const QByteArrayList parts = bytes.split('\f');
    fuzzReading(odtOf(parts.value(0), parts.value(1)));
}

void fuzzH5p(const QByteArray& bytes) {
    fuzzReading(h5pOf("H5P.QuestionSet", bytes));
}

// SQLite and Zstandard have fuzzers of their own. The lines are a card's two templates and its two fields.
void fuzzAnkiPackage(const QByteArray& bytes) {
    const QByteArrayList lines = bytes.split('\n');
    const AnkiSides sides =
        sidesOf({{}, lines.value(0), lines.value(1), {{"A", lines.value(2)}, {"B", lines.value(3)}}});
    std::ignore = clozeDrafts(sides.front, Markup::Html, packedPictures([](const QString&) { return QByteArray(); }));
    fuzzReading(zipOf({{"collection.anki21b", "\x28\xb5\x2f\xfd" + bytes}, {"media", bytes}}));
}

void fuzzOds(const QByteArray& bytes) {
    const QByteArrayList parts = bytes.split('\f');
    fuzzReading(odsOf(parts.value(0), parts.value(1)));
}

void fuzzMarkup(const QByteArray& bytes) {
    for (const Markup markup : {Markup::MostlyPlain, Markup::Unstated, Markup::Html, Markup::Markdown}) {
        const QString text = readMarkup(QString::fromUtf8(bytes), markup).text;
        promise(text == text.trimmed(), bytes);
    }
}

// The lines are the answer, its tolerance, its unit, the response, the question and a wrong answer.
void fuzzJudging(const QByteArray& bytes) {
    const QByteArrayList lines = bytes.split('\n');
    for (const auto type : {trivia::QuestionType::Numeric, trivia::QuestionType::Textual}) {
        const auto line = [&](int index) { return lines.value(index).toStdString(); };
        const auto question = trivia::makeQuestion({.type = type,
                                                    .prompt = {line(4) + '?'},
                                                    .answers = {{line(5) + '1', line(1), 0}, {line(0), line(1)}},
                                                    .unit = line(2),
                                                    .exact = bytes.size() % 2 == 0,
                                                    .otherUnits = {{"km", "0.001"}}});
        if (question) {
            checkOwnAnswer(**question);
            std::ignore = (*question)->judge(lines.value(3).toStdString());
        }
    }
}

// Whatever is taken for a question may be asked about whatever is taken for a reply.
void fuzzQuestionJson(const QByteArray& bytes) {
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    const auto question = trivia::shownQuestionFromJson(json["question"]);
    const auto reply = trivia::replyFromJson(json["reply"]);
    std::ignore = trivia::judgementFromJson(json["judgement"]);
    if (question && reply) {
        promise(trivia::shownQuestionFromJson(toJson(*question)) == question, bytes);
        std::ignore = isReadable(*reply, *question);
        std::ignore = summaryOf(*reply, *question);
    }
}

// The input is the text of a Moodle cloze.
void fuzzCloze(const QByteArray& bytes) {
    fuzzReading("<quiz><question type='cloze'><questiontext format='html'><text><![CDATA[" + bytes +
                "]]></text></questiontext></question></quiz>");
}

} // namespace

void fuzzParser(std::string_view parser, std::string_view bytes) {
    static const std::map<std::string_view, void (*)(const QByteArray&)> targets{
        {"aiken", fuzzReader<readAiken>},
        {"anki", fuzzReader<readAnki>},
        {"anki_package", fuzzAnkiPackage},
        {"docx", fuzzDocx},
        {"h5p", fuzzH5p},
        {"odt", fuzzOdt},
        {"text_exam", fuzzReader<documents::readTextExam>},
        {"any_format", fuzzAnyFormat},
        {"cloze", fuzzCloze},
        {"csv", fuzzReader<readCsv>},
        {"gift", fuzzReader<readGift>},
        {"judging", fuzzJudging},
        {"markup", fuzzMarkup},
        {"ods", fuzzOds},
        {"open_trivia_db", fuzzReader<readOpenTriviaDb>},
        {"open_trivia_qa", fuzzReader<readOpenTriviaQa>},
        {"question_json", fuzzQuestionJson},
        {"xlsx", fuzzXlsx},
        {"xml", fuzzXml},
    };
    targets.at(parser)(QByteArray(bytes.data(), std::ssize(bytes)));
}

} // namespace triada::banks
