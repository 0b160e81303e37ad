#include "services/banks/documents/equations.h"
#include "services/banks/documents/exam_import.h"
#include "services/banks/documents/exams.h"
#include "services/banks/documents/page_builder.h"
#include "services/banks/sheets/package.h"
#include "services/banks/text/words.h"

#include <QDir>

#include <algorithm>
#include <utility>

namespace triada::banks::documents {
namespace {

Look withTextProperties(Look look, const XmlElement& properties) {
    for (const QXmlStreamAttribute& property : properties.attributes) {
        const QStringView name = property.qualifiedName().sliced(property.qualifiedName().indexOf(u':') + 1);
        const QStringView value = property.value();
        if (name == u"font-weight") {
            look.style.bold = value == u"bold" || value.toInt() >= 600;
        } else if (name == u"font-style") {
            look.style.italic = value != u"normal";
        } else if (name == u"text-underline-style") {
            look.style.underline = value != u"none";
        } else if (name == u"color") {
            look.colour = colourOf(value);
        } else if (name == u"background-color") {
            look.highlighted = colourOf(value) != 0;
        } else if (name == u"text-position") {
            look.style.script = scriptAt(value);
        }
    }
    return look;
}

class OdtReader {
public:
    OdtReader(Archive& archive, Import& import) : import_(import), package_(archive, import) {}

    void read() {
        const auto keepStyle = [this](const XmlElement& style) {
            (style.is(u"list-style") ? listStyles_ : styles_).insert(style.attribute(u"name").toString(), style);
        };
        import_.beginStep(0.05);
        package_.forEachChild("styles.xml", u"styles", keepStyle);
        import_.beginStep(0.5);
        package_.forEachChild("content.xml", u"automatic-styles", keepStyle);
        package_.forEachChild("content.xml", u"text", [this](const XmlElement& block) { readBlock(block); });
        importDocument(page_.document(), package_.pictures(), import_);
    }

private:
    // Lists that go on from each other share their counters, which are by level.
    struct List {
        QString style;
        std::shared_ptr<QMap<int, int>> counters = std::make_shared<QMap<int, int>>();
        int level = 0;
    };

    [[nodiscard]] Look lookOf(QStringView styleName, const Look& outer, int depth = 0) const {
        constexpr int longestChain = 16; // It also ends a circle.
        const auto style = styles_.constFind(styleName.toString());
        if (styleName.isEmpty() || style == styles_.cend() || depth == longestChain) {
            return outer;
        }
        Look look = lookOf(style->attribute(u"parent-style-name"), outer, depth + 1);
        for (const XmlElement& properties : style->children) {
            look = withTextProperties(look, properties);
        }
        return look;
    }

    void readBlock(const XmlElement& block) {
        if (block.is(u"p") || block.is(u"h")) {
            readParagraph(block);
        } else if (block.is(u"list")) {
            readList(block, listOf(block));
        } else if (block.is(u"table")) {
            page_.addTable([&] { readBlocks(block); });
        } else if (block.is(u"frame")) {
            readFrame(block, {});
        } else if (!block.is(u"tracked-changes") && !block.is(u"table-of-content")) {
            if (block.is(u"table-row")) {
                page_.beginRow();
            } else if (block.is(u"table-cell") || block.is(u"covered-table-cell")) {
                page_.beginCell();
            }
            readBlocks(block);
        }
    }

    void readBlocks(const XmlElement& parent) {
        for (const XmlElement& child : parent.children) {
            readBlock(child);
        }
    }

    List listOf(const XmlElement& element) {
        List list{element.attribute(u"style-name").toString()};
        if (element.attribute(u"continue-numbering") == u"true") {
            list = lastListByStyle_.value(list.style, list);
        } else if (const QStringView earlier = element.attribute(u"continue-list"); !earlier.isEmpty()) {
            list.counters = listsById_.value(earlier.toString(), list).counters;
        }
        listsById_.insert(element.attribute(u"id").toString(), list);
        lastListByStyle_.insert(list.style, list);
        return list;
    }

