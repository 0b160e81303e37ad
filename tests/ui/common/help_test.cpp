#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/stage.h"
#include "ui/common/keys.h"
#include "ui/common/manual.h"

#include <QDir>
#include <QListWidget>
#include <QScrollBar>
#include <QTest>
#include <QTextBrowser>
#include <QXmlStreamReader>

namespace triada {
namespace {

QStringList capturesIn(const QString& text, const QString& pattern) {
    QStringList found;
    const QRegularExpression expression(pattern);
    for (const auto& match : expression.globalMatch(text)) {
        found << match.captured(1).simplified();
    }
    return found;
}

QStringList linksIn(const QString& file) {
    return capturesIn(manual::markdownOf(file), "\\]\\(([^)]*)\\)");
}

// Every text of the program, in the current language.
QSet<QString> programTexts() {
    const QString element = currentLanguage() == Language::Spanish ? "translation" : "source";
    QSet<QString> texts;
    for (const QFileInfo& file : QDir(testing::sourcePath("resources/translations")).entryInfoList({"*_es.ts"})) {
        for (QXmlStreamReader xml(testing::readFile(file.filePath())); !xml.atEnd(); xml.readNext()) {
            if (xml.isStartElement() && xml.name() == element) {
                texts << xml.readElementText(QXmlStreamReader::IncludeChildElements);
            }
        }
    }
    return texts;
}

} // namespace

class PageWithRules final : public Page {
public:
    explicit PageWithRules(const Context& context, std::optional<HelpTopic> topic = {}) : Page(context, "Sample") {
        setRules("## Goal\n\nWin.");
        if (topic) {
            setHelpTopic(*topic);
        }
    }
};

class HelpTest : public QObject {
    Q_OBJECT

    static QString shownTitle(testing::Stage& stage) {
        return stage.find<QTextBrowser>("helpText")->toPlainText().section('\n', 0, 0);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("es") << "es";
        QTest::newRow("en") << "en";
    }

    void init() {
        QFETCH_GLOBAL(QString, language);
        useLanguage(languageFromCode(language).value_or(Language::English));
    }

    void cleanup() { useLanguage(Language::English); }

    void theContentsListEveryPageAndEveryTopic() {
        QStringList listed = manual::files();
        listed.sort();
        QCOMPARE(listed, QDir(manual::folder()).entryList({"*.md"}, QDir::Files, QDir::Name));
        for (int topic = 0; topic <= static_cast<int>(HelpTopic::Settings); ++topic) {
            QVERIFY(listed.contains(manual::fileOf(static_cast<HelpTopic>(topic))));
        }
    }

    void bothLanguagesHaveTheSameSectionsLinksAndPictures() {
        const auto outline = [] {
            QStringList parts;
            for (const QString& file : manual::files()) {
                parts << file << linksIn(file) << capturesIn(manual::markdownOf(file), "\n(#+) ");
            }
            return parts;
        };
        const QStringList here = outline();
        useLanguage(currentLanguage() == Language::Spanish ? Language::English : Language::Spanish);
        QCOMPARE(outline(), here);
    }

    void everyLinkAndPictureIsInTheProgram() {
        const QStringList pages = manual::files();
        for (const QString& file : pages) {
            for (const QString& link : linksIn(file)) {
                QVERIFY2(pages.contains(link) || !QImage(manual::folder() + link).isNull(),
                         qPrintable(file + ": " + link));
            }
        }
    }

    // The manual keeps bold for what can be read on a screen.
    void buttonsAreNamedAsTheProgramNamesThem() {
        const QSet<QString> texts = programTexts();
        QStringList unknown;
        for (const QString& file : manual::files()) {
            for (const QString& label : capturesIn(manual::markdownOf(file), "\\*\\*([^*]+)\\*\\*")) {
                if (!texts.contains(label)) {
                    unknown << file + ": " + label;
                }
            }
        }
        QVERIFY2(unknown.isEmpty(), qPrintable(unknown.join(", ")));
    }

