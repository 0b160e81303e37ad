#include "tests/services/editing/open_file.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::editing {
namespace {

using trivia::Draft;

const QByteArray nileQuestion = R"(
  <!-- Checked in the atlas. -->
  <question id='q1' category='Rivers'   type="single_choice">
    <text>Which river <!-- or canal? -->runs through Cairo?</text>
    <hint level="1">It is <b>long</b>.</hint>

    <choice why="east">Tigris</choice>
    <choice correct="sí" why="right"><![CDATA[Nile]]></choice> <!-- easy -->
    <choice why="west">Niger</choice>
  </question>
)";
const QByteArray nileTag = "id='q1' category='Rivers'   type=\"single_choice\"";
const QByteArray marathonQuestion = R"(
  <question type="numeric" duration="30">
    <text>How long is a marathon?</text>
    <answer tolerance="0,2" unit="km">42,2</answer>
    <answer>42</answer>
  </question> <!-- by Ana -->
)";
const QByteArray authorQuestion = R"(
  <question type="textual"><text>Who wrote &book;?</text><answer exact="1">Cervantes</answer></question>
)";
const QByteArray handHead = R"(
<?xml version='1.0'?>
<!DOCTYPE trivia [<!ENTITY book "Don Quixote">]>
<trivia title='Quiz' version="1" school="a>b">
  <author>Ana</author>
)";
const QByteArray handFoot = "</trivia>\n<!-- The end. -->\n";
const QByteArray handWritten = handHead + nileQuestion + marathonQuestion + authorQuestion + handFoot;

// The file with each text replaced by the one after it.
QString handWrittenWith(std::initializer_list<std::pair<QByteArray, QByteArray>> changes) {
    QByteArray text = handWritten;
    for (const auto& [before, after] : changes) {
        if (text.count(before) != 1) {
            return "Not there exactly once: " + before;
        }
        text.replace(before, after);
    }
    return text;
}

