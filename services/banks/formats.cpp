#include "services/banks/formats.h"

#include "services/banks/archive.h"
#include "services/banks/cards/cards.h"
#include "services/banks/documents/exams.h"
#include "services/banks/h5p/h5p.h"
#include "services/banks/moodle/aiken.h"
#include "services/banks/moodle/gift.h"
#include "services/banks/moodle/moodle_xml.h"
#include "services/banks/open_trivia/open_trivia_db.h"
#include "services/banks/open_trivia/open_trivia_qa.h"
#include "services/banks/sheets/sheets.h"
#include "services/banks/text/decoding.h"
#include "services/banks/text/words.h"
#include "services/banks/trivia/trivia_xml.h"
#include "services/banks/xml/xml_reader.h"

#include <algorithm>

namespace triada::banks {

namespace {

// In the order in which they are asked: the surest signs first.
const Reader readerTable[] = {
    {"Trivia.xml", isTriviaXml, readTriviaXml},
    {"Moodle XML", isMoodleXml, readMoodleXml},
    {"KVTML", isKvtml, readKvtml},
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

// A zip file is told by how the path of one of its entries starts, or by the type that it states.
struct ArchiveReader {
    const char* name;
    QStringView sign;
    void (*read)(Archive&, Import&);
};

constexpr ArchiveReader archiveReaderTable[] = {
    {"H5P", u"h5p.json", readH5p},
    {"Anki", u"collection.anki2", readAnkiPackage},
    {"DOCX", u"word/document", documents::readDocx},
    {"ODT", u"application/vnd.oasis.opendocument.text", documents::readOdt},
    {"ODS", u"application/vnd.oasis.opendocument.spreadsheet", readOds},
    {"XLSX", u"xl/", readXlsx},
};

constexpr Writer writerTable[] = {
    {"trivia", "Trivia.xml", "xml", writeTriviaXml},
    {"moodle", "Moodle XML", "moodle.xml", writeMoodleXml},
    {"gift", "GIFT", "gift", writeGift},
    {"csv", "CSV", "csv", writeCsv},
};

constexpr qsizetype headBytes = 256 * 1024;

Refusal unreadableKind() {
    return {0, Import::tr("This kind of file cannot be read. Save a spreadsheet as .xlsx, .ods or CSV, without a "
                          "password, and a document as .docx, .odt or plain text.")};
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
    DecodedText decoded = decodeText(std::move(bytes));
    removeCodeFence(decoded.utf8);
    if (decoded.doubtful) {
        import.note(0, Import::tr("The file's encoding is a guess. If letters look wrong, save it as UTF-8."));
    }
    return {decoded.utf8, QString::fromUtf8(decoded.utf8.left(headBytes)), readProlog(decoded.utf8).rootName};
}

Refusal explainUnknown(const Source& source) {
    if (source.head.trimmed().isEmpty()) {
        return {1, Import::tr("The file is empty.")};
    }
    if (source.head.trimmed().startsWith(u'<')) {
        const QString cause = Import::tr("The root element is <%1>, not <trivia>, <quiz> or <kvtml>.");
        return XmlReader(source.bytes).finish().value_or(Refusal{1, cause.arg(source.xmlRoot)});
    }
    return {
        1,
        Import::tr(
            "The format is not recognised. Triada reads exams with numbered questions or lettered choices, "
            "Trivia.xml, Moodle XML, GIFT, Aiken, H5P, Open Trivia DB, OpenTriviaQA, Anki, KVTML, and sheets with headers such as “Question” and "
            "“Correct answer”.")};
}

// These two give the format's name.
QString readArchive(QByteArray bytes, Import& import) {
    Archive archive(std::move(bytes), import);
    const QStringList signs = archive.paths() << QString::fromLatin1(archive.read("mimetype").trimmed());
    for (const ArchiveReader& reader : archiveReaderTable) {
        if (std::ranges::any_of(signs, [&](const QString& sign) { return sign.startsWith(reader.sign); })) {
            reader.read(archive, import);
            return reader.name;
        }
    }
    import.refuse(unreadableKind());
    return {};
}

QString readText(QByteArray bytes, Import& import, const Reader* reader) {
    if (bytes.startsWith("\xD0\xCF\x11\xE0") || bytes.startsWith("%PDF-")) { // The first is old Excel or Word.
        import.refuse(unreadableKind());
        return {};
    }
    Source source = prepareSource(std::move(bytes), import);
    if (reader == nullptr) {
        reader = std::ranges::find_if(readerTable, [&](const Reader& next) { return next.recognises(source); });
    }
    if (reader == std::end(readerTable)) {
        import.refuse(explainUnknown(source));
        return {};
    }
    reader->read(std::move(source), import);
    return reader->name;
}

} // namespace

std::span<const Writer> writers() {
    return writerTable;
}

trivia::LoadResult readBank(QByteArray bytes, ImportRequest request, const Reader* reader) {
    Import import(std::move(request));
    return import.finish(Archive::looksLikeOne(bytes) ? readArchive(std::move(bytes), import)
                                                      : readText(std::move(bytes), import, reader));
}

} // namespace triada::banks
