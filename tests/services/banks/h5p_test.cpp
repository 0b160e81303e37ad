#include "tests/services/banks/office_files.h"
#include "tests/services/banks/outline.h"
#include "tests/support/registry.h"

namespace triada::banks {

class H5pTest : public QObject {
    Q_OBJECT

    static trivia::QuestionPtr onlyQuestion(const QByteArray& library, const QByteArray& content) {
        return bankOf(h5pOf(library, content)).questions.at(0);
    }

private slots:
    void readsAQuestionSetInOrder() {
        const QByteArray file = h5pOf(
            "H5P.QuestionSet",
            "{'questions': [{'library': 'H5P.MultiChoice 1.16', 'params': {'question': '<p>¿R&iacute;o?</p>', 'media': {'type': {'library': 'H5P.Image 1.1', 'params':"
            " {'file': {'path': 'images/1.png#tmp'}}}}, 'answers': [{'text': '<div>Teide</div>'}, {'text': 'Ebro', 'correct': true}]}},"
            "{'library': 'H5P.DragQuestion 1.14', 'params': {}}, {'library': 'H5P.TrueFalse 1.8', 'params': {'question': 'Llueve', 'correct': 'false'}},"
            "{'library': 'H5P.TrueFalse 1.8', 'params': {'question': 'Suena', 'media': {'type': {'params': {'sources': [{}]}}}}}]}",
            encodedImage({20, 20}));
        verifyOutline(file, {"¿Río? | Teide | *Ebro + picture", "Llueve | True | *False", "2: …“DragQuestion”…",
                             "4: …needs a sound…"});
        QCOMPARE(bankOf(file).title, "Repaso");
    }

    void findsQuestionsInsideOtherContent() {
        verifyOutline(
            h5pOf(
                "H5P.Column",
                "{'content': [{'content': {'library': 'H5P.AdvancedText 1.1', 'params': {'text': 'Hola'}}}, {'content': {'library':"
                " 'H5P.SingleChoiceSet 1.11', 'params': {'choices': [{'question': '¿Par?', 'answers': ['2', '3']}]}}}]}"),
            {"¿Par? | *2 | 3"});
    }

    void readsTypedGaps() {
        const auto question = onlyQuestion(
            "H5P.Blanks", "{'text': 'Completa', 'questions': ['<p>El *Ebro/río Ebro:pista* tiene *930* km.</p>']}");
        QCOMPARE(question->text(), "Completa\nEl _____ tiene _____ km.");
        const std::vector<trivia::Gap> gaps = question->toDraft().gaps;
        QCOMPARE(gaps.at(0).answers.size(), 2U);
        QCOMPARE(gaps.at(0).answers[1].text, "río Ebro");
        QVERIFY(gaps.at(1).numeric);
    }

    void offersEveryWordInEachDraggedGap() {
        const std::vector<trivia::Gap> gaps =
            onlyQuestion("H5P.DragText", "{'textField': '*Lima:pista* y *Quito*', 'distractors': '*Roma*'}")
                ->toDraft()
                .gaps;
        QCOMPARE(gaps.at(1).choices.size(), 3U);
        QCOMPARE(gaps.at(1).choices[0].text, "Lima");
        QVERIFY(gaps.at(1).choices[1].correct);
    }

    void refusesDamagedContent() {
        verifyOutline(h5pOf("H5P.QuestionSet", "{'questions': ["),
                      {"error 0: …content/content.json is missing or damaged."});
    }
};

TRIADA_TEST(H5pTest)

} // namespace triada::banks

#include "h5p_test.moc"
