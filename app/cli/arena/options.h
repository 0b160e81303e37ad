#pragma once

#include "app/cli/common/invocation.h"
#include "core/arena/setup.h"

#include <optional>
#include <vector>

namespace triada::cli {

// The options that the arena's commands share. A reader that gives nothing has already reported bad usage.
class ArenaOptions {
    Q_DECLARE_TR_FUNCTIONS(ArenaOptions)

public:
    // "easy, greedy, careful or hard"
    static QString levels();

    static QCommandLineOption rulesOption();
    static std::optional<arena::Rules> rules(Invocation& invocation);

    // Every --player NAME:CLASS[@X,Y] and --bot LEVEL:CLASS[@X,Y], in the order given.
    static std::optional<std::vector<arena::Player>> players(Invocation& invocation);

    // "NAME:CLASS[@X,Y]". The name may itself hold a colon or an at sign.
    static std::optional<arena::Player> parsePerson(const QString& text);
    // "LEVEL:CLASS[@X,Y]"
    static std::optional<arena::Player> parseBot(const QString& text);
};

} // namespace triada::cli
