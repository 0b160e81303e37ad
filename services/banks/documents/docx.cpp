#include "services/banks/documents/docx_styles.h"
#include "services/banks/documents/equations.h"
#include "services/banks/documents/exam_import.h"
#include "services/banks/documents/exams.h"
#include "services/banks/documents/page_builder.h"

namespace triada::banks::documents {
namespace {

// Word keeps these as codes of a special font. Empty for one that is not known.
QString symbolOf(const XmlElement& symbol) {
    static const QHash<int, QChar> wingdings{{0xfc, u'✓'}, {0xfe, u'☑'}, {0xfd, u'☒'}, {0xfb, u'✗'}, {0x6f, u'☐'},
                                             {0xa8, u'☐'}, {0x71, u'☐'}, {0xe0, u'→'}, {0xe8, u'→'}};
    static const QHash<int, QChar> signs{{0xb4, u'×'}, {0xb8, u'÷'}, {0xb1, u'±'}, {0xb0, u'°'}, {0xa3, u'≤'},
                                         {0xb3, u'≥'}, {0xb9, u'≠'}, {0xae, u'→'}, {0xa5, u'∞'}, {0xd6, u'√'},
                                         {0xbb, u'≈'}, {0xd7, u'·'}, {0x2d, u'−'}, {0xce, u'∈'}};
    static const QString greek = "αβχδεφγηιϕκλμνοπθρστυϖωξψζ"; // In the places of a to z.
    const int code = symbol.attribute(u"char").toInt(nullptr, 16) & 0xff;
    const QStringView font = symbol.attribute(u"font");
    if (font == u"Symbol" && QChar(code).isLetter() && code < 0x80) {
        const QChar letter = greek[QChar(code).toLower().unicode() - u'a'];
        return QChar(code).isUpper() ? letter.toUpper() : letter;
    }
    const QChar known =
        font == u"Symbol" ? signs.value(code) : (font == u"Wingdings" ? wingdings.value(code) : QChar());
    return known.isNull() ? QString() : QString(known);
}

class DocxReader {
public:
    DocxReader(Archive& archive, Import& import)
        : import_(import),
          package_(archive, import),
          path_(package_.mainPart("word/document.xml")),
          parts_(package_.relationshipsOf(path_)),
          styles_(package_, parts_) {}

    void read() {
        import_.beginStep(0.5);
        package_.forEachChild(path_, u"body", [this](const XmlElement& block) { readElement(block, {}); });
        importDocument(page_.document(), package_.pictures(), import_);
    }

private:
    void readChildren(const XmlElement& parent, const Look& look) {
        for (const XmlElement& child : parent.children) {
            readElement(child, look);
        }
    }

    // What is not named here only wraps other things: a link, a tracked insertion, a content control.
    void readElement(const XmlElement& element, const Look& look) {
        static const QStringList unseen{"del", "moveFrom", "Fallback", "rt"};
        if (element.name.endsWith(u"Pr") || unseen.contains(element.name)) {
            return;
        }
        if (element.is(u"p")) {
            readParagraph(element, look);
        } else if (element.is(u"r")) {
            readRun(element, look);
        } else if (element.is(u"oMath")) {
            page_.line().append(Object{Object::Kind::Formula, texOfOfficeMath(element)},
                                styles_.lookOfRun(lookOfEquation(element), look));
        } else if (element.is(u"tbl")) {
            page_.addTable([&] { readChildren(element, look); });
        } else if (element.is(u"tr")) {
            page_.beginRow();
            readChildren(element, look);
        } else if (element.is(u"tc")) {
            readCell(element);
        } else {
            readChildren(element, look);
        }
    }

    void readCell(const XmlElement& cell) {
        const XmlElement& properties = cell.child(u"tcPr");
        page_.beginCell();
        readChildren(cell, {.highlighted = styles_.lookOfParagraph(properties).highlighted});
        for (int span = std::min(properties.child(u"gridSpan").attribute(u"val").toInt(), maxColumns); span > 1;
             --span) {
            page_.beginCell();
        }
    }

    void readParagraph(const XmlElement& paragraph, const Look& ofCell) {
        const XmlElement& properties = paragraph.child(u"pPr");
        Look look = styles_.lookOfParagraph(properties);
        look.highlighted |= ofCell.highlighted;
        page_.beginParagraph(styles_.isHeading(properties));
        page_.line().append(styles_.takeLabel(properties), styles_.lookOfRun(properties.child(u"rPr"), look));
        readChildren(paragraph, look);
        page_.breakLine();
    }

    void readRun(const XmlElement& run, const Look& outer) {
        const Look look = styles_.lookOfRun(run.child(u"rPr"), outer);
        if (isOn(run.child(u"rPr").child(u"vanish"))) {
            return;
        }
        for (const XmlElement& child : run.children) {
            if (child.is(u"t")) {
                page_.line().append(QString(child.text).replace(QChar::Nbsp, u' '), look);
            } else if (child.is(u"tab") || child.is(u"noBreakHyphen")) {
                page_.line().append(child.is(u"tab") ? u"\t" : u"-", look);
            } else if (child.is(u"br") || child.is(u"cr")) {
                page_.breakLine();
            } else if (child.is(u"sym") && !symbolOf(child).isEmpty()) {
                page_.line().append(symbolOf(child), look);
            } else if (child.is(u"sym") || child.is(u"object")) { // An object is an old equation, or a sheet.
                page_.line().append(Object{});
            } else if (!child.is(u"rPr")) {
                readDrawing(child, {});
            }
        }
    }

    // Plain shapes, such as a line to write on, are passed over.
    void readDrawing(const XmlElement& element, QString description) {
        if (element.child(u"docPr").exists()) {
            description = element.child(u"docPr").attribute(u"descr").toString();
        }
        if (element.is(u"blip") || element.is(u"imagedata")) {
            const QString id = element.attribute(element.is(u"blip") ? u"embed" : u"id").toString();
            page_.line().append(Object{Object::Kind::Picture, parts_.value(id).path, description});
        } else if (element.is(u"chart") || element.is(u"relIds")) {
            page_.line().append(Object{});
        } else if (element.is(u"txbxContent")) {
            readChildren(element, {});
        } else if (!element.is(u"Fallback")) {
            for (const XmlElement& child : element.children) {
                readDrawing(child, description);
            }
        }
    }

    // That of its first run: Word's own properties stand after those of the equation.
    static const XmlElement& lookOfEquation(const XmlElement& element) {
        if (element.is(u"r")) {
            const auto found = std::find_if(element.children.rbegin(), element.children.rend(),
                                            [](const XmlElement& child) { return child.is(u"rPr"); });
            return found != element.children.rend() ? *found : element.child({});
        }
        const auto inner = std::ranges::find_if(element.children, [](const XmlElement& child) {
            return !child.name.endsWith(u"Pr") && !child.children.empty();
        });
        return inner != element.children.end() ? lookOfEquation(*inner) : element.child({});
    }

    Import& import_;
    Package package_;
    QString path_;
    QMap<QString, Relationship> parts_;
    DocxStyles styles_;
    PageBuilder page_;
};

} // namespace

void readDocx(Archive& archive, Import& import) {
    DocxReader(archive, import).read();
}

} // namespace triada::banks::documents
