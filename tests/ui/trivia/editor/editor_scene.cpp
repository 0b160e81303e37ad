#include "tests/ui/trivia/editor/editor_scene.h"

#include "tests/support/files.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace triada::trivia {

QByteArray sampleBank(const QByteArray& moreQuestions) {
    return R"(<trivia title="Sample">
  <question type="single_choice" duration="15" category="Geography">
    <text>River of Cairo?</text>
    <choice correct="true">Nile</choice>
    <choice>Níger</choice>
    <explanation>It is by the delta.</explanation>
  </question>
  <question type="numeric" category="Sport"><text>Marathon?</text><answer tolerance="0.2" unit="km">42.2</answer></question>
  <question type="textual"><text>Author of Quixote?</text><answer>Cervantes</answer></question>
)" + moreQuestions +
           "</trivia>\n";
}

EditorScene::EditorScene(const QByteArray& bytes, const QString& name, int line)
    : path(name.isEmpty() ? name : testing::writeFile(stage.folder.filePath(name), bytes)) {
    if (name == "installed.xml") {
        QFile::setPermissions(path, QFile::ReadOwner);
    }
    editorOpener(stage.context)({path, {}, line, [this](const QString& saved) { savedPaths << saved; }});
    waitUntilOpen();
}

void EditorScene::waitUntilOpen() {
    QVERIFY(QTest::qWaitFor([this] { return stage.find("cancelOpening") == nullptr; }));
}

void EditorScene::write(const QString& text) {
    QTest::keyClicks(stage.window.focusWidget(), text);
}

void EditorScene::writeLines(const QString& field, const QStringList& lines) {
    stage.type(field, lines.front());
    for (const QString& line : lines.sliced(1)) {
        stage.press(Qt::Key_Return);
        write(line);
    }
}

void EditorScene::choose(const QString& box, const QString& item) {
    auto* combo = stage.find<QComboBox>(box);
    QVERIFY2(combo != nullptr, qPrintable(box));
    const int index = combo->findText(item);
    QVERIFY2(index >= 0, qPrintable(item));
    combo->setCurrentIndex(index);
    emit combo->activated(index);
}

QByteArray EditorScene::save() {
    const qsizetype before = savedPaths.size();
    control(Qt::Key_S);
    return QTest::qWaitFor([&] { return savedPaths.size() > before; }) ? testing::readFile(savedPaths.back())
                                                                       : news().toUtf8();
}

QString EditorScene::text(const QString& field) {
    const QWidget* widget = stage.find(field);
    return widget == nullptr ? "No field is named " + field
                             : widget->property(widget->inherits("QTextEdit") ? "plainText" : "text").toString();
}

QStringList EditorScene::rows() {
    const QAbstractItemModel& model = *stage.find<QAbstractItemView>("questionList")->model();
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        rows << model.index(row, 0).data(Qt::AccessibleTextRole).toString();
    }
    return rows;
}

} // namespace triada::trivia
