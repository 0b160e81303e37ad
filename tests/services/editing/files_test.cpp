#include "services/banks/disk.h"
#include "tests/services/editing/open_file.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QBuffer>
#include <QImage>
#include <QStringEncoder>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace triada::editing {
namespace {

QString peruBank(const QString& encoding = "UTF-8") {
    return "<?xml version=\"1.0\" encoding=\"" + encoding +
           "\"?>\n<trivia>\n  <!-- Año 1 -->\n  <question type=\"textual\">\n    <text>¿Capital de Perú?</text>\n"
           "    <answer>Lima</answer>\n  </question>\n</trivia>\n";
}

QByteArray encodedAs(QStringConverter::Encoding encoding, const QString& text) {
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text);
}

QByteArray squarePng(Qt::GlobalColor color) {
    QImage image(4, 4, QImage::Format_RGB32);
    image.fill(color);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

} // namespace

class EditedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void savesAsUtf8WithTheFilesLineEndsAndMark_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const QByteArray plain = peruBank().toUtf8();
        const QByteArray windows = QByteArray(plain).replace("\n", "\r\n");
        QTest::newRow("CRLF") << windows << windows;
        QTest::newRow("BOM") << "\xEF\xBB\xBF" + plain << "\xEF\xBB\xBF" + plain;
        QTest::newRow("blank lines first") << "\n\n" + plain << "\n\n" + plain;
        QTest::newRow("Latin-1") << peruBank("ISO-8859-1").toLatin1() << plain;
        QTest::newRow("Latin-1 said to be UTF-8") << peruBank().toLatin1() << plain;
        QTest::newRow("UTF-8 said to be Latin-1") << peruBank("windows-1252").toUtf8() << plain;
        QTest::newRow("UTF-16") << encodedAs(QStringConverter::Utf16LE, peruBank("UTF-16").replace("\n", "\r\n"))
                                << "\xEF\xBB\xBF" + windows;
    }

    void savesAsUtf8WithTheFilesLineEndsAndMark() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        OpenFile file(before);
        file.edit(0, [](trivia::Draft& draft) { draft.answers.front().text = "Líma 利马"; });
        QCOMPARE(file.saved(), after.replace("Lima", "Líma 利马"));
    }

    void protectsAFileWhoseEncodingIsAGuess() {
        const OpenFile file(
            peruBank().toLatin1().replace("Lima", "\xCC\xEE\xF1\xEA\xE2\xE0 \xDE\xFE\xF0\xD0\xDD\xFD\xFE\xDE"));
        QCOMPARE(file.opened.origin.protection, trivia::Protection::GuessedEncoding);
    }

    void protectsAReadOnlyFile() {
        OpenFile file(peruBank().toUtf8());
        QCOMPARE(file.opened.origin.protection, trivia::Protection::None);
        QFile::setPermissions(file.path, QFile::ReadOwner);
        file.reopen();
        QCOMPARE(file.opened.origin.protection, trivia::Protection::ReadOnly);
    }

    void neverReplacesAnotherFormat() {
        const QByteArray gift = "Hay luz de día.{T}\n\nLlueve.{T}\n\nEl hielo arde.{F}\n";
        OpenFile file(gift, "quiz.xml");
        QCOMPARE(file.opened.origin.protection, trivia::Protection::Imported);
        QVERIFY(file.saved().contains("another format"));
        QCOMPARE(testing::readFile(file.path), gift);

        file.path = file.folder.filePath("copy.xml");
        QVERIFY(file.saveAs(file.path));
        file.reopen();
        QCOMPARE(file.opened.origin.protection, trivia::Protection::None);
        QCOMPARE(file.bank.size(), 3);
    }

    void bringsInWhatAnImportLeftOutAndKeepsItFromPlayingUntilSettled() {
        OpenFile file("One{T}\n\n[html]Two <img src\\=\"https\\://example.org/a.png\">{T}\n\nThree{T}\n", "quiz.gift");
        QCOMPARE(file.bank.size(), 3);
        QCOMPARE(file.bank.indexAtLine(3), 1);
        QCOMPARE(file.bank.at(1).draft.prompt.text, "Two");
        file.path = file.folder.filePath("copy.xml");
        QVERIFY(file.saveAs(file.path));
        const auto played = [&] { return std::get<trivia::LoadedBank>(banks::loadBank(file.path)); };
        QVERIFY(played().problems.front().cause.contains("on the internet"));
        file.bank.settle({1});
        QVERIFY(file.saved().contains("version=\"1\""));
        QCOMPARE(played().bank->questions.size(), 3U);
    }

    void embedsAPassagesLinkedPictureInACopyElsewhere() {
        OpenFile file("<trivia version='2'><passage id='a'>Map<picture src='map.png'/></passage>"
                      "<question type='textual' passage='a'><text>Q</text><answer>a</answer></question></trivia>");
        testing::writeFile(file.folder.filePath("map.png"), squarePng(Qt::red));
        file.reopen();
        const trivia::Draft before = file.bank.at(0).draft;
        const QTemporaryDir elsewhere;
        file.path = elsewhere.filePath("copy.xml");
        QVERIFY(!file.saved().contains("map.png"));
        file.reopen();
        QVERIFY(file.bank.at(0).draft == before);
    }

    void sparesAFileThatChangedOnDisk() {
        OpenFile file(peruBank().toUtf8());
        const QByteArray theirs = peruBank().replace("Lima", "Lyma").toUtf8();
        testing::writeFile(file.path, theirs);
        const trivia::SaveResult result = file.bank.document()->save(file.bank.contents(), file.opened.origin.file);
        QVERIFY(!result);
        QVERIFY(result.error().changedOnDisk);
        QCOMPARE(testing::readFile(file.path), theirs);
    }

    void refusesWhatCouldNotBeOpenedAgain() {
        OpenFile file(peruBank().toUtf8());
        const trivia::EntryPtr heavy =
            trivia::makeEntry({.prompt{.picture = trivia::Picture(std::string(trivia::maxPictureBytes, 'x'))}});
        file.bank.insert(0, std::vector(50, heavy));
        QVERIFY(file.saved().contains("limit of 64 MiB"));
        file.bank.history().undo();
        file.bank.insert(0, std::vector(250'000, file.bank.contents().entries.front()));
        QVERIFY(file.saved().contains("limit of 250,000 questions"));
        QCOMPARE(testing::readFile(file.path), peruBank().toUtf8());
    }

    void aFullDiskLeavesTheFileAsItWas() {
#ifdef Q_OS_UNIX
        OpenFile file(peruBank().toUtf8());
        file.bank.setTitle("Changed");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{100, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const trivia::SaveResult result = file.saveAs(file.path);
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
        QVERIFY(!result);
        QVERIFY2(result.error().cause.contains(qt_error_string(EFBIG)), qPrintable(result.error().cause));
        QCOMPARE(testing::readFile(file.path), peruBank().toUtf8());
        QCOMPARE(QDir(file.folder.path()).entryList(QDir::Files), QStringList("bank.xml"));
#else
        QSKIP("The size of files cannot be limited here.");
#endif
    }

    void savesThroughALink() {
        OpenFile file(peruBank().toUtf8());
        const QString link = file.folder.filePath("link.xml");
        if (!QFile::link(file.path, link) || !QFileInfo(link).isSymbolicLink()) {
            QSKIP("There are no symbolic links here.");
        }
        file.bank.setTitle("Linked");
        QVERIFY(file.saveAs(link));
        QVERIFY(testing::readFile(file.path).contains("Linked"));
    }

    void keepsALinkedPictureUntilItWouldBeLost() {
        OpenFile file(peruBank().replace("<answer>", "<picture src=\"map.png\" by=\"Ana\"/><answer>").toUtf8());
        QVERIFY(file.bank.at(0).faulty);
        testing::writeFile(file.folder.filePath("map.png"), squarePng(Qt::red));
        file.reopen();
        const QTemporaryDir elsewhere;
        QVERIFY(file.saveAs(elsewhere.filePath("copy.xml")));
        QVERIFY(testing::readFile(elsewhere.filePath("copy.xml"))
                    .contains("<picture by=\"Ana\">" + squarePng(Qt::red).toBase64() + "</picture>"));

        file.edit(0, [](trivia::Draft& draft) { draft.prompt.pictureDescription = "A map"; });
        QVERIFY(file.saved().contains("<picture alt=\"A map\" by=\"Ana\" src=\"map.png\"/>"));
        file.edit(
            0, [](trivia::Draft& draft) { draft.prompt.picture = trivia::Picture(squarePng(Qt::blue).toStdString()); });
        QVERIFY(file.saved().contains("<picture alt=\"A map\" by=\"Ana\">" + squarePng(Qt::blue).toBase64()));
    }

    void saysWhyAFileCannotBeOpened() {
        const QTemporaryDir folder;
        const auto errorOf = [&](const QByteArray& bytes) {
            return std::get<trivia::LoadError>(
                trivia::openForEditing({testing::writeFile(folder.filePath("a.xml"), bytes)}));
        };
        QCOMPARE(errorOf("<trivia>\n<question>\n</trivia>").line, 3);
        QVERIFY(errorOf("<trivia version='3'/>").cause.contains("newer"));
        QVERIFY(std::holds_alternative<trivia::LoadError>(trivia::openForEditing({folder.filePath("missing.xml")})));
    }

    void importsAQuestionThatComesOutOfAnEntity() {
        const OpenFile file("<!DOCTYPE trivia [<!ENTITY q \"<question type='textual'><text>Q</text><answer>a</answer>"
                            "</question>\">]><trivia>&q;</trivia>");
        QCOMPARE(file.opened.origin.protection, trivia::Protection::Imported);
        QCOMPARE(file.bank.size(), 1);
    }
};

TRIADA_TEST(EditedFilesTest)

} // namespace triada::editing

#include "files_test.moc"
