#pragma once

#include "services/banks/refusal.h"
#include "services/banks/xml/element.h"
#include "services/banks/xml/prolog.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <optional>

namespace triada::banks {

// Streams a document within the limits on nesting and entities, and fetches nothing. Once it has failed, it finds no
// more elements.
class XmlReader : private QXmlStreamEntityResolver {
    Q_DECLARE_TR_FUNCTIONS(XmlReader)

public:
    // The text comes from decodeText. If nothing else holds it, its memory is given back as elements are read.
    explicit XmlReader(QByteArray utf8);

    // Enters the next child of the current element, the root at first. Gives false on leaving the element instead.
    bool enterChild();
    // Enters the next element of that name, at any depth.
    bool enterNext(QStringView name);

    // These are for an element just entered. The last three leave it.
    [[nodiscard]] bool at(QStringView name) const;
    [[nodiscard]] XmlElement startTag() const;
    [[nodiscard]] XmlElement readElement();
    void readElement(XmlElement& reused); // Quicker for one of many that are alike: it keeps the memory of the last.
    void skipElement();

    [[nodiscard]] double fractionRead() const;
    // Reads what is left, and tells why the document is not well formed, if it is not.
    [[nodiscard]] std::optional<Refusal> finish();

private:
    QString resolveUndeclaredEntity(const QString& name) override;
    QXmlStreamReader::TokenType advance();
    void overwrite(XmlElement& element, int& elementsLeft);
    void dropWhatIsRead();
    void refuse(const QString& cause);
    [[nodiscard]] int currentLine() const;
    [[nodiscard]] QString describeError() const;
    [[nodiscard]] QString describeMistake() const;

    XmlProlog prolog_;
    int prologLines_;
    qsizetype wholeSize_;
    QByteArray text_;
    QBuffer buffer_{&text_};
    QXmlStreamReader stream_;
    int depth_ = 0;
    int tokenLine_ = 0;
    qsizetype expanded_ = 0;
    std::optional<Refusal> refusal_;
};

} // namespace triada::banks
