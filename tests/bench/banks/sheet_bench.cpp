// The time to open tables and documents: by size, with a million empty rows, and with linked photographs.

#include "services/banks/archive.h"
#include "services/banks/disk.h"
#include "services/banks/formats.h"
#include "services/common/atomic_file.h"
#include "services/store/database.h"
#include "tests/services/banks/office_files.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

namespace triada::banks {

namespace {

template <class Work>
double leastSeconds(Work work) {
    double least = 1e9;
    for (int round = 0; round < 2; ++round) {
        const std::clock_t start = std::clock();
        work();
        least = std::min(least, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

double secondsToRead(const QByteArray& file, std::size_t questions) {
    return leastSeconds([&] {
        if (std::get<trivia::LoadedBank>(readBank(file)).bank->questions.size() != questions) {
            qFatal("Some question was left out.");
        }
    });
}

// The marks are what opens a row, parts its cells and closes it.
QByteArray rowsOf(int count, const QByteArray& open, const QByteArray& between, const QByteArray& close) {
    QByteArray rows = open + QByteArrayList{"Question", "A", "B", "C", "Answer"}.join(between) + close;
    for (int number = 0; number < count; ++number) {
        rows += open +
                QByteArrayList{"Which is number " + QByteArray::number(number) + '?', "this", "that", "none", "B"}.join(
                    between) +
                close;
    }
    return rows;
}

QByteArray xlsxRows(int count) {
    return rowsOf(count, "<row><c t='str'><v>", "</v></c><c t='str'><v>", "</v></c></row>");
}

void timeBySize(const char* name, QByteArray (*file)(int)) {
    const double small = secondsToRead(file(10'000), 10'000);
    const double large = secondsToRead(file(100'000), 100'000);
    std::printf("%s: 10,000 in %.2f s, 100,000 in %.2f s, ratio %.1f\n", name, small, large, large / small);
}

// Each "%1" is the question's number.
QByteArray repeatedQuestion(const QString& question, int count) {
    QByteArray all;
    for (int number = 1; number <= count; ++number) {
        all += question.arg(number).toUtf8();
    }
    return all;
}

QByteArray examLines(int count, const QString& open, const QString& close) {
    return repeatedQuestion(
        open + QStringList{"%1. Which is it?", "a) this", "b) that *", "c) none"}.join(close + open) + close, count);
}

QByteArray ankiPackageOf(int count) {
    const QTemporaryDir folder;
    const QStringList statements{
        R"(CREATE TABLE col AS SELECT '{"1": {"flds": [{"name": "F"}, {"name": "B"}], "tmpls": [{"qfmt": "{{F}}", "afmt": "{{B}}"}]}}' AS models, '{}' AS decks)",
        "CREATE TABLE notes (id INTEGER PRIMARY KEY, mid, flds)",
        QString(
            "WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n LIMIT %1) INSERT INTO notes SELECT id, 1, id || char(31) || 'back' FROM n")
            .arg(count),
        "CREATE TABLE cards AS SELECT id AS nid, 0 AS ord, 1 AS did, 0 AS odid FROM notes"};
    store::Database(folder.filePath("deck"), {statements}, [](const QString& message) {
        qFatal("%s", qPrintable(message));
    }).write([] {});
    return zipOf({{"collection.anki2", readBankBytes(folder.filePath("deck")).value()}});
}

void timeDocumentsAndCards() {
    timeBySize("text", [](int count) { return examLines(count, "", "\n"); });
    timeBySize("DOCX", [](int count) { return docxOf(examLines(count, "<w:p><w:r><w:t>", "</w:t></w:r></w:p>")); });
    timeBySize("ODT", [](int count) { return odtOf(examLines(count, "<text:p>", "</text:p>")); });
    timeBySize("APKG", ankiPackageOf);
    timeBySize("H5P", [](int count) {
        return h5pOf("H5P.QuestionSet",
                     "{'questions': [" +
                         repeatedQuestion("{'library': 'H5P.TrueFalse', 'params': {'question': '%1'}},", count) +
                         "{}]}");
    });
    timeBySize("Aiken",
               [](int count) { return repeatedQuestion("Which is %1?\nA. this\nB. that\nANSWER: B\n", count); });
    timeBySize("Anki text", [](int count) { return repeatedQuestion("front %1\tback\n", count); });
    timeBySize("GIFT", [](int count) { return repeatedQuestion("Which is %1? {=this ~that}\n\n", count); });
}

void timeEmptyRows() {
    QByteArray rows = xlsxRows(1);
    for (int line = 3; line <= 1'000'000; ++line) {
        const QByteArray number = QByteArray::number(line);
        rows += "<row r=\"" + number + "\">";
        for (const char* column : {"A", "B", "C", "D", "E", "F", "G", "H"}) {
            rows += "<c r=\"" + (column + number) + "\" s=\"1\"/>";
        }
        rows += "</row>";
    }
    const QByteArray file = workbookOf({{rows}});
    const double unpacking = leastSeconds([&] {
        Import import({});
        std::ignore = Archive(file, import).read("xl/worksheets/1.xml", [](QByteArrayView bytes, QByteArray&) {
            return bytes.size();
        });
    });
    const double opening = secondsToRead(file, 1);
    std::printf("a million empty rows: unpacking %.2f s, opening %.2f s, ratio %.2f\n", unpacking, opening,
                opening / unpacking);
}

// In a program of its own, as the user opens it.
double secondsToStartAndOpen(const QString& path) {
    double least = 1e9;
    for (int round = 0; round < 15; ++round) {
        QElapsedTimer timer;
        timer.start();
        if (QProcess::execute(QCoreApplication::applicationFilePath(), {path}) != 0) {
            qFatal("The bank did not open.");
        }
        least = std::min(least, static_cast<double>(timer.nsecsElapsed()) / 1e9);
    }
    return least;
}

void save(const QString& path, const QByteArray& bytes) {
    if (!writeFileAtomically(path, bytes)) {
        qFatal("Cannot write %s", qPrintable(path));
    }
}

void timePhotographs() {
    const QTemporaryDir folder;
    QImage photograph(4000, 3000, QImage::Format_RGB32);
    photograph.fill(Qt::darkCyan);
    QBuffer jpeg;
    photograph.save(&jpeg, "jpeg");
    QByteArray bare = "Question,Answer,Image\n";
    QByteArray linked = bare;
    for (int number = 0; number < 50; ++number) {
        const QByteArray name = QByteArray::number(number) + ".jpg";
        save(folder.filePath(name), jpeg.data());
        bare += "What is " + name + "?,a,\n";
        linked += "What is " + name + "?,a," + name + '\n';
    }
    save(folder.filePath("bare.csv"), bare);
    save(folder.filePath("linked.csv"), linked);
    const double without = secondsToStartAndOpen(folder.filePath("bare.csv"));
    const double with = secondsToStartAndOpen(folder.filePath("linked.csv"));
    std::printf("50 questions: %.3f s bare, %.3f s with 12-megapixel photographs, ratio %.2f\n", without, with,
                with / without);
}

} // namespace

} // namespace triada::banks

int main(int argc, char** argv) {
    using namespace triada::banks;
    const QCoreApplication application(argc, argv);
    if (argc > 1) {
        const triada::trivia::LoadResult result = loadBank(QCoreApplication::arguments().at(1));
        return std::holds_alternative<triada::trivia::LoadedBank>(result) ? 0 : 1;
    }
    timeBySize("CSV", [](int count) { return rowsOf(count, "", ",", "\n"); });
    timeBySize("XLSX", [](int count) { return workbookOf({{xlsxRows(count)}}); });
    timeBySize("ODS", [](int count) {
        return odsOf("<table>" +
                     rowsOf(count, "<table-row><table-cell><p>", "</p></table-cell><table-cell><p>",
                            "</p></table-cell></table-row>") +
                     "</table>");
    });
    timeDocumentsAndCards();
    timeEmptyRows();
    timePhotographs();
}
