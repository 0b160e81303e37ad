#pragma once

#include "core/trivia/questions/draft.h"
#include "services/banks/pictures.h"
#include "services/banks/xml/element.h"

#include <QHash>

#include <optional>

namespace triada::banks {

// The <passage id="…"> elements that stand among a file's questions, before or after those that name them. The file is
// searched only once a question names one, so most never are.
class Passages {
    Q_DECLARE_TR_FUNCTIONS(Passages)

public:
    // A whole Trivia.xml, as decodeText gives it. It is kept only if it may have a passage.
    explicit Passages(const QByteArray& utf8);

    [[nodiscard]] tl::expected<trivia::Passage, QString> find(const QString& id, PictureFolder& pictures);
    [[nodiscard]] bool wasAskedFor(const QString& id) const { return read_.contains(id); }
    // Those that were asked for and could be read, by their ids.
    [[nodiscard]] QHash<QString, trivia::Passage> found() const;

private:
    QByteArray utf8_;
    std::optional<QMultiHash<QString, XmlElement>> elements_;
    QHash<QString, tl::expected<trivia::Passage, QString>> read_;
};

} // namespace triada::banks
