#pragma once

#include "services/banks/documents/document.h"
#include "services/banks/sheets/package.h"

namespace triada::banks::documents {

// Collects the paragraphs and tables that a word processor's file is walked into, and imports the result.
class PageBuilder {
public:
    PageBuilder(Package& package, Import& import) : package_(package), import_(import) {}

    void beginParagraph(bool heading);
    void breakLine();
    void endParagraph();
    // The one being written.
    [[nodiscard]] Line& line() { return line_; }

    // `walk` gives the rows and cells. A table inside a cell is only more lines of that cell.
    void addTable(const std::function<void()>& walk);
    void beginRow();
    void beginCell();

    void finish();

private:
    Package& package_;
    Import& import_;
    Document document_;
    Line line_;
    int paragraphs_ = 0;
    int tableDepth_ = 0;
    std::vector<std::vector<Document::Cell>> rows_;
};

} // namespace triada::banks::documents
