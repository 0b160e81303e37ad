#pragma once

#include "services/banks/documents/document.h"

#include <functional>

namespace triada::banks::documents {

// Collects the paragraphs and tables that a word processor's file is walked into.
class PageBuilder {
public:
    void beginParagraph(bool heading);
    void breakLine();
    // The one being written.
    [[nodiscard]] Line& line() { return line_; }

    // `walk` gives the rows and cells. A table inside a cell is only more lines of that cell.
    void addTable(const std::function<void()>& walk);
    void beginRow();
    void beginCell();

    [[nodiscard]] const Document& document() const { return document_; }

private:
    Document document_;
    Line line_;
    int paragraphs_ = 0;
    int tableDepth_ = 0;
    std::vector<std::vector<Document::Cell>> rows_;
};

} // namespace triada::banks::documents
