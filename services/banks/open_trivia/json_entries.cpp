#include "services/banks/open_trivia/json_entries.h"

#include "services/banks/limits.h"

#include <QJsonDocument>

#include <algorithm>

namespace triada::banks {

namespace {

struct JsonEntries {
    Q_DECLARE_TR_FUNCTIONS(JsonEntries)
};

struct OpenBracket {
    qsizetype start = 0;
    int line = 0;
    std::size_t entriesBefore = 0;
    bool isEntry = false;
};

qsizetype endOfString(const QByteArray& json, qsizetype start) {
    qsizetype place = start + 1;
    while (place < json.size() && json[place] != '"') {
        place += json[place] == '\\' ? 2 : 1;
    }
    return std::min(place, json.size() - 1);
}

// An answer may read "question" too.
bool isEntryKey(QByteArrayView string, QByteArrayView rest) {
    const auto* next =
        std::ranges::find_if(rest, [](char byte) { return byte != ' ' && byte != '\t' && byte != '\n'; });
    return next != rest.end() && *next == ':' &&
           (string.compare("\"question\"", Qt::CaseInsensitive) == 0 || string == "\"correct_answer\"");
}

std::optional<Refusal> findSyntaxError(const QByteArray& json) {
    QJsonParseError error;
    if (!QJsonDocument::fromJson(json, &error).isNull()) {
        return std::nullopt;
    }
    return Refusal{static_cast<int>(json.left(error.offset).count('\n')) + 1,
                   JsonEntries::tr("The JSON is not well formed: %1.").arg(error.errorString())};
}

} // namespace

tl::expected<std::vector<JsonEntry>, Refusal> findJsonEntries(const QByteArray& json) {
    const QByteArrayView view(json);
    std::vector<JsonEntry> entries;
    std::vector<OpenBracket> open;
    int line = 1;
    for (qsizetype place = 0; place < json.size(); ++place) {
        const char byte = json[place];
        if (byte == '\n') {
            ++line;
        } else if (byte == '"' && !open.empty()) {
            const qsizetype start = std::exchange(place, endOfString(json, place));
            open.back().isEntry |= isEntryKey(view.sliced(start, place + 1 - start), view.sliced(place + 1));
        } else if (byte == '{' || byte == '[') {
            open.push_back({place, line, entries.size()});
        } else if ((byte == '}' || byte == ']') && !open.empty()) {
            if (const OpenBracket& closed = open.back(); closed.isEntry) {
                entries.resize(closed.entriesBefore);
                entries.push_back({view.sliced(closed.start, place + 1 - closed.start), closed.line});
            }
            open.pop_back();
        }
        if (std::ssize(open) > maxNesting || std::ssize(entries) > maxQuestions) {
            return tl::unexpected(
                Refusal{line, std::ssize(open) > maxNesting ? Causes::tooDeep() : Causes::tooManyQuestions()});
        }
    }
    if (const auto error = findSyntaxError(json)) {
        return tl::unexpected(*error);
    }
    return entries;
}

} // namespace triada::banks
