#pragma once

#include "core/arena/record.h"

#include <QCoreApplication>
#include <QString>

namespace triada::cli {

class TerminalBoard {
    Q_DECLARE_TR_FUNCTIONS(TerminalBoard)

public:
    // The board in `0A` tags, and below it each standing hero's cell and health.
    static QString draw(const arena::Record& record);
};

} // namespace triada::cli
