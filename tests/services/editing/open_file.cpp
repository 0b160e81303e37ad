#include "tests/services/editing/open_file.h"

#include "tests/support/files.h"

namespace triada::editing {

OpenFile::OpenFile(const QByteArray& bytes, const QString& name)
    : path(testing::writeFile(folder.filePath(name), bytes)) {
    reopen();
}

void OpenFile::reopen() {
    opened = std::get<trivia::OpenedBank>(trivia::openForEditing({path}));
    bank.reset(opened.document, opened.contents);
}

void OpenFile::edit(int index, const std::function<void(trivia::Draft&)>& change) {
    bank.edit({index}, change);
}

trivia::SaveResult OpenFile::saveAs(const QString& target) {
    return bank.document()->save(bank.contents(), {target, {}});
}

QByteArray OpenFile::saved() {
    const trivia::SaveResult result = saveAs(path);
    return result ? testing::readFile(path) : result.error().cause.toUtf8();
}

} // namespace triada::editing