QString savedText(OpenFile& file) {
    return QString::fromUtf8(file.saved());
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void savesAnUntouchedFileAsItWas() {
        for (const QByteArray& bytes : {handWritten, testing::readFile(testing::sourcePath("Trivia.xml"))}) {
            QCOMPARE(OpenFile(bytes).saved(), bytes);
        }
    }

    void changesOnlyWhatWasEdited() {
        OpenFile file(handWritten);
        file.edit(0, [](Draft& draft) {
            draft.prompt.text = "Is 1 < 2 & \"so\"?";
            draft.prompt.category = "Ana's";
            draft.prompt.duration = std::chrono::seconds(5);
        });
        file.bank.setTitle("It's \"mine\"");
        QCOMPARE(savedText(file),
                 handWrittenWith({{"Which river <!-- or canal? -->runs through Cairo?",
                                   "<!-- or canal? -->Is 1 &lt; 2 &amp; &quot;so&quot;?"},
                                  {nileTag, "type=\"single_choice\" duration=\"5\" category=\"Ana's\" id=\"q1\""},
                                  {"title='Quiz' version=\"1\" school=\"a>b\"",
                                   "version=\"1\" title=\"It's &quot;mine&quot;\" school=\"a&gt;b\""}}));
    }

    void keepsUnknownAttributesWithTheirChoices() {
        OpenFile file(handWritten);
        file.edit(0, [](Draft& draft) {
            draft.choices = {{"Nile", false}, {"Niger", true}, {"Congo", false}};
            draft.prompt.explanation = "So it is.";
        });
        QCOMPARE(savedText(file),
                 handWrittenWith({{"\n    <choice why=\"east\">Tigris</choice>\n", ""},
                                  {" correct=\"sí\"", ""},
                                  {nileTag, "type=\"single_choice\" category=\"Rivers\" id=\"q1\""},
                                  {"why=\"west\">Niger</choice>", "correct=\"true\" why=\"west\">Niger</choice>\n"
                                                                  "    <choice>Congo</choice>\n"
                                                                  "    <explanation>So it is.</explanation>"}}));
    }

    void keepsTheUnitWhenTheAnswerThatNamedItGoes() {
        OpenFile file(handWritten);
        file.edit(1, [](Draft& draft) { draft.answers.erase(draft.answers.begin()); });
        QCOMPARE(savedText(file), handWrittenWith({{"    <answer tolerance=\"0,2\" unit=\"km\">42,2</answer>\n", ""},
                                                   {"<answer>42", "<answer unit=\"km\">42"}}));
    }

    void spellsOutEntitiesAndClearsAFlagWhereverItWasSaid() {
        OpenFile file(handWritten);
        QCOMPARE(file.bank.at(2).draft.prompt.text, "Who wrote Don Quixote?");
        file.edit(2, [](Draft& draft) { draft.exact = false; });
        QCOMPARE(savedText(file), handWrittenWith({{" exact=\"1\"", ""}, {"&book;", "Don Quixote"}}));
    }

    void movesAQuestionWithItsComments() {
        OpenFile file(handWritten);
        file.bank.move({0}, 1);
        QCOMPARE(savedText(file), handHead + marathonQuestion + nileQuestion + authorQuestion + handFoot);
        file.bank.move({2}, 0);
        QCOMPARE(savedText(file), handHead + authorQuestion + marathonQuestion + nileQuestion + handFoot);
        file.bank.move({0}, 2);
        file.bank.move({1}, 0);
        QCOMPARE(savedText(file), handWritten);
    }

    void movesCopiesAndDeletesSeveralInOneStep() {
        const auto bankOf = [](const QByteArray& letters) {
            QByteArray text = "<trivia>";
            for (const char letter : letters) {
                text += "\n<question " + QByteArray(1, letter) + "=''/>";
            }
            return text + "\n</trivia>";
        };
        OpenFile file(bankOf("abcde"));
        file.bank.move({0, 2}, 3);
        QCOMPARE(file.saved(), bankOf("bdeac"));
        file.bank.duplicate({0, 2});
        QCOMPARE(file.saved(), bankOf("bdebeac"));
        file.bank.remove({1, 3, 6});
        QCOMPARE(file.saved(), bankOf("beea"));
        file.bank.history().undo();
        QCOMPARE(file.saved(), bankOf("bdebeac"));
        file.bank.history().setIndex(0);
        QCOMPARE(file.saved(), bankOf("abcde"));
    }

    void raisesTheVersionOnlyWhileItIsNeeded() {
        const QByteArray old = "<trivia version=\"1\"><question type=\"textual\"><text><b>Q</b></text></question>"
                               "<question type=\"textual\"><text>R</text></question></trivia>";
        OpenFile file(old);
        QCOMPARE(file.saved(), old);
        file.bank.remove({0});
        file.edit(0, [](Draft& draft) { draft.prompt.level = 2; });
        QVERIFY(file.saved().startsWith("<trivia version=\"2\">"));
        file.reopen();
        file.edit(0, [](Draft& draft) { draft.prompt.level = 0; });
        QVERIFY(file.saved().startsWith("<trivia version=\"1\">"));
    }

    void keepsAPassageUntilItIsChanged() {
        const QByteArray passage = "\n<passage id='a'>Old <!-- mine --></passage>";
        const QByteArray parked = "\n<passage id='b'>For later</passage>";
        const QByteArray question = "\n<question type='textual' passage='a'><text>Q</text></question>";
        OpenFile file("<trivia version='2'>" + passage + parked + question + question + "\n</trivia>");
        const auto give = [](Draft& draft) { draft.prompt.passage = trivia::Passage({"New"}); };
        file.edit(0, [](Draft& draft) { draft.prompt.text = "R"; });
        file.edit(1, give);
        QVERIFY(file.saved().contains(passage));
        file.edit(0, give);
        const QByteArray saved = file.saved();
        QVERIFY2(saved.startsWith("<trivia version='2'>" + parked + "\n<passage id=\""), saved.constData());
        QCOMPARE(saved.count("New"), 1);
        file.reopen();
        QCOMPARE(file.bank.sharing(trivia::Passage({"New"})), trivia::Selection({0, 1}));
    }

    void leavesAHeadingWhereItIs() {
        OpenFile file("<trivia>\n<!--One-->\n<question a=''/>\n<question b=''/>\n\n"
                      "<!--Two-->\n<question c=''/>\n<question d=''/>\n</trivia>");
        file.bank.move({0}, 1);
        file.bank.move({2}, 0);
        QCOMPARE(savedText(file), "<trivia>\n<!--One-->\n<question c=''/>\n<question b=''/>\n<question a=''/>\n\n"
                                  "<!--Two-->\n<question d=''/>\n</trivia>");
    }

    void keepsTheCommentsAroundADeletedQuestion() {
        OpenFile file(handWritten);
        file.bank.remove({0});
        file.bank.remove({0});
        QCOMPARE(savedText(file),
                 handHead + "\n  <!-- Checked in the atlas. -->\n\n  <!-- by Ana -->\n" + authorQuestion + handFoot);
    }

    void duplicatesAQuestionWithItsMarkup() {
        OpenFile file(handWritten);
        file.bank.duplicate({2});
        QCOMPARE(savedText(file), handWrittenWith({{authorQuestion, authorQuestion + authorQuestion}}));
    }

    void addsAQuestionInTheFilesOwnLayout() {
        const QByteArray first = "\n\t<question type=\"textual\" duration=\"20\">\n\t\t<text>A</text>\n\t\t"
                                 "<answer>1</answer>\n\t</question>";
        OpenFile file("<trivia>\n<unit>" + first + "\n</unit>\n</trivia>");
        file.bank.add(1);
        file.edit(1, [](Draft& draft) {
            draft.prompt.text = "B";
            draft.answers = {{"1"}};
        });
        QCOMPARE(savedText(file),
                 "<trivia>\n<unit>" + first + QByteArray(first).replace(">A<", ">B<") + "\n</unit>\n</trivia>");
    }

    void undoingEverythingGivesTheFileBack() {
        OpenFile file(handWritten);
        file.edit(0, [](Draft& draft) { trivia::changeType(draft, trivia::QuestionType::Textual); });
        file.bank.remove({1});
        QVERIFY(savedText(file).contains("<answer>Nile</answer>"));
        file.bank.history().setIndex(0);
        QCOMPARE(file.saved(), handWritten);
    }

    void keepsAFaultyQuestionUntilItIsSettled_data() {
        QTest::addColumn<QByteArray>("question");
        QTest::addColumn<QByteArray>("fault");
        const QByteArray choices = "<choice correct='true'>a</choice><choice>b</choice>";
        QTest::newRow("type") << "<question type='essay'><text>Q</text>" + choices << QByteArray("essay");
        QTest::newRow("picture") << "<question type='single_choice'><text>Q</text><picture src='gone.png'/>" + choices
                                 << QByteArray("gone.png");
        QTest::newRow("flag") << "<question type='single_choice' shuffle='maybe'><text>Q</text>" + choices
                              << QByteArray("maybe");
        QTest::newRow("units") << QByteArray("<question type='numeric'><text>Q</text><answer unit='m'>1</answer>"
                                             "<answer unit='km'>2</answer>")
                               << QByteArray("km");
    }

    void keepsAFaultyQuestionUntilItIsSettled() {
        QFETCH(QByteArray, question);
        QFETCH(QByteArray, fault);
        OpenFile file("<trivia>" + question + "<note/></question></trivia>");
        file.edit(0, [](Draft& draft) { draft.prompt.text = "New"; });
        QVERIFY(file.bank.at(0).faulty);
        QVERIFY(file.saved().contains(fault));
        file.bank.settle({0});
        QVERIFY(!file.bank.at(0).faulty);
        QVERIFY(!file.saved().contains(fault));
        QVERIFY(file.saved().contains("<note/>"));
        file.reopen();
        QCOMPARE(file.bank.faultyCount(), 0);
    }

    void mendingTheFaultClearsIt() {
        OpenFile file("<trivia><question type='open'><text>Q</text><answer n='1'>a</answer></question></trivia>");
        file.edit(0, [](Draft& draft) { trivia::changeType(draft, trivia::QuestionType::Textual); });
        QVERIFY(!file.bank.at(0).faulty);
        QCOMPARE(savedText(file),
                 "<trivia><question type=\"textual\"><text>Q</text><answer n=\"1\">a</answer></question></trivia>");
    }

    void fillsAnEmptyRootAndAnEmptyQuestion() {
        OpenFile empty("<trivia/>");
        empty.bank.add(0);
        QVERIFY(empty.saved().startsWith("<trivia>\n  <question type=\"single_choice\""));
        OpenFile bare("<t:trivia xmlns:t='x'><t:question type='textual'/></t:trivia>");
        bare.edit(0, [](Draft& draft) { draft.answers = {{"a"}}; });
        QCOMPARE(savedText(bare),
                 "<t:trivia xmlns:t='x'><t:question type=\"textual\"><t:answer>a</t:answer></t:question></t:trivia>");
    }
};

TRIADA_TEST(DocumentTest)

} // namespace triada::editing

#include "document_test.moc"
