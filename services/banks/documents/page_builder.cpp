#include "services/banks/documents/page_builder.h"

#include <utility>

namespace triada::banks::documents {

void PageBuilder::beginParagraph(bool heading) {
    if (!line_.text().isEmpty()) { // A text box holds paragraphs inside another.
        breakLine();
    }
    line_.number = ++paragraphs_;
    line_.heading = heading;
}

void PageBuilder::breakLine() {
    Line done = std::exchange(line_, {});
    line_.number = done.number;
    if (tableDepth_ > 0 && !rows_.empty() && !rows_.back().empty()) {
        rows_.back().back().push_back(std::move(done));
    } else {
        document_.add(std::move(done));
    }
}

void PageBuilder::addTable(const std::function<void()>& walk) {
    ++tableDepth_;
    walk();
    if (--tableDepth_ == 0) {
        document_.addTable(std::exchange(rows_, {}));
    }
}

void PageBuilder::beginRow() {
    if (tableDepth_ == 1) {
        rows_.emplace_back();
    }
}

void PageBuilder::beginCell() {
    if (tableDepth_ == 1 && !rows_.empty()) {
        rows_.back().emplace_back();
    }
}

} // namespace triada::banks::documents
