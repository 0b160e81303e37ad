#pragma once

#include "core/puzzle/solver/solver.h"
#include "services/common/tables_folder.h"
#include "ui/puzzle/picture.h"

namespace triada::puzzle {

// What is slow to get ready, shared by the puzzle's pages and freed with the last of them.
struct Equipment {
    explicit Equipment(const QString& cacheFolder) : solver(tablesFolder(cacheFolder)) {}

    Solver solver;
    Picture picture;
};

using SharedEquipment = std::shared_ptr<Equipment>;

} // namespace triada::puzzle