    void theKeyboardTurnsThroughEveryPageAndEachFitsTheWidth() {
        testing::Stage stage;
        stage.press(Qt::Key_F1);
        QCOMPARE(stage.flaws(), QStringList());
        stage.press(Qt::Key_Left);
        for (const QString& file : manual::files()) {
            QCOMPARE(shownTitle(stage), manual::titleOf(file));
            QVERIFY2(stage.find<QTextBrowser>("helpText")->horizontalScrollBar()->maximum() == 0, qPrintable(file));
            stage.press(Qt::Key_Down);
        }
        stage.press(Qt::Key_Right);
        QCOMPARE(stage.window.focusWidget(), stage.find("helpText"));
        stage.press(Qt::Key_F1);
        QVERIFY(!stage.find("helpText"));
    }

    void aLinkTurnsToItsPage() {
        testing::Stage stage;
        stage.click("help");
        stage.press(Qt::Key_Tab);
        stage.press(Qt::Key_Return);
        QCOMPARE(shownTitle(stage), manual::titleOf("first-lesson.md"));
        QCOMPARE(stage.find<QListWidget>("helpContents")->currentItem()->text(), shownTitle(stage));
    }

    void aPageHasTheTopicOfTheOneThatOpenedIt() {
        testing::Stage stage;
        stage.window.push(new PageWithRules(stage.context, HelpTopic::Arena));
        stage.window.push(new PageWithRules(stage.context, HelpTopic::Network));
        stage.window.replace(new PageWithRules(stage.context));
        stage.press(Qt::Key_F1);
        QCOMPARE(shownTitle(stage), manual::titleOf("network.md"));
        stage.window.pop();
        stage.window.push(new PageWithRules(stage.context));
        stage.press(Qt::Key_F1);
        QCOMPARE(shownTitle(stage), manual::titleOf("arena.md"));
    }

    void theRulesAreTheFirstEntry() {
        testing::Stage stage;
        stage.window.push(new PageWithRules(stage.context));
        stage.press(Qt::Key_F1);
        auto* contents = stage.find<QListWidget>("helpContents");
        QTest::mouseClick(contents->viewport(), Qt::LeftButton, {},
                          contents->visualItemRect(contents->item(0)).center());
        QCOMPARE(stage.find<QTextBrowser>("helpText")->toPlainText(), "Goal\nWin.");
    }

    void helpLeavesAPromptWaiting() {
        testing::Stage stage;
        stage.window.ask({"Sure?", "It is final.", {}});
        stage.press(Qt::Key_F1);
        QVERIFY(stage.find("cancel"));
    }

    // Bar the names themselves, and the command that a terminal interrupts, which cannot link to Qt's key names.
    void noTextSpellsAKey() {
        const QRegularExpression key("\\b(Ctrl|Control\\+|Shift|Mayús|Alt|Esc|Escape|Enter|Intro|Space|Espacio|Tab|"
                                     "Backspace|Retroceso|Supr|F\\d\\d?|Page (Up|Down)|Pág)\\b",
                                     QRegularExpression::UseUnicodePropertiesOption);
        QStringList spelt;
        for (const QString& text : programTexts()) {
            const QRegularExpressionMatch match = key.match(text);
            if (match.hasMatch() && match.captured() != text && !text.contains("triada class report")) {
                spelt << text;
            }
        }
        QVERIFY2(spelt.isEmpty(), qPrintable(spelt.join(" | ")));
    }

    void keysAreNamedAsOnTheKeyboard() {
        const QString shift = currentLanguage() == Language::Spanish ? "Mayús" : "Shift";
        QCOMPARE(keyName(Qt::SHIFT), shift);
        QCOMPARE(withKey("X", Qt::CTRL | Qt::SHIFT | Qt::Key_S), "X (Ctrl+" + shift + "+S)");
    }
};

TRIADA_TEST(HelpTest)

} // namespace triada

#include "help_test.moc"
