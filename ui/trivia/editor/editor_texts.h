#pragma once

#include "services/editing/editor_file.h"

#include <QCoreApplication>

namespace triada::trivia {

// The editor's longer messages.
class EditorTexts {
    Q_DECLARE_TR_FUNCTIONS(EditorTexts)

public:
    [[nodiscard]] static QString help(); // Markdown.
    // Why saving will make a copy; empty if it will not.
    [[nodiscard]] static QString opened(const EditorFile& file, const EditedBank& bank);
    [[nodiscard]] static QString pasted(int added, int leftOut);
    [[nodiscard]] static QString saved(const EditorFile& file, int faultyCount);
};

} // namespace triada::trivia
