#pragma once

#include "tests/support/stage.h"
#include "ui/trivia/editor/editor_page.h"

#include <QTest>

namespace triada::trivia {

// Three good questions, one of each type.
[[nodiscard]] QByteArray sampleBank(const QByteArray& moreQuestions = {});

// The editor in the real window, on a real file; with no name, on a new bank. One named "installed.xml" is read-only.
struct EditorScene {
    explicit EditorScene(const QByteArray& bytes = sampleBank(), const QString& name = "bank.xml", int line = 0);

    void waitUntilOpen();
    void write(const QString& text);                                 // To whatever has the focus.
    void writeLines(const QString& field, const QStringList& lines); // With Enter between them.
    void choose(const QString& box, const QString& item);
    void control(Qt::Key key) { stage.press(key, Qt::ControlModifier); }
    // Presses Ctrl+S, and returns the file once it is written.
    [[nodiscard]] QByteArray save();

    [[nodiscard]] QString text(const QString& field);
    [[nodiscard]] QString focusName() const { return stage.window.focusWidget()->objectName(); }
    [[nodiscard]] QStringList rows();
    [[nodiscard]] QString news() { return stage.noticeText("editorNews"); }
    [[nodiscard]] QString problems() { return stage.noticeText("questionProblems"); }
    [[nodiscard]] QString title() const { return stage.window.currentPage()->title(); }

    testing::Stage stage;
    QString path;
    QStringList savedPaths;
};

} // namespace triada::trivia
