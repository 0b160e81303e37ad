#include "services/banks/sheets/empty_rows.h"

#include <string_view>

namespace triada::banks {

namespace {

// What follows the "<" or "</" at that place, without the prefix that some programs write.
std::string_view tagAt(std::string_view xml, std::size_t place) {
    xml.remove_prefix(place + (xml.substr(place).starts_with("</") ? 2 : 1));
    return xml.starts_with("x:") ? xml.substr(2) : xml;
}

// The end of the row that starts there, if it has a number and nothing but bare cells; 0 if not; npos if it is cut off.
std::size_t endOfEmptyRow(std::string_view xml, std::size_t start) {
    constexpr std::size_t longestName = std::string_view("</x:row>").size();
    const std::size_t tagEnd = xml.find('>', start);
    if (tagEnd == std::string_view::npos) {
        return tagEnd;
    }
    if (xml.substr(start, tagEnd - start).find(" r=") == std::string_view::npos) {
        return 0;
    }
    if (xml[tagEnd - 1] == '/') {
        return tagEnd + 1;
    }
    for (std::size_t next = xml.find('<', tagEnd); next != std::string_view::npos && next + longestName <= xml.size();
         next = xml.find('<', next + 1)) {
        const std::string_view tag = tagAt(xml, next);
        if (tag[0] != 'c') {
            return xml[next + 1] == '/' && tag.starts_with("row>") ? xml.find('>', next) + 1 : 0;
        }
    }
    return std::string_view::npos;
}

} // namespace

qsizetype dropEmptyRows(QByteArrayView bytes, QByteArray& kept) {
    constexpr std::size_t longestRow = 1'000'000; // 16,384 bare cells.
    constexpr std::size_t longestStart = std::string_view("<x:row ").size();
    const std::string_view xml(bytes.data(), bytes.size());
    std::size_t copied = 0;
    std::size_t place = xml.find('<');
    while (place != std::string_view::npos && place + longestStart <= xml.size()) {
        const std::size_t end =
            tagAt(xml, place).starts_with("row ") ? endOfEmptyRow(xml.substr(0, place + longestRow), place) : 0;
        if (end == std::string_view::npos && xml.size() - place < longestRow) {
            break;
        }
        if (end == std::string_view::npos) {
            place = xml.find('<', place + longestRow);
        } else if (end > 0) {
            kept.append(bytes.sliced(static_cast<qsizetype>(copied), static_cast<qsizetype>(place - copied)));
            copied = end;
            place = xml.find('<', end);
        } else {
            place = xml.find('<', place + 1);
        }
    }
    const auto done = static_cast<qsizetype>(std::min(place, xml.size()));
    kept.append(bytes.first(done).sliced(static_cast<qsizetype>(copied)));
    return done;
}

} // namespace triada::banks
