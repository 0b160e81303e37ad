#include "services/editing/question_text.h"

#include "services/banks/text/words.h"
#include "services/banks/xml/xml_reader.h"
#include "services/editing/splicer.h"

#include <algorithm>
#include <span>

namespace triada::editing {
namespace {

using banks::XmlElement;
using Elements = std::span<const XmlElement>;

// An element of the format, and the attributes that the format gives it. Anything else is the author's, and stays.
struct KnownElement {
    const char* name;
    std::vector<std::string_view> attributes;
};

const KnownElement& knownQuestion() {
    static const KnownElement question{"question", {"type", "duration", "category", "shuffle", "exact"}};
    return question;
}

const std::vector<KnownElement>& knownChildren() {
    static const std::vector<KnownElement> children{{"text", {"xml:space"}},
                                                    {"picture", {"src", "alt"}},
                                                    {"choice", {"correct", "xml:space"}},
                                                    {"answer", {"tolerance", "unit", "exact", "xml:space"}},
                                                    {"explanation", {"xml:space"}}};
    return children;
}

// As a file would give it back.
trivia::Draft tidied(trivia::Draft draft) {
    const auto tidy = [](auto&... texts) { ((texts = banks::coreText(banks::qtText(texts))), ...); };
    trivia::Prompt& prompt = draft.prompt;
    tidy(prompt.text, prompt.category, prompt.explanation, prompt.pictureDescription, draft.unit);
    for (trivia::Choice& choice : draft.choices) {
        tidy(choice.text);
    }
    for (trivia::Answer& answer : draft.answers) {
        tidy(answer.text, answer.tolerance);
    }
    return draft;
}

bool saySame(const XmlElement& one, const XmlElement& other) {
    return one.name == other.name && one.text == other.text && one.attributes == other.attributes &&
           std::ranges::equal(one.children, other.children, saySame);
}

// The writer keeps the children of one name together.
Elements childrenNamed(const XmlElement& question, const char* name) {
    const auto named = [name](const XmlElement& child) { return child.name == QLatin1String(name); };
    const auto first = std::ranges::find_if(question.children, named);
    return {first, std::find_if_not(first, question.children.end(), named)};
}

bool holdsText(Elements elements, const XmlElement& wanted) {
    return std::ranges::find(elements, wanted.text, &XmlElement::text) != elements.end();
}

QString valueOf(const XmlElement& element, std::string_view attribute) {
    return element.attributes.value(QLatin1String(attribute.data(), std::ssize(attribute))).toString();
}

// Writes what `after` says over an element that says `before`, or that says nothing known if that is null.
void patchAttributes(Splicer& splicer, const Outline& element, const KnownElement& known, const XmlElement* before,
                     const XmlElement& after) {
    for (const std::string_view name : known.attributes) {
        // The writer embeds every picture, so a link goes only when the picture does.
        const bool staleLink = name == "src" && before != nullptr && before->text != after.text;
        if (before == nullptr || staleLink || valueOf(*before, name) != valueOf(after, name)) {
            splicer.setAttribute(element, name, valueOf(after, name));
        }
    }
}

// Carries the difference between two questions, as the writer would write them, over to the source of the first.
class Patch {
public:
    Patch(std::string_view source, Rewrite reach)
        : source_(withEndTag(source, outlineAt(source, 0), {})),
          question_(outlineAt(source_, 0)),
          children_(childrenOf(source_, question_)),
          reach_(reach),
          splicer_(source_),
          cursor_(question_.content.begin) {}
    Q_DISABLE_COPY_MOVE(Patch)

