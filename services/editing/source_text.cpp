#include "services/editing/source_text.h"

#include "services/banks/xml/prolog.h"
#include "services/editing/splicer.h"

#include <algorithm>

namespace triada::editing {
namespace {

// The place that the question had in the source, or -1.
int ownPlace(const trivia::BankEntry& entry) {
    return entry.provenance.copy ? -1 : entry.provenance.source;
}

} // namespace

SourceText::SourceText(const QByteArray& utf8, std::string title) : title_(std::move(title)) {
    const std::string_view text(utf8.constData(), utf8.size());
    const auto rootBegin = static_cast<std::size_t>(banks::readProlog(utf8).length);
    text_ = withEndTag(text, outlineAt(text, rootBegin), "\n");
    root_ = outlineAt(text_, rootBegin);
    findQuestionsIn(root_);
    for (std::size_t next = 1; next < places_.size(); ++next) {
        if (Place& place = places_[next - 1]; isHeading(place, places_[next])) {
            place.withComments.begin = place.element.begin;
        }
    }
}

void SourceText::findQuestionsIn(const Outline& parent) {
    std::size_t floor = parent.content.begin;
    for (const Outline& child : childrenOf(text_, parent)) {
        if (isNamed(child.name, "question")) {
            places_.push_back({child.whole, withComments(text_, child.whole, floor)});
        } else {
            findQuestionsIn(child);
        }
        floor = pastEndOfLineComment(text_, child.whole.end);
    }
}

// A comment that opens a paragraph of several questions is about them all.
bool SourceText::isHeading(const Place& place, const Place& next) const {
    const Span above = spaceBefore(text_, place.withComments.begin);
    const Span between = spaceBefore(text_, next.element.begin);
    const bool opensParagraph = above.begin == root_.content.begin || lineBreaksIn(text_, above) > 1;
    return opensParagraph && between.begin == place.withComments.end && lineBreaksIn(text_, between) <= 1;
}

std::string SourceText::with(const trivia::BankContents& contents, const QuestionWriter& write) const {
    Splicer splicer(text_);
    if (contents.title != title_) {
        splicer.setAttribute(root_, "title", QString::fromStdString(contents.title));
    }
    const std::vector<bool> stays = whichStay(contents.entries);
    clearPlaces(splicer, contents, stays);

    // The others go after the last question that stayed, or else before the first that will.
    const auto first = static_cast<std::size_t>(std::ranges::find(stays, true) - stays.begin());
    const Place* anchor = first < stays.size() ? &places_[ownPlace(*contents.entries[first])] : nullptr;
    const std::string blank = blankLine();
    for (std::size_t index = 0; index < stays.size(); ++index) {
        const trivia::BankEntry& entry = *contents.entries[index];
        if (stays[index]) {
            anchor = &places_[ownPlace(entry)];
            if (std::string text = write(entry, {}); text != anchor->element.in(text_)) {
                splicer.replace(anchor->element, std::move(text));
            }
            continue;
        }
        const Indents indents = indentsAt(anchor);
        const std::string text = carried(entry, write(entry, indents));
        const std::string gap = blank + indents.question;
        if (anchor == nullptr) {
            splicer.insert(spaceBefore(text_, root_.content.end).begin, gap + text);
        } else if (index < first) {
            splicer.insert(anchor->withComments.begin, text + gap);
        } else {
            splicer.insert(anchor->withComments.end, gap + text);
        }
    }
    return splicer.result();
}

// A question that was not moved stays in its place. So does one that was moved back between its old neighbours.
std::vector<bool> SourceText::whichStay(const std::vector<trivia::EntryPtr>& entries) const {
    std::vector<int> ceilings(entries.size());
    auto ceiling = static_cast<int>(places_.size());
    for (std::size_t index = entries.size(); index-- > 0;) {
        ceilings[index] = ceiling;
        if (ownPlace(*entries[index]) >= 0 && !entries[index]->provenance.moved) {
            ceiling = std::min(ceiling, ownPlace(*entries[index]));
        }
    }
    std::vector<bool> stays;
    int floor = -1;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const int place = ownPlace(*entries[index]);
        stays.push_back(floor < place && place < ceilings[index]);
        floor = stays.back() ? place : floor;
    }
    return stays;
}

// A comment beside a deleted question is kept: it may be the heading of those that follow.
void SourceText::clearPlaces(Splicer& splicer, const trivia::BankContents& contents,
                             const std::vector<bool>& stays) const {
    enum class Fate { Deleted, Moved, Stays };
    std::vector<Fate> fates(places_.size(), Fate::Deleted);
    for (std::size_t index = 0; index < stays.size(); ++index) {
        if (const int place = ownPlace(*contents.entries[index]); place >= 0) {
            fates[place] = stays[index] ? Fate::Stays : Fate::Moved;
        }
    }
    for (std::size_t place = 0; place < places_.size(); ++place) {
        if (fates[place] != Fate::Stays) {
            splicer.remove(fates[place] == Fate::Moved ? places_[place].withComments : places_[place].element);
        }
    }
}

Indents SourceText::indentsAt(const Place* place) const {
    Indents indents;
    if (place != nullptr) {
        indents.question = indentBefore(text_, place->withComments.begin).in(text_);
        const std::vector<Outline> children = childrenOf(text_, outlineAt(text_, place->element.begin));
        const Span indent = children.empty() ? Span() : indentBefore(text_, children.front().whole.begin);
        indents.child = lineBreaksIn(text_, indent) > 0 ? std::string(indent.in(text_)) : indents.question + "  ";
    }
    return indents;
}

// If most questions have one above.
std::string SourceText::blankLine() const {
    const auto parted = std::ranges::count_if(places_, [this](const Place& place) {
        return lineBreaksIn(text_, spaceBefore(text_, place.withComments.begin)) > 1;
    });
    return parted > 0 && 2 * parted >= std::ssize(places_) ? "\n" : "";
}

std::string SourceText::carried(const trivia::BankEntry& entry, const std::string& question) const {
    if (ownPlace(entry) < 0) {
        return question;
    }
    const auto [element, whole] = places_[ownPlace(entry)];
    return std::string(Span{whole.begin, element.begin}.in(text_))
        .append(question)
        .append(Span{element.end, whole.end}.in(text_));
}

} // namespace triada::editing
