#pragma once

#include "app/cli/common/invocation.h"

namespace triada::cli {

class ChallengesCommand {
    Q_DECLARE_TR_FUNCTIONS(ChallengesCommand)

public:
    static ExitCode run(Invocation& invocation);

private:
    // Proves a file's par, and prints a win that makes it.
    static ExitCode check(Invocation& invocation, const QString& path);
};

} // namespace triada::cli
