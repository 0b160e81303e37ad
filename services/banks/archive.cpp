#include "services/banks/archive.h"

#include "services/common/late_library.h"

#include <zip.h>

namespace triada::banks {
namespace {

TRIADA_CALL_LATE(zip_discard);
TRIADA_CALL_LATE(zip_fclose);
TRIADA_CALL_LATE(zip_fopen_index);
TRIADA_CALL_LATE(zip_fread);
TRIADA_CALL_LATE(zip_get_name);
TRIADA_CALL_LATE(zip_get_num_entries);
TRIADA_CALL_LATE(zip_open_from_source);
TRIADA_CALL_LATE(zip_source_buffer_create);
TRIADA_CALL_LATE(zip_source_free);
TRIADA_CALL_LATE(zip_stat_index);

} // namespace

Archive::Archive(QByteArray bytes, Import& import)
    : bytes_(std::move(bytes)), zip_(nullptr, zip_discard), import_(import) {
    if (const auto failure = openLateLibrary(TRIADA_LATE_LIBRARY)) {
        import_.refuse(Refusal{0, *failure});
        return;
    }
    zip_source_t* source = zip_source_buffer_create(bytes_.constData(), bytes_.size(), 0, nullptr);
    zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!zip_) {
        zip_source_free(source);
        refuseAsDamaged();
        return;
    }
    const qint64 count = zip_get_num_entries(zip_.get(), 0);
    if (count > maxArchiveEntries) {
        static_assert(maxArchiveEntries == 50'000);
        import_.refuse(Refusal{0, tr("The file is over the limit of 50,000 files packed inside it.")});
        return;
    }
    for (qint64 index = 0; index < count; ++index) {
        // Some Windows programs pack paths with backslashes.
        entries_.insert(QString::fromUtf8(zip_get_name(zip_.get(), index, 0)).replace(u'\\', u'/').toCaseFolded(),
                        index);
    }
}

QByteArray Archive::read(const QString& path, Sieve sieve) {
    const auto entry = entries_.constFind(path.toCaseFolded());
    if (import_.stopped() || entry == entries_.cend()) {
        return {};
    }
    zip_stat_t stated{};
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip_.get(), *entry, 0), zip_fclose);
    if (!file || zip_stat_index(zip_.get(), *entry, 0, &stated) != 0) {
        refuseAsDamaged();
        return {};
    }
    if (stated.size >
        static_cast<quint64>(std::min(siftedBytesLeft_, sieve != nullptr ? maxSiftedBytes : bytesLeft_))) {
        import_.refuse(Refusal{0, Causes::tooLargeUnpacked()});
        return {};
    }
    // Reading on to the end verifies the checksum, and catches an entry that is larger than stated.
    const auto size = static_cast<qint64>(stated.size);
    QByteArray kept;
    QByteArray unsifted;
    unsifted.reserve(sieve != nullptr ? 0 : size + 1);
    qint64 unpacked = 0;
    qint64 piece = 0;
    do {
        const qsizetype held = unsifted.size();
        unsifted.resize(held + std::min(mebibyte, size + 1 - unpacked));
        piece = zip_fread(file.get(), unsifted.data() + held, unsifted.size() - held);
        unsifted.resize(held + std::max<qint64>(piece, 0));
        unpacked += std::max<qint64>(piece, 0);
        unsifted.remove(0, sieve != nullptr ? sieve(unsifted, kept) : 0);
        if (kept.size() + unsifted.size() > bytesLeft_) {
            import_.refuse(Refusal{0, Causes::tooLargeUnpacked()});
        }
    } while (piece > 0 && unpacked <= size && !import_.stopped());
    if (!import_.stopped() && (piece < 0 || unpacked != size)) {
        refuseAsDamaged();
    }
    kept += unsifted;
    bytesLeft_ -= kept.size();
    siftedBytesLeft_ -= size;
    return import_.stopped() ? QByteArray() : kept;
}

void Archive::refuseAsDamaged() {
    import_.refuse(Refusal{0, tr("The file is damaged, cut short or locked with a password.")});
}

} // namespace triada::banks
