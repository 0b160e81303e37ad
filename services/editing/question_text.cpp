#include "services/editing/question_text.h"

#include "services/banks/text/words.h"
#include "services/banks/xml/xml_reader.h"
#include "services/editing/dom_text.h"

#include <QSet>
#include <QXmlStreamWriter>

#include <algorithm>

namespace triada::editing {
namespace {

using banks::XmlElement;

bool sameContent(const XmlElement& one, const XmlElement& other) {
    const auto sameChild = [](const XmlElement& left, const XmlElement& right) {
        return left.name == right.name && left.placeInParent == right.placeInParent &&
               left.attributes == right.attributes && sameContent(left, right);
    };
    return one.text == other.text && std::ranges::equal(one.children, other.children, sameChild);
}

bool saySame(const XmlElement& one, const XmlElement& other) {
    return one.attributes == other.attributes && sameContent(one, other);
}

QStringList leadingAttributes() {
    return {"type", "duration", "category"};
}

QList<QDomElement> childElements(const QDomElement& parent) {
    QList<QDomElement> children;
    for (QDomElement child = parent.firstChildElement(); !child.isNull(); child = child.nextSiblingElement()) {
        children << child;
    }
    return children;
}

bool isSpace(const QDomNode& node) {
    return node.isText() && !node.isCDATASection() && node.nodeValue().trimmed().isEmpty();
}

// With the space that leads to it.
void takeOut(const QDomNode& node) {
    if (isSpace(node.previousSibling())) {
        node.parentNode().removeChild(node.previousSibling());
    }
    node.parentNode().removeChild(node);
}

// A comment on the same line as an element stays next to it.
QDomNode endOfLine(const QDomNode& node) {
    const QDomNode space = node.nextSibling();
    const QDomNode next = isSpace(space) && !space.nodeValue().contains(u'\n') ? space.nextSibling() : space;
    return next.isComment() ? next : node;
}

void mergeAttributes(const QDomElement& target, const XmlElement& before, const XmlElement& after) {
    for (const QXmlStreamAttribute& attribute : before.attributes + after.attributes) {
        const QString name = attribute.qualifiedName().toString();
        if (before.attributes.value(name) != after.attributes.value(name)) {
            setAttribute(target, name, after.attributes.value(name).toString());
        }
    }
}

// Whatever the target held goes, but for its comments.
void setContent(QDomElement target, const XmlElement& source) {
    for (QDomNode next = target.firstChild(); !next.isNull();) {
        const QDomNode node = std::exchange(next, next.nextSibling());
        if (!node.isComment() && !node.isProcessingInstruction()) {
            target.removeChild(node);
        }
    }
    QDomDocument document = target.ownerDocument();
    qsizetype written = 0;
    const auto writeTextUpTo = [&](qsizetype end) {
        if (end > written) {
            target.appendChild(
                document.createTextNode(banks::withoutControls(source.text.sliced(written, end - written))));
            written = end;
        }
    };
    for (const XmlElement& child : source.children) {
        writeTextUpTo(child.placeInParent);
        const QDomElement inner = target.appendChild(document.createElement(child.name)).toElement();
        mergeAttributes(inner, {}, child);
        setContent(inner, child);
    }
    writeTextUpTo(source.text.size());
}

// Carries over to a question the difference between its children of one name, such as its choices.
class ChildrenMerge {
public:
    ChildrenMerge(const QDomElement& question, QString indent) : question_(question), indent_(std::move(indent)) {}

