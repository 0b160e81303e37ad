#include "services/banks/cards/anki_card.h"
#include "services/banks/cards/cards.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

#include <zstd.h>

#include <utility>

namespace triada::banks {
namespace {

class AnkiPackageReader {
    Q_DECLARE_TR_FUNCTIONS(AnkiPackageReader)

public:
    AnkiPackageReader(Archive& archive, Import& import) : archive_(archive), import_(import) {}

    void read() {
        readMediaList();
        // Beside a newer one, the oldest only holds a card that asks to update Anki.
        const QStringList names{"collection.anki21b", "collection.anki21", "collection.anki2"};
        const QStringList paths = archive_.paths();
        const auto newest = std::ranges::find_first_of(names, paths);
        forEachAnkiCard(unpack(newest != names.end() ? *newest : QString()), import_,
                        [this](const AnkiCard& card) { importCard(card); });
    }

private:
    // Since version 2.1.50 each entry is compressed once more, with Zstandard.
    QByteArray unpack(const QString& entry) {
        QByteArray packed = archive_.read(entry);
        if (!packed.startsWith("\x28\xb5\x2f\xfd")) {
            return packed;
        }
        const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> decoder(ZSTD_createDCtx(), ZSTD_freeDCtx);
        ZSTD_inBuffer input{packed.constData(), static_cast<std::size_t>(packed.size()), 0};
        QByteArray bytes;
        QByteArray piece(static_cast<qsizetype>(ZSTD_DStreamOutSize()), Qt::Uninitialized);
        for (std::size_t wanted = 1; wanted != 0 && !import_.stopped();) {
            ZSTD_outBuffer output{piece.data(), static_cast<std::size_t>(piece.size()), 0};
            wanted = ZSTD_decompressStream(decoder.get(), &output, &input);
            bytes.append(piece.constData(), static_cast<qsizetype>(output.pos));
            bytesLeft_ -= static_cast<qint64>(output.pos);
            if (ZSTD_isError(wanted) != 0 || (wanted != 0 && input.pos == input.size && output.pos < output.size)) {
                import_.refuse(Refusal{0, tr("The deck is damaged or cut short.")});
            } else if (bytesLeft_ < 0) {
                import_.refuse(Refusal{0, Causes::tooLargeUnpacked()});
            }
        }
        return import_.stopped() ? QByteArray() : bytes;
    }

    void readMediaList() {
        const QByteArray list = unpack("media");
        const QJsonObject names = QJsonDocument::fromJson(list).object();
        for (auto name = names.begin(); name != names.end(); ++name) {
            entryOfMedia_.insert(name->toString().normalized(QString::NormalizationForm_C), name.key());
        }
        for (int entry = 0;
             const QByteArray& media : list.startsWith('{') ? QByteArrayList() : protobufFields(list, 1)) {
            entryOfMedia_.insert(QString::fromUtf8(protobufFields(media, 1).value(0)), QString::number(entry++));
        }
    }

    QByteArray readMedia(const QString& source) {
        const QString name = source.normalized(QString::NormalizationForm_C);
        return unpack(entryOfMedia_.value(name, entryOfMedia_.value(QUrl::fromPercentEncoding(name.toUtf8()))));
    }

    // A note's place stands for a line.
    void importCard(const AnkiCard& card) {
        const bool opensNote = std::exchange(lastNote_, card.note) != card.note;
        notes_ += opensNote ? 1 : 0;
        if (notes_ == 1) {
            import_.setTitle(card.deck.section("::", 0, 0));
        }
        const AnkiSides sides = sidesOf(card);
        if (!opensNote && hasCloze(sides.front)) {
            return; // The first has given all its note's cards.
        }
        addAnkiCard(import_, notes_, sides, card.deck, Markup::Html, findPicture_);
    }

    Archive& archive_;
    Import& import_;
    qint64 bytesLeft_ = maxUnpackedBytes;
    QHash<QString, QString> entryOfMedia_;
    FindPicture findPicture_ = packedPictures([this](const QString& source) { return readMedia(source); });
    std::optional<qint64> lastNote_;
    int notes_ = 0;
};

} // namespace

void readAnkiPackage(Archive& archive, Import& import) {
    AnkiPackageReader(archive, import).read();
}

} // namespace triada::banks
