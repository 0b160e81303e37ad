#include "services/editing/outline.h"

#include <QByteArrayView>

#include <algorithm>
#include <optional>

namespace triada::editing {
namespace {

constexpr std::string_view xmlSpace = " \t\n";
constexpr std::string_view commentStart = "<!--";
constexpr std::string_view commentEnd = "-->";

struct Tag {
    enum class Kind { Start, End, SelfClosing, Remark, Data };

    Kind kind;
    Span span;
};

std::size_t past(std::string_view text, std::string_view mark, std::size_t from) {
    const std::size_t place = text.find(mark, from);
    return place == std::string_view::npos ? text.size() : place + mark.size();
}

// An attribute's value may hold a ">".
std::size_t pastTag(std::string_view text, std::size_t place) {
    while (place < text.size() && text[place] != '>') {
        const bool quoted = text[place] == '"' || text[place] == '\'';
        place = quoted ? past(text, text.substr(place, 1), place + 1) : place + 1;
    }
    return std::min(place + 1, text.size());
}

std::optional<Tag> nextTag(std::string_view text, Span within) {
    const std::size_t begin = text.substr(0, within.end).find('<', within.begin);
    if (begin == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view rest = text.substr(begin);
    if (rest.starts_with(commentStart)) {
        return Tag{Tag::Kind::Remark, {begin, past(text, commentEnd, begin + commentStart.size())}};
    }
    if (rest.starts_with("<?")) {
        return Tag{Tag::Kind::Remark, {begin, past(text, "?>", begin + 2)}};
    }
    if (rest.starts_with("<![CDATA[")) {
        return Tag{Tag::Kind::Data, {begin, past(text, "]]>", begin)}};
    }
    const Span span{begin, pastTag(text, begin)};
    if (rest.starts_with("</")) {
        return Tag{Tag::Kind::End, span};
    }
    return Tag{span.in(text).ends_with("/>") ? Tag::Kind::SelfClosing : Tag::Kind::Start, span};
}

// Processing instructions count as comments.
std::vector<Span> commentSpans(std::string_view text, Span within) {
    std::vector<Span> comments;
    while (const auto tag = nextTag(text, within)) {
        if (tag->kind == Tag::Kind::Remark) {
            comments.push_back(tag->span);
        }
        within.begin = tag->span.end;
    }
    return comments;
}

} // namespace

Outline outlineAt(std::string_view text, std::size_t begin) {
    const Span startTag{begin, pastTag(text, begin)};
    Outline element{
        Span{begin + 1, text.find_first_of(" \t\n/>", begin)}.in(text), startTag, {startTag.end, startTag.end}};
    for (int depth = startTag.in(text).ends_with("/>") ? 0 : 1; depth > 0;) {
        const auto tag = nextTag(text, {element.whole.end, text.size()});
        if (!tag) {
            break;
        }
        depth += (tag->kind == Tag::Kind::Start ? 1 : 0) - (tag->kind == Tag::Kind::End ? 1 : 0);
        element.content.end = tag->span.begin;
        element.whole.end = tag->span.end;
    }
    return element;
}

std::vector<Outline> childrenOf(std::string_view text, const Outline& parent) {
    std::vector<Outline> children;
    for (Span rest = parent.content; const auto tag = nextTag(text, rest);) {
        const bool isElement = tag->kind == Tag::Kind::Start || tag->kind == Tag::Kind::SelfClosing;
        rest.begin = isElement ? children.emplace_back(outlineAt(text, tag->span.begin)).whole.end : tag->span.end;
    }
    return children;
}

std::vector<AttributeOutline> attributesOf(std::string_view text, const Outline& element) {
    const std::string_view tag = text.substr(0, element.content.begin);
    std::vector<AttributeOutline> attributes;
    for (std::size_t begin = element.whole.begin + 1 + element.name.size();;) {
        const std::size_t quote = tag.find_first_of("\"'", begin);
        if (quote == std::string_view::npos) {
            return attributes;
        }
        const std::size_t end = past(tag, tag.substr(quote, 1), quote + 1);
        const std::size_t nameBegin = spaceAfter(tag, begin).end;
        const Span name{nameBegin, tag.find_first_of(" \t\n=", nameBegin)};
        attributes.push_back({name.in(tag), {begin, end}, {quote + 1, end - 1}});
        begin = end;
    }
}

std::string commentsIn(std::string_view text, Span span) {
    std::string comments;
    for (const Span comment : commentSpans(text, span)) {
        comments += comment.in(text);
    }
    return comments;
}

bool isNamed(std::string_view written, std::string_view name) {
    const auto local = [](std::string_view whole) {
        const std::string_view part = whole.substr(whole.find(':') + 1);
        return QByteArrayView(part.data(), std::ssize(part));
    };
    return local(written).compare(local(name), Qt::CaseInsensitive) == 0;
}

Span spaceBefore(std::string_view text, std::size_t place) {
    return {text.substr(0, place).find_last_not_of(xmlSpace) + 1, place};
}

Span spaceAfter(std::string_view text, std::size_t place) {
    return {place, std::min(text.find_first_not_of(xmlSpace, place), text.size())};
}

Span indentBefore(std::string_view text, std::size_t place) {
    const Span space = spaceBefore(text, place);
    const std::size_t lastBreak = space.in(text).rfind('\n');
    return lastBreak == std::string_view::npos ? space : Span{space.begin + lastBreak, place};
}

int lineBreaksIn(std::string_view text, Span span) {
    return static_cast<int>(std::ranges::count(span.in(text), '\n'));
}

Span withComments(std::string_view text, Span element, std::size_t floor) {
    Span span{element.begin, pastEndOfLineComment(text, element.end)};
    for (std::vector<Span> comments = commentSpans(text, {floor, element.begin}); !comments.empty();
         comments.pop_back()) {
        const Span below = spaceBefore(text, span.begin);
        const bool startsALine = lineBreaksIn(text, spaceBefore(text, comments.back().begin)) > 0;
        if (below.begin != comments.back().end || lineBreaksIn(text, below) > 1 || !startsALine) {
            break;
        }
        span.begin = comments.back().begin;
    }
    return span;
}

std::size_t pastEndOfLineComment(std::string_view text, std::size_t place) {
    const Span space = spaceAfter(text, place);
    if (lineBreaksIn(text, space) > 0 || !text.substr(space.end).starts_with(commentStart)) {
        return place;
    }
    const std::size_t end = past(text, commentEnd, space.end + commentStart.size());
    return lineBreaksIn(text, spaceAfter(text, end)) > 0 ? end : place;
}

} // namespace triada::editing
