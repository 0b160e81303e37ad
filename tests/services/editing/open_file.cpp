#include "tests/services/editing/open_file.h"

#include "tests/support/files.h"

namespace triada::editing {

OpenFile::OpenFile(const QByteArray& bytes, const QString& name)
    : path(testing::writeFile(folder.filePath(name), bytes)) {
    reopen();
}

void OpenFile::reopen() {
    opened = std::get<trivia::OpenedBank>(openForEditing(path));
    bank.reset(opened.document, opened.contents);
}

void OpenFile::edit(int index, const std::function<void(trivia::Draft&)>& change) {
    trivia::Draft draft = bank.at(index).draft;
    change(draft);
    bank.edit(index, draft);
}

trivia::SaveResult OpenFile::saveAs(const QString& target) {
    return bank.document()->save(bank.contents(), {target, {}});
}

QByteArray OpenFile::saved() {
    const trivia::SaveResult result = saveAs(path);
    return result ? testing::readFile(path) : result.error().cause.toUtf8();
}

trivia::OpenResult openForEditing(const QString& path) {
    return DiskBankDocuments().open(path, {}, nullptr, {});
}

} // namespace triada::editing