    std::string apply(const XmlElement& before, const XmlElement& after) {
        patchAttributes(splicer_, question_, knownQuestion(), reach_ == Rewrite::Changes ? &before : nullptr, after);
        for (const KnownElement& known : knownChildren()) {
            patchChildren(known, childrenNamed(before, known.name), childrenNamed(after, known.name));
        }
        return splicer_.result();
    }

private:
    void patchChildren(const KnownElement& known, Elements before, Elements after) {
        std::vector<Outline> written = children_;
        std::erase_if(written, [&](const Outline& child) { return !isNamed(child.name, known.name); });
        if (!written.empty()) {
            cursor_ = indentBefore(source_, written.front().whole.begin).begin;
        }
        if (reach_ == Rewrite::Changes && std::ranges::equal(before, after, saySame)) {
            std::ranges::for_each(written, [this](const Outline& child) { pass(child); });
            return;
        }
        // Otherwise the source has more than the draft took from it, such as a picture that is missing.
        const bool understood = written.size() == before.size();
        for (std::size_t index = 0; index < written.size(); ++index) {
            const Elements rest = understood ? before.subspan(index) : Elements();
            while (isNewcomer(after, rest)) {
                add(known, after.front());
                after = after.subspan(1);
            }
            if (after.empty() || isGone(rest, after)) {
                splicer_.remove(written[index].whole);
                continue;
            }
            patchChild(splicer_, written[index], known, understood ? &rest.front() : nullptr, after.front());
            pass(written[index]);
            after = after.subspan(1);
        }
        for (const XmlElement& element : after) {
            add(known, element);
        }
    }

    // Matching by text keeps an unknown attribute with its own choice when another comes or goes.
    static bool isNewcomer(Elements list, Elements other) {
        return !list.empty() && !other.empty() && !holdsText(other, list.front()) && holdsText(list, other.front());
    }
    static bool isGone(Elements before, Elements after) { return isNewcomer(before, after); }

    void patchChild(Splicer& splicer, const Outline& child, const KnownElement& known, const XmlElement* before,
                    const XmlElement& after) const {
        const bool sameContent = before != nullptr && before->text == after.text;
        const bool keepsLink = sameContent && before->name == u"picture";
        patchAttributes(splicer, child, known, reach_ == Rewrite::Changes || keepsLink ? before : nullptr, after);
        if (!sameContent) {
            splicer.setContent(child, after.text);
        }
    }

    void add(const KnownElement& known, const XmlElement& element) {
        const std::string_view prefix = question_.name.substr(0, question_.name.find(':') + 1);
        const std::string blank = '<' + std::string(prefix) + known.name + "/>";
        Splicer fresh(blank);
        patchChild(fresh, outlineAt(blank, 0), known, nullptr, element);
        const Span indent = children_.empty() ? Span() : indentBefore(source_, children_.front().whole.begin);
        splicer_.insert(cursor_, std::string(indent.in(source_)) + fresh.result());
    }

    void pass(const Outline& child) { cursor_ = pastEndOfLineComment(source_, child.whole.end); }

    std::string source_;
    Outline question_;
    std::vector<Outline> children_;
    Rewrite reach_;
    Splicer splicer_;
    std::size_t cursor_; // Where a new child goes.
};

} // namespace

banks::QuestionReading QuestionText::read(std::string_view source) {
    banks::XmlReader xml(QByteArray::fromStdString(std::string(prolog_).append(source)));
    return banks::readQuestionElement(xml.enterChild() ? xml.readElement() : XmlElement(), pictures_);
}

std::string QuestionText::rewrite(std::string_view source, const trivia::Draft& draft, Rewrite reach) {
    const XmlElement before = banks::questionElement(read(source).draft);
    const XmlElement after = banks::questionElement(tidied(draft));
    // The least change can fall short, as when the one answer that named the unit goes. So each is read back.
    for (const Rewrite attempt : {reach, Rewrite::Everything}) {
        std::string text = Patch(source, attempt).apply(before, after);
        if (saySame(banks::questionElement(read(text).draft), after)) {
            return text;
        }
    }
    return write(draft, {}) + commentsIn(source, {0, source.size()});
}

std::string QuestionText::write(const trivia::Draft& draft, const Indents& indents) {
    const std::string blank = "<question>" + indents.child + "<text/>" + indents.question + "</question>";
    return Patch(blank, Rewrite::Everything).apply({}, banks::questionElement(tidied(draft)));
}

} // namespace triada::editing
