#include "services/arena/match_files.h"

#include "core/arena/record_file.h"
#include "services/common/atomic_file.h"
#include "services/wording/arena.h"

#include <QDir>
#include <QFile>
#include <QStringDecoder>

namespace triada::arena {
namespace {

// An editor may have saved the file again as UTF-16 or Latin-1. The seals still tell whether its meaning changed.
std::string asUtf8(const QByteArray& bytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes, u't').value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    return (decoder.hasError() ? QString::fromLatin1(bytes) : text)
        .normalized(QString::NormalizationForm_C)
        .toStdString();
}

} // namespace

QByteArray MatchFiles::encode(const Record& record) {
    return QByteArray::fromStdString(writeRecord(record));
}

tl::expected<Record, QString> MatchFiles::decode(const QByteArray& bytes) {
    if (bytes.size() > static_cast<qsizetype>(maxRecordBytes)) {
        return tl::unexpected(Wording::of(RecordError{RecordFault::TooLarge}));
    }
    return readRecord(asUtf8(bytes)).map_error([](const RecordError& error) { return Wording::of(error); });
}

tl::expected<Record, QString> MatchFiles::load(const QString& path) {
    const auto located = [&path](const QString& cause) {
        return tr("“%1” cannot be opened. %2").arg(QDir::toNativeSeparators(path), cause);
    };
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return tl::unexpected(located(file.exists() ? file.errorString() : tr("There is no such file.")));
    }
    return decode(file.read(maxRecordBytes + 1)).map_error(located);
}

tl::expected<void, QString> MatchFiles::save(const Record& record, const QString& path) {
    if (const auto written = writeFileAtomically(path, encode(record)); !written) {
        return tl::unexpected(tr("“%1” cannot be saved. %2").arg(QDir::toNativeSeparators(path), written.error()));
    }
    return {};
}

} // namespace triada::arena