    void merge(const QString& name, const XmlElement& before, const XmlElement& after) {
        QList<QDomElement> written = childElements(question_);
        written.removeIf([&](const QDomElement& child) { return plainName(child.tagName()) != name; });
        Elements old = childrenNamed(before, name);
        const Elements wanted = childrenNamed(after, name);
        if (std::ranges::equal(old, wanted, [](auto* one, auto* other) { return saySame(*one, *other); })) {
            cursor_ = written.empty() ? cursor_ : endOfLine(written.back());
            return;
        }
        if (old.size() != written.size()) {
            old.fill(&nothing_, written.size()); // Some could not be read, such as a picture that is missing.
        }
        const QList<qsizetype> origins = originsOf(wanted, old);
        if (!written.empty()) {
            const QDomNode previous = written.front().previousSibling();
            cursor_ = isSpace(previous) ? previous.previousSibling() : previous;
        }
        for (qsizetype index = 0; index < written.size(); ++index) {
            if (!origins.contains(index)) {
                takeOut(written[index]);
            }
        }
        qsizetype furthest = -1;
        for (qsizetype index = 0; index < wanted.size(); ++index) {
            const qsizetype origin = origins[index];
            const QDomElement child = origin < 0 ? create(name) : written[origin];
            if (origin <= furthest) {
                placeAtCursor(child);
            }
            update(child, origin < 0 ? nothing_ : *old[origin], *wanted[index]);
            furthest = std::max(furthest, origin);
            cursor_ = endOfLine(child);
        }
    }

private:
    using Elements = QList<const XmlElement*>;

    static Elements childrenNamed(const XmlElement& parent, const QString& name) {
        Elements found;
        for (const XmlElement& child : parent.children) {
            if (child.name == name) {
                found << &child;
            }
        }
        return found;
    }

    // For each wanted element, the old one that it stands for, or -1: the one with its content, or else the one in
    // its place. So an unknown attribute stays with its own choice when another comes or goes.
    static QList<qsizetype> originsOf(const Elements& wanted, const Elements& old) {
        QList<qsizetype> origins(wanted.size(), -1);
        for (qsizetype index = 0; index < wanted.size(); ++index) {
            for (qsizetype other = 0; other < old.size() && origins[index] < 0; ++other) {
                if (sameContent(*wanted[index], *old[other]) && !origins.contains(other)) {
                    origins[index] = other;
                }
            }
        }
        for (qsizetype index = 0, next = 0; index < wanted.size(); ++index) {
            if (origins[index] < 0 && next < old.size() && !origins.contains(next)) {
                origins[index] = next;
            }
            next = origins[index] < 0 ? next : origins[index] + 1;
        }
        return origins;
    }

    [[nodiscard]] QDomElement create(const QString& name) const {
        const QString prefix = question_.tagName().left(question_.tagName().indexOf(u':') + 1);
        return question_.ownerDocument().createElement(prefix + name);
    }

    void placeAtCursor(const QDomElement& child) {
        if (!child.parentNode().isNull()) {
            takeOut(child);
        }
        if (cursor_.isNull()) {
            question_.insertBefore(child, question_.firstChild());
        } else {
            question_.insertAfter(child, cursor_);
        }
        question_.insertBefore(question_.ownerDocument().createTextNode(indent_), child);
    }

    static void update(const QDomElement& child, const XmlElement& before, const XmlElement& after) {
        mergeAttributes(child, before, after);
        if (!before.exists() || !sameContent(before, after)) {
            setContent(child, after);
        }
    }

