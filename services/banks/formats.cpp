#include "services/banks/formats.h"

#include "services/banks/cards/anki.h"
#include "services/banks/cards/anki_package.h"
#include "services/banks/cards/kvtml.h"
#include "services/banks/documents/office_exam.h"
#include "services/banks/documents/text_exam.h"
#include "services/banks/h5p/h5p.h"
#include "services/banks/moodle/aiken.h"
#include "services/banks/moodle/gift.h"
#include "services/banks/moodle/moodle_xml.h"
#include "services/banks/open_trivia/open_trivia_db.h"
#include "services/banks/open_trivia/open_trivia_qa.h"
#include "services/banks/sheets/csv.h"
#include "services/banks/sheets/ods.h"
#include "services/banks/sheets/xlsx.h"
#include "services/banks/text/decoding.h"
#include "services/banks/text/words.h"
#include "services/banks/trivia/trivia_xml.h"
#include "services/banks/xml/xml_reader.h"

#include <algorithm>

namespace triada::banks {

namespace {

// In the order in which they are asked: the surest signs first.
constexpr Reader readerTable[] = {
    {"Trivia.xml", isTriviaXml, readTriviaXml},
    {"Moodle XML", isMoodleXml, readMoodleXml},
    {"KVTML", isKvtml, readKvtml},
    {"H5P", isH5p, readH5p},
    {"Anki", isAnkiPackage, readAnkiPackage},
    {"DOCX", documents::isDocx, documents::readDocx},
    {"ODT", documents::isOdt, documents::readOdt},
    {"ODS", isOds, readOds},
    {"XLSX", isXlsx, readXlsx},
    {"Open Trivia DB", isOpenTriviaDb, readOpenTriviaDb},
    {"Anki", hasAnkiHeaders, readAnki},
    {"CSV", isSurelyCsv, readCsv},
    {"TXT", documents::hasMarkdownTable, documents::readTextExam},
    {"OpenTriviaQA", isOpenTriviaQa, readOpenTriviaQa},
    {"Aiken", isTypedAiken, readAiken},
    {"TXT", documents::isNumberedExam, documents::readTextExam},
    {"Aiken", isAiken, readAiken},
    {"GIFT", isGift, readGift},
    {"CSV", isCsv, readCsv},
    {"Anki", isBareCardList, readAnki},
    {"TXT", documents::isTextExam, documents::readTextExam},
    {"CSV", isUnheadedCsv, readCsv},
};

constexpr Writer writerTable[] = {
    {"trivia", "Trivia.xml", "xml", writeTriviaXml},
    {"moodle", "Moodle XML", "moodle.xml", writeMoodleXml},
    {"gift", "GIFT", "gift", writeGift},
    {"csv", "CSV", "csv", writeCsv},
};

constexpr qsizetype headBytes = 256 * 1024;

struct Formats {
    Q_DECLARE_TR_FUNCTIONS(Formats)
};

bool isBinary(const QByteArray& bytes) {
    return bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0") || bytes.startsWith("%PDF-");
}

// Text copied from a chat or a web page often comes inside a Markdown code block. The lines keep their numbers.
void removeCodeFence(QByteArray& text) {
    constexpr QByteArrayView fence = "```";
    if (text.startsWith(fence) && text.trimmed().endsWith(fence) && text.contains('\n')) {
        text.truncate(text.lastIndexOf(fence));
        text.remove(0, text.indexOf('\n'));
    }
}

Source prepareSource(QByteArray bytes, Import& import) {
    if (isBinary(bytes)) {
        return {std::move(bytes)};
    }
    DecodedText decoded = decodeText(std::move(bytes));
    removeCodeFence(decoded.utf8);
    if (decoded.doubtful) {
        import.note(0, Formats::tr("The file's encoding is a guess. If letters look wrong, save it as UTF-8."));
    }
    return {decoded.utf8, QString::fromUtf8(decoded.utf8.left(headBytes)), readProlog(decoded.utf8).rootName};
}

Refusal explainUnknown(const Source& source) {
    if (isBinary(source.bytes)) {
        return {0, Formats::tr("This kind of file cannot be read. Save a spreadsheet as .xlsx, .ods or CSV, without a "
                               "password, and a document as .docx, .odt or plain text.")};
    }
    if (source.head.trimmed().isEmpty()) {
        return {1, Formats::tr("The file is empty.")};
    }
    if (source.head.trimmed().startsWith(u'<')) {
        const QString cause = Formats::tr("The root element is <%1>, not <trivia>, <quiz> or <kvtml>.");
        return XmlReader(source.bytes).finish().value_or(Refusal{1, cause.arg(source.xmlRoot)});
    }
    return {
        1,
        Formats::tr(
            "The format is not recognised. Triada reads exams with numbered questions or lettered choices, "
            "Trivia.xml, Moodle XML, GIFT, Aiken, H5P, Open Trivia DB, OpenTriviaQA, Anki, KVTML, and sheets with headers such as “Question” and "
            "“Correct answer”.")};
}

} // namespace

std::span<const Writer> writers() {
    return writerTable;
}

trivia::LoadResult readBank(QByteArray bytes, ImportRequest request, const Reader* reader) {
    Import import(std::move(request));
    const Source source = prepareSource(std::move(bytes), import);
    if (reader == nullptr) {
        reader = std::ranges::find_if(readerTable, [&](const Reader& next) { return next.recognises(source); });
    }
    if (reader == std::end(readerTable)) {
        import.refuse(explainUnknown(source));
        return import.finish({}, false);
    }
    reader->read(source, import);
    return import.finish(reader->name, reader->read == readTriviaXml);
}

} // namespace triada::banks
