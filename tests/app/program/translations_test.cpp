#include "tests/support/files.h"
#include "tests/support/platform.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

namespace triada {
namespace {

QSet<QString> placeholdersIn(const QString& text) {
    static const QRegularExpression placeholder("%L?([1-9])");
    QSet<QString> found;
    for (const auto& match : placeholder.globalMatch(text)) {
        found << match.captured(1);
    }
    return found;
}

// The source texts whose translation is unfinished, empty, or has other placeholders.
QStringList faultyTexts(const QString& catalogue) {
    QStringList faulty;
    QString source;
    for (QXmlStreamReader xml(testing::readFile(catalogue)); !xml.atEnd(); xml.readNext()) {
        if (xml.isStartElement() && xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.isStartElement() && xml.name() == u"translation") {
            const bool unfinished = xml.attributes().hasAttribute("type");
            const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
            if (unfinished || text.isEmpty() || placeholdersIn(text) != placeholdersIn(source)) {
                faulty << source;
            }
        }
    }
    return faulty;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    // On a copy brought up to date with the code, so that a text that was never extracted fails too.
    void everyTextIsTranslated() {
        SKIP_ON_WINDOWS("It runs a shell script.");
        const QTemporaryDir copy;
        for (const QFileInfo& file : QDir(testing::sourcePath("resources/translations")).entryInfoList({"*.ts"})) {
            QVERIFY(QFile::copy(file.filePath(), copy.filePath(file.fileName())));
        }
        qputenv("TRANSLATIONS_DIR", copy.path().toLocal8Bit());
        QCOMPARE(QProcess::execute("bash", {testing::sourcePath("scripts/translations")}), 0);

        const QFileInfoList catalogues = QDir(copy.path()).entryInfoList({"*.ts"});
        QVERIFY(!catalogues.isEmpty());
        for (const QFileInfo& file : catalogues) {
            const QStringList faulty = faultyTexts(file.filePath());
            QVERIFY2(faulty.isEmpty(), qPrintable(file.fileName() + ": " + faulty.join(" | ")));
        }
    }

    void everyFolderWithTextsBelongsToAPart() {
        const QStringList listed =
            QString(testing::readFile(testing::sourcePath("resources/translations/parts.txt"))).simplified().split(' ');
        const QDir root(testing::sourcePath("."));
        static const QRegularExpression translates("\\b(tr|translate)\\(\\s*\"");
        for (const char* layer : {"app", "ui"}) {
            for (QDirIterator files(root.filePath(layer), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = root.relativeFilePath(files.next());
                const bool isListed = std::ranges::any_of(
                    listed, [&](const QString& part) { return path == part || path.startsWith(part + '/'); });
                QVERIFY2(isListed || !QString(testing::readFile(files.filePath())).contains(translates),
                         qPrintable(path));
            }
        }
    }
};

TRIADA_TEST(TranslationsTest)

} // namespace triada

#include "translations_test.moc"