    QDomElement question_;
    QString indent_;
    QDomNode cursor_; // A new child goes after it; first, if it is null.
    XmlElement nothing_;
};

QByteArray mergedText(const QDomElement& question, const XmlElement& before, const XmlElement& after,
                      const QString& indent) {
    QStringList childNames;
    for (const XmlElement* version : {&after, &before}) {
        for (const XmlElement& child : version->children) {
            childNames << child.name;
        }
    }
    childNames.removeDuplicates();
    ChildrenMerge children(question, indent);
    for (const QString& name : std::as_const(childNames)) {
        children.merge(name, before, after);
    }
    mergeAttributes(question, before, after);
    return elementText(question, leadingAttributes());
}

// The kinds of part that a question has: "@type" for its own attribute, "choice" for its children of that name, and
// "choice@correct" for their attribute. The parts of the kinds in `dropped` are removed.
QSet<QString> sieve(QDomElement element, const QSet<QString>& dropped, const QString& name = {}) {
    QSet<QString> kinds;
    for (const QString& attribute : attributeNames(element)) {
        if (dropped.contains(*kinds.insert(name + u'@' + plainName(attribute)))) {
            element.removeAttribute(attribute);
        }
    }
    for (const QDomElement& child : name.isEmpty() ? childElements(element) : QList<QDomElement>()) {
        const QString childName = *kinds.insert(plainName(child.tagName()));
        kinds += sieve(child, dropped, childName);
        if (dropped.contains(childName)) {
            takeOut(child);
        }
    }
    return kinds;
}

// Takes out of `dropped` as many of the candidates as do no harm, trying them together and then by halves.
void readmit(const QStringList& candidates, QSet<QString>& dropped, const std::function<bool()>& stillWorks) {
    const QSet<QString> together(candidates.begin(), candidates.end());
    dropped -= together;
    if (candidates.empty() || stillWorks()) {
        return;
    }
    dropped += together;
    if (const qsizetype half = candidates.size() / 2; half > 0) {
        readmit(candidates.first(half), dropped, stillWorks);
        readmit(candidates.sliced(half), dropped, stillWorks);
    }
}

} // namespace

QuestionText::QuestionText(const QByteArray& prolog, const QString& bankPath, banks::Passages passages)
    : prologText_(prolog), prolog_(banks::readProlog(prolog)), pictures_(bankPath), passages_(std::move(passages)) {}

banks::QuestionReading QuestionText::read(const QByteArray& source) {
    banks::XmlReader xml(prologText_ + source);
    return banks::readQuestionElement(xml.enterChild() ? xml.readElement() : XmlElement(), pictures_, passages_);
}

trivia::Passage QuestionText::passageNamed(const QString& id) {
    return passages_.find(id, pictures_).value_or(trivia::Passage());
}

QByteArray QuestionText::rewrite(const QByteArray& source, const trivia::Draft& draft, SourceFaults faults) {
    const XmlElement wanted = banks::questionElement(draft);
    const QByteArray afresh = write(wanted, Indents());
    const XmlElement meaning = banks::questionElement(read(afresh).draft);
    QSet<QString> dropped;
    QByteArray best = afresh;
    const auto works = [&] {
        const QByteArray text = merged(source, wanted, dropped);
        const banks::QuestionReading reading = read(text);
        const bool right = saySame(banks::questionElement(reading.draft), meaning) &&
                           (faults == SourceFaults::Keep || reading.faults.isEmpty());
        best = right ? text : best;
        return right;
    };
    if (!works()) {
        dropped = sieve(parseElement(source, prolog_).documentElement(), {});
        QStringList kinds = dropped.values();
        kinds.sort(); // A child before its attributes, and the same result on every run.
        works();
        readmit(kinds, dropped, works);
    }
    return best;
}

QByteArray QuestionText::withPassage(const QByteArray& source, const QString& id) const {
    const QDomDocument document = parseElement(source, prolog_);
    sieve(document.documentElement(), {"passage"});
    setAttribute(document.documentElement(), "passage", id);
    return elementText(document.documentElement(), leadingAttributes());
}

QByteArray QuestionText::write(const XmlElement& element, const Indents& indents) {
    QByteArray text;
    QXmlStreamWriter writer(&text);
    if (indents.child.isEmpty()) {
        banks::writeElement(writer, element);
        return text;
    }
    writer.writeStartElement(element.name);
    writer.writeAttributes(element.attributes);
    for (const XmlElement& child : element.children) {
        writer.writeCharacters(QString::fromLatin1(indents.child));
        banks::writeElement(writer, child);
    }
    writer.writeCharacters(QString::fromLatin1(indents.question));
    writer.writeEndElement();
    return text;
}

QByteArray QuestionText::merged(const QByteArray& source, const XmlElement& wanted, const QSet<QString>& droppedKinds) {
    const QDomDocument document = parseElement(source, prolog_);
    const QDomElement question = document.documentElement();
    const QDomNode space = question.firstChildElement().previousSibling();
    const QString indent = isSpace(space) ? space.nodeValue().mid(space.nodeValue().lastIndexOf(u'\n')) : QString();
    sieve(question, droppedKinds);
    XmlElement before = banks::questionElement(read(elementText(question, {})).draft);
    // The writer states even what the reader assumed in place of a dropped attribute, so that must count as new.
    before.attributes.removeIf([&](const QXmlStreamAttribute& attribute) {
        return droppedKinds.contains(u'@' + attribute.qualifiedName().toString());
    });
    const bool unchanged = droppedKinds.isEmpty() && saySame(before, wanted);
    return unchanged ? source : mergedText(question, before, wanted, indent);
}

} // namespace triada::editing
