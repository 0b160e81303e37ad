#pragma once

#include "core/puzzle/solver/solver.h"
#include "services/common/tables_folder.h"
#include "ui/puzzle/picture.h"

namespace triada::puzzle {

// What is slow to get ready, shared by the puzzle's pages and freed with the last of them.
struct Equipment {
    explicit Equipment(const QString& cacheFolder) : solver(std::make_shared<Solver>(tablesFolder(cacheFolder))) {}

    std::shared_ptr<Solver> solver; // Shared with work in the background, which may outlive the pages.
    Picture picture;
};

using SharedEquipment = std::shared_ptr<Equipment>;

} // namespace triada::puzzle