    void readList(const XmlElement& element, List list) {
        ++list.level;
        for (const XmlElement& item : element.children) {
            for (const XmlElement& block : item.children) {
                if (block.is(u"list")) {
                    readList(block, list);
                    continue;
                }
                if (item.is(u"list-item") && &block == &item.children.front()) {
                    label_ = takeLabel(list, item.attribute(u"start-value"));
                }
                readBlock(block);
            }
        }
    }

    QString takeLabel(const List& list, QStringView startValue) {
        const std::vector<XmlElement>& levels = listStyles_[list.style].children;
        const auto level = std::ranges::find(levels, list.level,
                                             [](const XmlElement& next) { return next.attribute(u"level").toInt(); });
        if (level == levels.end() || !level->is(u"list-level-style-number")) {
            return "• ";
        }
        QMap<int, int>& counters = *list.counters;
        const int next = counters.value(list.level, listStart(level->attribute(u"start-value")) - 1) + 1;
        counters[list.level] = startValue.isEmpty() ? next : listStart(startValue);
        counters.erase(counters.upperBound(list.level), counters.end());
        const QStringView format = level->attribute(u"num-format");
        const QStringView suffix = level->attribute(u"num-suffix");
        return format.isEmpty()
                   ? QString()
                   : level->attribute(u"num-prefix").toString() + listLabel(counters[list.level], format.front()) +
                         suffix.toString() + (suffix.isEmpty() ? u'\t' : u' ');
    }

    void readParagraph(const XmlElement& paragraph) {
        const QStringView style = paragraph.attribute(u"style-name");
        const Look look = lookOf(style, {});
        page_.beginParagraph(paragraph.is(u"h") || style == u"Title");
        page_.line().append(std::exchange(label_, {}), look);
        readInline(paragraph, look);
        page_.breakLine();
    }

    void readInline(const XmlElement& parent, const Look& look) {
        static const QRegularExpression spaces("[ \t\n\u00A0]+");
        qsizetype done = 0;
        const auto addTextUpTo = [&](qsizetype place) {
            page_.line().append(parent.text.sliced(done, place - done).replace(spaces, " "), look);
            done = place;
        };
        for (const XmlElement& child : parent.children) {
            addTextUpTo(child.placeInParent);
            if (child.is(u"s")) {
                page_.line().append(QString(std::clamp(child.attribute(u"c").toInt(), 1, 8), u' '), look);
            } else if (child.is(u"tab")) {
                page_.line().append(u"\t", look);
            } else if (child.is(u"line-break")) {
                page_.breakLine();
            } else if (child.is(u"frame")) {
                readFrame(child, look);
            } else if (!child.is(u"note") && !child.is(u"annotation")) {
                readInline(child, lookOf(child.attribute(u"style-name"), look));
            }
        }
        addTextUpTo(parent.text.size());
    }

    void readFrame(const XmlElement& frame, const Look& look) {
        const auto pathOf = [&](QStringView name) {
            return QDir::cleanPath(frame.child(name).attribute(u"href").toString());
        };
        if (const XmlElement& object = frame.child(u"object"); object.exists()) {
            QString tex = texOfMathMl(object.child(u"math"));
            package_.forEach(pathOf(u"object") + "/content.xml", u"math",
                             [&](const XmlElement& math) { tex = texOfMathMl(math); });
            page_.line().append(tex.isEmpty() ? Object{} : Object{Object::Kind::Formula, tex}, look);
        } else if (frame.child(u"object-ole").exists()) {
            page_.line().append(Object{});
        } else if (frame.child(u"image").exists()) {
            page_.line().append(Object{Object::Kind::Picture, pathOf(u"image"), frame.child(u"desc").text});
        } else {
            readBlocks(frame.child(u"text-box"));
        }
    }

    Import& import_;
    Package package_;
    PageBuilder page_;
    QHash<QString, XmlElement> styles_;
    QHash<QString, XmlElement> listStyles_;
    QHash<QString, List> listsById_;
    QHash<QString, List> lastListByStyle_;
    QString label_; // For the next paragraph.
};

} // namespace

void readOdt(Archive& archive, Import& import) {
    OdtReader(archive, import).read();
}

} // namespace triada::banks::documents
