#include "ui/common/file_dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QStandardPaths>

#include <array>

namespace triada {
namespace {

// Where the desktop has no dialog of its own, Qt's shows these, and Qt 6.4's Spanish catalogue lacks them.
[[maybe_unused]] constexpr std::array textsOfQt{QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Drive"),
                                                QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "File"),
                                                QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder"),
                                                QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Shortcut"),
                                                QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Unknown")};

QString filterOf(const FileKind& kind) {
    return kind.name + " (" + kind.patterns.join(' ') + ')';
}

QFileDialog* makeFileDialog(QWidget& parent, const QString& title, const QString& start, const FilePicked& picked) {
    auto* dialog = new QFileDialog(&parent, title, start.isEmpty() ? documentsFolder() : start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, &parent,
                     [dialog, picked] { picked(dialog->selectedFiles().value(0)); });
    return dialog;
}

} // namespace

void askFileToOpen(QWidget& parent, const QString& title, const FileKind& kind, const QString& start,
                   const FilePicked& picked) {
    QFileDialog* dialog = makeFileDialog(parent, title, start, picked);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(
        {filterOf(kind), filterOf({QCoreApplication::translate("FileDialogs", "All files"), {"*"}})});
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->open();
}

void askFileToSave(QWidget& parent, const QString& title, const FileKind& kind, const QString& suggestion,
                   const FilePicked& picked) {
    QFileDialog* dialog = makeFileDialog(parent, title, suggestion, picked);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(filterOf(kind));
    dialog->setDefaultSuffix(kind.patterns.value(0).section('.', 1));
    dialog->open();
}

QString documentsFolder() {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo(documents).isDir() ? documents : QDir::homePath();
}

QString suggestedCopy(const QString& source, const QString& extension) {
    const QFileInfo original(source);
    const QDir folder(QFileInfo(original.absolutePath()).isWritable() ? original.absolutePath() : documentsFolder());
    QString path = folder.filePath(original.completeBaseName() + '.' + extension);
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = folder.filePath(original.completeBaseName() + '-' + QString::number(number) + '.' + extension);
    }
    return path;
}

} // namespace triada
