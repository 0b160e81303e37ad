#pragma once

#include "services/banks/bank_files.h"

#include <functional>

namespace triada::trivia {

struct EditRequest {
    QString path; // Empty for a new bank.
    LoadOptions options;
    int line = 0;                                   // The question to start at, by its line in the file.
    std::function<void(const QString& path)> saved; // Called after each save. May be null.
};

using EditorOpener = std::function<void(const EditRequest&)>;

} // namespace triada::trivia
