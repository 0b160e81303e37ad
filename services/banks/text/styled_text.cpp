#include "services/banks/text/styled_text.h"

#include "core/trivia/text/scripts.h"

namespace triada::banks {
namespace {

using trivia::Script;
using trivia::TextStyle;

// From the first character that is no space to just past the last.
std::pair<qsizetype, qsizetype> trimmedRange(QStringView whole, qsizetype start) {
    const QStringView words = whole.sliced(start).trimmed();
    return {words.begin() - whole.begin(), words.end() - whole.begin()};
}

TextStyle sharedStyle(TextStyle one, TextStyle other) {
    return {one.bold && other.bold, one.italic && other.italic, one.underline && other.underline,
            one.code && other.code, one.script == other.script ? one.script : Script::Baseline};
}

} // namespace

void StyledText::append(QStringView characters, TextStyle style) {
    characters_ += characters;
    styles_.resize(characters_.size(), style);
}

void StyledText::truncate(qsizetype length) {
    characters_.truncate(length);
    styles_.resize(characters_.size());
}

void StyledText::shift(qsizetype start, Script script) {
    const auto [first, last] = trimmedRange(characters_, std::min(start, characters_.size()));
    const TextStyle style = first < last ? styles_[first] : TextStyle();
    // A script has one level, so one within it becomes Unicode's.
    const bool nested = std::any_of(styles_.begin() + first, styles_.begin() + last,
                                    [](TextStyle each) { return each.script != Script::Baseline; });
    StyledText inner;
    inner.characters_ = characters_.sliced(first, last - first);
    inner.styles_.assign(styles_.begin() + first, styles_.begin() + last);
    const std::string plain = trivia::plainOf(inner.packed().toStdString());
    const bool raisedAlready = trivia::inPlainScript(plain, script) == plain; // "º", "™".
    truncate(start);
    append(nested ? QString::fromStdString(plain) : inner.characters_, style);
    for (std::size_t index = 0; start + index < styles_.size(); ++index) {
        TextStyle& each = styles_[start + index];
        each = nested ? style : inner.styles_[index];
        each.script = raisedAlready ? Script::Baseline : script;
    }
}

QString StyledText::packed() const {
    const auto [first, last] = trimmedRange(characters_, 0);
    // Editors leave emphasis on stray spaces. A space keeps only what the characters on both sides of it have.
    std::vector<TextStyle> styles = styles_;
    for (qsizetype place = first + 1; place < last; ++place) {
        styles[place] = characters_[place].isSpace() ? sharedStyle(styles[place], styles[place - 1]) : styles[place];
    }
    for (qsizetype place = last - 2; place > first; --place) {
        styles[place] = characters_[place].isSpace() ? sharedStyle(styles[place], styles[place + 1]) : styles[place];
    }
    QString packed;
    for (qsizetype start = first, end = first; start < last; start = end) {
        while (end < last && styles[end] == styles[start]) {
            ++end;
        }
        const QString stretch = characters_.sliced(start, end - start);
        packed += styles[start] == TextStyle() ? stretch : withStyle(stretch, styles[start]);
    }
    return QString::fromStdString(trivia::RichText(packed.toStdString()).packed());
}

QString withStyle(const QString& packed, TextStyle style) {
    std::vector<trivia::Run> runs = trivia::RichText(packed.toStdString()).runs();
    for (trivia::Run& run : runs) {
        const TextStyle own = run.style;
        run.style = {own.bold || style.bold, own.italic || style.italic, own.underline || style.underline,
                     own.code || style.code, own.script == Script::Baseline ? style.script : own.script};
    }
    return QString::fromStdString(trivia::RichText(std::move(runs)).packed());
}

} // namespace triada::banks
