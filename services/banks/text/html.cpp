#include "services/banks/text/html.h"

#include "services/banks/limits.h"
#include "services/banks/text/html_entities.h"
#include "services/banks/text/html_tags.h"

#include <algorithm>

namespace triada::banks {

namespace {

QString shifted(const QString& text, QStringView plain, QStringView twins, QChar mark) {
    QString result;
    for (const QChar character : text) {
        const qsizetype place = plain.indexOf(character);
        if (place < 0) {
            return text.size() == 1 ? mark + text : mark + QStringLiteral("(%1)").arg(text);
        }
        result += twins[place];
    }
    return result;
}

class HtmlFlattener {
public:
    explicit HtmlFlattener(LineBreaks lineBreaks) : lineBreaks_(lineBreaks) {}

    Fragment flatten(QStringView html) {
        while (!html.isEmpty()) {
            const qsizetype bracket = html.indexOf(u'<');
            const qsizetype textLength = bracket < 0 ? html.size() : bracket;
            addText(decodeEntities(html.first(textLength)));
            html = html.sliced(textLength);
            if (!html.isEmpty()) {
                html = html.sliced(takeMarkup(html));
            }
        }
        while (!shifts_.empty()) {
            endShift();
        }
        result_.text = result_.text.trimmed();
        return std::move(result_);
    }

private:
    struct Shift {
        TagRole role;
        qsizetype start;
    };

    struct List {
        bool numbered = false;
        QChar firstLetter; // Of a list that counts a, b, c.
        qint64 next = 1;
    };

    static qsizetype lengthThrough(QStringView html, QStringView end) {
        const qsizetype place = html.indexOf(end, 0, Qt::CaseInsensitive);
        return place < 0 ? html.size() : place + end.size();
    }

    // Acts on what starts at a <, and returns its length.
    qsizetype takeMarkup(QStringView html) {
        if (html.startsWith(u"<!--")) {
            return lengthThrough(html, u"-->");
        }
        if (html.startsWith(u"<![if") || html.startsWith(u"<![endif") || html.startsWith(u"<?xml") ||
            html.startsWith(u"<!doctype", Qt::CaseInsensitive)) {
            return lengthThrough(html, u">");
        }
        auto tag = leadingTag(html);
        if (!tag || isOnlyMentioned(*tag, html)) {
            addText(u"<");
            return 1;
        }
        if (tag->role == TagRole::Hidden && !tag->closing) {
            return lengthThrough(html, QStringLiteral("</%1>").arg(tag->name));
        }
        tag->role = tag->name == u"span" ? roleOfSpan(*tag) : tag->role;
        apply(*tag);
        return tag->length;
    }

    // The "<b>" of "a<b>c", or a "<title>" that is being talked about: no end tag follows it.
    bool isOnlyMentioned(const HtmlTag& tag, QStringView rest) {
        const bool needsEnd = tag.role == TagRole::Hidden || (tag.role == TagRole::Inline && tag.attributes.isEmpty());
        if (tag.closing || !needsEnd) {
            return false;
        }
        if (!restAtLastEnd_.contains(tag.name)) {
            const qsizetype place = rest.lastIndexOf(QStringLiteral("</%1>").arg(tag.name), Qt::CaseInsensitive);
            restAtLastEnd_.insert(tag.name, rest.size() - std::max<qsizetype>(place, 0));
        }
        return rest.size() <= restAtLastEnd_.value(tag.name);
    }

    // Text pasted from an online word processor is raised and lowered by its style.
    TagRole roleOfSpan(const HtmlTag& span) {
        if (span.closing) {
            return spans_.isEmpty() ? span.role : spans_.takeLast();
        }
        const QString style = span.attributes.value("style").toLower().remove(u' ');
        const TagRole unraised = style.contains(u"vertical-align:sub") ? TagRole::Lowered : span.role;
        return spans_.emplace_back(style.contains(u"vertical-align:super") ? TagRole::Raised : unraised);
    }

