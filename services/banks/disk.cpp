#include "services/banks/disk.h"

#include "services/banks/formats.h"
#include "services/banks/limits.h"
#include "services/common/atomic_file.h"

#include <QFileInfo>

#include <algorithm>

namespace triada::banks {

using trivia::ExportResult;

namespace {

struct DiskBankFiles {
    Q_DECLARE_TR_FUNCTIONS(DiskBankFiles)
};

} // namespace

trivia::LoadResult loadBank(const QString& path, const trivia::LoadOptions& options,
                            const trivia::ProgressReport& progress, const CancelToken& cancel) {
    auto bytes = readBankBytes(path);
    if (!bytes) {
        return trivia::LoadError{path, 0, bytes.error()};
    }
    return readBank(std::move(*bytes), {path, options, progress, cancel});
}

QStringList bankNamePatterns() {
    return {"*.xml", "*.gift", "*.txt", "*.csv", "*.tsv", "*.xlsx", "*.json", "*.kvtml"};
}

std::vector<trivia::ExportFormat> exportFormats() {
    std::vector<trivia::ExportFormat> formats;
    for (const Writer& writer : writers()) {
        formats.push_back({writer.id, writer.name, writer.extension});
    }
    return formats;
}

ExportResult saveBank(const trivia::Bank& bank, const QString& path, const QString& formatId) {
    const auto writer = std::ranges::find_if(writers(), [&](const Writer& next) { return formatId == next.id; });
    if (writer == writers().end()) {
        return tl::unexpected(DiskBankFiles::tr("The format “%1” cannot be written.").arg(formatId));
    }
    Export exported = writer->write(bank);
    if (exported.bytes.size() > maxFileBytes) {
        exported.warnings += DiskBankFiles::tr("The new file is over the limit of 64 MiB, so Triada will not open it.");
    }
    if (const auto written = writeFileAtomically(path, exported.bytes); !written) {
        return tl::unexpected(DiskBankFiles::tr("The file cannot be written: %1").arg(written.error()));
    }
    return exported.warnings;
}

tl::expected<QByteArray, QString> readBankBytes(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        return tl::unexpected(DiskBankFiles::tr("The file does not exist."));
    }
    if (info.isDir()) {
        return tl::unexpected(DiskBankFiles::tr("This is a folder, not a file."));
    }
    if (info.size() > maxFileBytes) {
        return tl::unexpected(Causes::fileTooLarge());
    }
    // A pipe has no size, so the limit is also kept while reading.
    QFile file(path);
    QByteArray bytes;
    for (bool more = file.open(QIODevice::ReadOnly); more && bytes.size() <= maxFileBytes;) {
        const QByteArray piece = file.read(std::max(info.size(), mebibyte));
        bytes += piece;
        more = !piece.isEmpty();
    }
    if (file.error() != QFile::NoError) {
        return tl::unexpected(DiskBankFiles::tr("The file cannot be read: %1").arg(file.errorString()));
    }
    if (bytes.size() > maxFileBytes) {
        return tl::unexpected(Causes::fileTooLarge());
    }
    return bytes;
}

} // namespace triada::banks
