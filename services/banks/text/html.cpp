#include "services/banks/text/html.h"

#include "services/banks/limits.h"
#include "services/banks/text/html_entities.h"
#include "services/banks/text/html_styles.h"
#include "services/banks/text/styled_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace triada::banks {

namespace {

class HtmlReader {
public:
    explicit HtmlReader(LineBreaks lineBreaks) : lineBreaks_(lineBreaks) {}

    Fragment read(QStringView html) {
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
        result_.text = text_.packed();
        return std::move(result_);
    }

private:
    struct Shift {
        TagRole role;
        qsizetype start;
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
        emphasis_.apply(*tag);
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
        const QString place = cssValue(span, u"vertical-align");
        const TagRole unraised = place == u"sub" ? TagRole::Lowered : span.role;
        return spans_.emplace_back(place == u"super" ? TagRole::Raised : unraised);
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
            opens ? lists_.push_back(HtmlList(tag)) : endList();
            break;
        case TagRole::Item:
            if (opens) {
                beginItem(tag);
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
            // Moodle shows a player in place of such a link.
            result_.hasMedia |= opens && (tag.role == TagRole::Media ||
                                          (tag.name == u"a" && isSoundOrVideo(tag.attributes.value("href"))));
        }
    }

    void addText(QStringView characters) {
        for (const QChar character : characters) {
            if (preformatted_ || !character.isSpace()) {
                text_.append({&character, 1}, emphasis_.current());
            } else if (character == u'\n' && lineBreaks_ == LineBreaks::AreKept) {
                endLine();
            } else if (!atLineStart() && !text().endsWith(u' ')) {
                text_.append(u" ", emphasis_.current());
            }
            afterBullet_ = afterBullet_ && character.isSpace();
        }
    }

    [[nodiscard]] const QString& text() const { return text_.characters(); }
    [[nodiscard]] bool atLineStart() const { return text().isEmpty() || text().endsWith(u'\n'); }

    void breakLine() {
        if (text().endsWith(u' ')) {
            text_.truncate(text().size() - 1);
        }
        if (!text().endsWith(u"\n\n")) {
            text_.append(u"\n", emphasis_.current());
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

    void endList() {
        if (!lists_.empty()) {
            lists_.pop_back();
        }
        endLine();
    }

    void beginItem(const HtmlTag& item) {
        endLine();
        addText(lists_.empty() ? "• " : lists_.back().markerOf(item) + u' ');
        afterBullet_ = true;
    }

    void beginShift(TagRole role) {
        if (std::ssize(shifts_) < maxNesting) {
            shifts_.push_back({role, text().size()});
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
        const bool endsInSpace = text().size() > shift.start && text().endsWith(u' ');
        text_.shift(shift.start, shift.role == TagRole::Raised ? trivia::Script::Raised : trivia::Script::Lowered);
        addText(endsInSpace ? u" " : u"");
    }

    LineBreaks lineBreaks_;
    Fragment result_;
    StyledText text_;
    HtmlEmphasis emphasis_;
    std::vector<Shift> shifts_;
    std::vector<HtmlList> lists_;
    QList<TagRole> spans_;
    QHash<QString, qsizetype> restAtLastEnd_; // By name. Searching anew for each tag would be quadratic.
    bool preformatted_ = false;
    bool inCell_ = false;
    bool afterBullet_ = false;
};

} // namespace

Fragment htmlToText(QStringView html, LineBreaks lineBreaks) {
    return HtmlReader(lineBreaks).read(html);
}

bool isSoundOrVideo(const QString& address) {
    static const QRegularExpression media(
        R"(\.(?:aac|avi|flac|m4a|m4v|midi?|mov|mp3|mp4|og[agv]|opus|wav|webm|wm[av])(?:[?#]|\z))",
        QRegularExpression::CaseInsensitiveOption);
    return address.contains(media);
}

} // namespace triada::banks
