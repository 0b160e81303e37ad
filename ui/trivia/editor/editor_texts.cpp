#include "ui/trivia/editor/editor_texts.h"

#include "ui/common/keys.h"
#include "ui/trivia/chooser/messages.h"

namespace triada::trivia {

QString EditorTexts::help() {
    const std::pair<QKeySequence, QString> shortcuts[] = {
        {QKeySequence::New, tr("Add a question")},
        {Qt::CTRL | Qt::Key_D, tr("Duplicate the selected questions")},
        {Qt::Key_Delete, tr("Delete them (in the list)")},
        {QKeySequence::Copy, tr("Copy them (in the list)")},
        {QKeySequence::Paste, tr("Paste questions, a whole exam or a picture")},
        {Qt::ALT | Qt::Key_Up, tr("Move them up")},
        {Qt::ALT | Qt::Key_Down, tr("Move them down")},
        {Qt::CTRL | Qt::Key_PageUp, tr("Go to the previous question")},
        {Qt::CTRL | Qt::Key_PageDown, tr("Go to the next question")},
        {Qt::CTRL | Qt::Key_M, tr("Write a formula")},
        {Qt::CTRL | Qt::Key_G, tr("Make a gap of the selected words")},
        {QKeySequence::Find, tr("Search")},
        {Qt::CTRL | Qt::Key_P, tr("Preview")},
        {QKeySequence::Undo, tr("Undo")},
        {Qt::CTRL | Qt::Key_Y, tr("Redo")},
        {QKeySequence::Save, tr("Save")},
    };
    QString text =
        tr("Pick a question in the list, and change it in the form. Pick several with %1 or %2 to set their category, time, points or level, and drag them to move them. Paste or drop a picture to add it to the question or the choice that you are writing. Click a formula to change it.")
            .arg(keyName(Qt::CTRL), keyName(Qt::SHIFT)) +
        "\n\n" + tr("A question with problems is saved like any other, but is not played until it is mended.") +
        QStringLiteral("\n\n| %1 | %2 |\n|---|---|\n").arg(tr("Keys"), tr("Action"));
    for (const auto& [keys, action] : shortcuts) {
        text += QStringLiteral("| %1 | %2 |\n").arg(keyName(keys), action);
    }
    return text;
}

QString EditorTexts::opened(const EditorFile& file, const EditedBank& bank) {
    switch (file.protection()) {
    case Protection::None:
        return {};
    case Protection::ReadOnly:
        return tr("This file cannot be changed. Saving makes a copy of your own.");
    case Protection::GuessedEncoding:
        return tr("This file's encoding is a guess, so check its letters. Saving makes a copy.");
    case Protection::Imported:
        break;
    }
    QStringList sentences;
    if (!file.path().isEmpty()) {
        sentences << (file.format().isEmpty()
                          ? tr("This file stays as it is. Saving makes a Trivia.xml copy.")
                          : tr("This file (%1) stays as it is. Saving makes a Trivia.xml copy.").arg(file.format()));
    }
    if (const int faulty = bank.faultyCount() - static_cast<int>(bank.lackingKey().size()); faulty > 0) {
        sentences << tr("%Ln question(s) will not be played until mended.", nullptr, faulty);
    }
    if (const auto leftOut = static_cast<int>(file.leftOut().size()); leftOut > 0) {
        sentences << tr("%Ln question(s) could not be brought in.", nullptr, leftOut);
    }
    return sentences.join(' ');
}

QString EditorTexts::pasted(int added, int leftOut) {
    const QString sentence = tr("%Ln question(s) added.", nullptr, added);
    return leftOut == 0 ? sentence : sentence + ' ' + tr("%Ln question(s) could not be brought in.", nullptr, leftOut);
}

QString EditorTexts::saved(const EditorFile& file, int faultyCount) {
    QStringList sentences{tr("Saved in %1.").arg(shortFileName(file.path()))};
    if (const auto leftOut = static_cast<int>(file.leftOut().size()); leftOut > 0) {
        sentences << tr("%Ln question(s) of %1 could not be brought in.", nullptr, leftOut)
                         .arg(shortFileName(file.importedPath()));
    }
    if (faultyCount > 0) {
        sentences << tr("%Ln question(s) will not be played until mended.", nullptr, faultyCount);
    }
    return sentences.join(' ');
}

} // namespace triada::trivia
