#include "app/program/commands.h"

#include "app/cli/arena/commands.h"
#include "app/cli/bank/commands.h"
#include "app/cli/classroom/commands.h"
#include "app/cli/puzzle/commands.h"
#include "app/program/folders.h"

namespace triada {

cli::Commands allCommands() {
    cli::Commands commands;
    for (const cli::Commands& group : {cli::bankCommands(), cli::classCommands(Folders::standard().progress),
                                       cli::arenaCommands(), cli::puzzleCommands()}) {
        commands.insert(commands.end(), group.begin(), group.end());
    }
    return commands;
}

} // namespace triada
