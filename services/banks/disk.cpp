#include "services/banks/disk.h"

#include "services/banks/formats.h"
#include "services/banks/limits.h"
#include "services/common/atomic_file.h"
#include "services/common/held_file.h"

#include <QFileInfo>

#include <algorithm>

namespace triada::banks {

using trivia::ExportResult;

namespace {

// The reader itself is asked, so that no limit and no slip of a writer is overlooked.
std::optional<QString> whyUnreadable(const QByteArray& bytes, const Writer& writer) {
    if (bytes.size() > maxFileBytes) {
        return Causes::fileTooLarge();
    }
    const trivia::LoadResult result = readBank(bytes);
    if (const auto* error = std::get_if<trivia::LoadError>(&result)) {
        return error->cause;
    }
    const auto* loaded = std::get_if<trivia::LoadedBank>(&result);
    if (loaded == nullptr || loaded->format != QLatin1String(writer.name)) {
        return Import::tr("It would not be recognised as %1.").arg(writer.name);
    }
    const auto lost =
        std::ranges::find(loaded->problems, trivia::BankProblem::Kind::LeftOut, &trivia::BankProblem::kind);
    return lost != loaded->problems.end() ? std::optional(lost->cause) : std::nullopt;
}

} // namespace

trivia::LoadResult loadBank(const QString& path, const trivia::LoadOptions& options,
                            const trivia::ProgressReport& progress, const CancelToken& cancel) {
    auto bytes = readBankBytes(path, options.pasted);
    if (!bytes) {
        return trivia::LoadError{path, 0, bytes.error()};
    }
    return readBank(std::move(*bytes), {path, options, progress, cancel});
}

QStringList bankNamePatterns() {
    return {"*.xml",   "*.gift", "*.txt",  "*.csv", "*.tsv",  "*.xlsx",   "*.ods", "*.json",
            "*.kvtml", "*.md",   "*.docx", "*.odt", "*.apkg", "*.colpkg", "*.h5p"};
}

ExportResult saveBank(const trivia::Bank& bank, const QString& path, const Writer& writer) {
    const Export exported = writer.write(bank);
    if (const auto objection = whyUnreadable(exported.bytes, writer)) {
        return tl::unexpected(
            Import::tr("Triada could not open the result again, so it is not written. %1").arg(*objection));
    }
    if (const auto written = writeFileAtomically(path, exported.bytes); !written) {
        return tl::unexpected(Import::tr("The file cannot be written: %1").arg(written.error()));
    }
    return exported.warnings;
}

tl::expected<QByteArray, QString> readBankBytes(const QString& path, const QByteArray& pasted) {
    if (pasted.size() > maxFileBytes) {
        return tl::unexpected(Causes::fileTooLarge());
    }
    if (!pasted.isEmpty()) {
        return pasted;
    }
    const QFileInfo info(path);
    if (!info.exists()) {
        return tl::unexpected(Import::tr("The file does not exist."));
    }
    if (info.isDir()) {
        return tl::unexpected(Import::tr("This is a folder, not a file."));
    }
    if (info.size() > maxFileBytes) {
        return tl::unexpected(Causes::fileTooLarge());
    }
    // A pipe has no size, so the limit is also kept while reading.
    QFile file(path);
    QByteArray bytes;
    for (bool more = openForReading(file); more && bytes.size() <= maxFileBytes;) {
        const QByteArray piece = file.read(std::max(info.size(), mebibyte));
        bytes += piece;
        more = !piece.isEmpty();
    }
    if (file.error() != QFile::NoError) {
        return tl::unexpected(Import::tr("The file cannot be read: %1").arg(file.errorString()));
    }
    if (bytes.size() > maxFileBytes) {
        return tl::unexpected(Causes::fileTooLarge());
    }
    return bytes;
}

} // namespace triada::banks
