#pragma once

#include "services/banks/documents/document.h"
#include "services/banks/sheets/package.h"

namespace triada::banks::documents {

// What a Word document's styles and automatic lists make of its paragraphs and runs.
class DocxStyles {
public:
    DocxStyles(Package& package, const QMap<QString, Relationship>& parts);

    // With a <w:rPr>, and the style that it names, laid over it.
    [[nodiscard]] Look lookOfRun(const XmlElement& properties, Look look) const;
    // These take a <w:pPr>.
    [[nodiscard]] Look lookOfParagraph(const XmlElement& properties) const;
    [[nodiscard]] bool isHeading(const XmlElement& properties) const;
    // Counts the paragraph in its list, and gives its label: "3. ", "b) ", "• ". Empty if it is in none.
    [[nodiscard]] QString takeLabel(const XmlElement& properties);

private:
    static constexpr int listLevels = 9;

    struct Level {
        QChar format; // As for listLabel(), or a bullet.
        QString pattern;
        int start = 1;
    };
    struct List {
        QString definition;      // Lists with the same one count on from each other.
        QMap<int, Level> levels; // Its own, in place of the definition's.
        QMap<int, int> restarts; // Until its first paragraph.
    };

    // The style and those that it is based on, itself last.
    [[nodiscard]] std::vector<const XmlElement*> ancestry(QStringView styleId) const;
    void readNumbering(const XmlElement& element);

    QHash<QString, XmlElement> styles_;
    QHash<QString, QMap<int, Level>> definitions_;
    QHash<QString, List> lists_;
    QHash<QString, QMap<int, int>> counters_; // By definition and level.
};

// Whether a property such as <w:b/> is there and not switched off.
[[nodiscard]] bool isOn(const XmlElement& property);

} // namespace triada::banks::documents