    void apply(const HtmlTag& tag) {
        const bool opens = !tag.closing;
        switch (tag.role) {
        case TagRole::Break:
            if (opens) {
                inCell_ ? addText(u" ") : breakLine();
            }
            break;
        case TagRole::Cell:
            addText(opens && !atLineStart() ? u" | " : u"");
            inCell_ = opens;
            break;
        case TagRole::List:
            opens ? beginList(tag) : endList();
            break;
        case TagRole::Item:
            if (opens) {
                beginItem();
            }
            break;
        case TagRole::Pre:
            preformatted_ = opens;
            [[fallthrough]];
        case TagRole::Block:
            endBlock(tag);
            break;
        case TagRole::Raised:
        case TagRole::Lowered:
            opens ? beginShift(tag.role) : endShift();
            break;
        case TagRole::Image:
            if (opens) {
                result_.images.push_back({tag.attributes.value("src"), tag.attributes.value("alt")});
            }
            break;
        default:
            result_.hasMedia |= opens && tag.role == TagRole::Media;
        }
    }

    void addText(QStringView text) {
        for (const QChar character : text) {
            if (preformatted_ || !character.isSpace()) {
                result_.text += character;
            } else if (character == u'\n' && lineBreaks_ == LineBreaks::AreKept) {
                endLine();
            } else if (!atLineStart() && !result_.text.endsWith(u' ')) {
                result_.text += u' ';
            }
            afterBullet_ = afterBullet_ && character.isSpace();
        }
    }

    [[nodiscard]] bool atLineStart() const { return result_.text.isEmpty() || result_.text.endsWith(u'\n'); }

    void breakLine() {
        if (result_.text.endsWith(u' ')) {
            result_.text.chop(1);
        }
        if (!result_.text.endsWith(u"\n\n")) {
            result_.text += u'\n';
        }
    }

    void endLine() {
        if (!atLineStart()) {
            breakLine();
        }
    }

    // A paragraph inside a cell or right after a bullet stays on its line.
    void endBlock(const HtmlTag& tag) {
        inCell_ = inCell_ && tag.name != u"tr" && tag.name != u"table";
        if (inCell_ || afterBullet_) {
            addText(u" ");
        } else {
            endLine();
        }
    }

    void beginList(const HtmlTag& tag) {
        const QString type = tag.attributes.value("type");
        lists_.push_back({tag.name == u"ol", type == u"a" || type == u"A" ? type.front() : QChar(),
                          tag.attributes.value("start", "1").toInt()});
    }

    void endList() {
        if (!lists_.empty()) {
            lists_.pop_back();
        }
        endLine();
    }

    void beginItem() {
        constexpr int letters = 26;
        endLine();
        if (lists_.empty() || !lists_.back().numbered) {
            addText(u"• ");
        } else {
            List& list = lists_.back();
            const bool lettered = !list.firstLetter.isNull() && list.next >= 1 && list.next <= letters;
            const QChar letter(static_cast<char16_t>(list.firstLetter.unicode() + list.next - 1));
            addText(QStringLiteral("%1. ").arg(lettered ? QString(letter) : QString::number(list.next)));
            ++list.next;
        }
        afterBullet_ = true;
    }

    void beginShift(TagRole role) {
        if (std::ssize(shifts_) < maxNesting) {
            shifts_.push_back({role, result_.text.size()});
        }
    }

    void endShift() {
        if (shifts_.empty()) {
            return;
        }
        const Shift shift = shifts_.back();
        shifts_.pop_back();
        if (!shifts_.empty() && shifts_.back().role == shift.role && shifts_.back().start == shift.start) {
            return; // Said twice, by a tag and by a style.
        }
        const QString inner = result_.text.mid(shift.start);
        result_.text.truncate(shift.start);
        result_.text += shift.role == TagRole::Raised ? superscript(inner.trimmed()) : subscript(inner.trimmed());
        addText(inner.endsWith(u' ') ? u" " : u"");
    }

    LineBreaks lineBreaks_;
    Fragment result_;
    std::vector<Shift> shifts_;
    std::vector<List> lists_;
    QList<TagRole> spans_;
    QHash<QString, qsizetype> restAtLastEnd_; // By name. Searching anew for each tag would be quadratic.
    bool preformatted_ = false;
    bool inCell_ = false;
    bool afterBullet_ = false;
};

} // namespace

Fragment htmlToText(QStringView html, LineBreaks lineBreaks) {
    return HtmlFlattener(lineBreaks).flatten(html);
}

QString superscript(const QString& text) {
    return shifted(text, u"0123456789+-−–=()abcdefghijklmnoprstuvwxyzºª°®™",
                   u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻºª°®™", u'^');
}

QString subscript(const QString& text) {
    return shifted(text, u"0123456789+-−–=()aehijklmnoprstuvx", u"₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", u'_');
}

} // namespace triada::banks
