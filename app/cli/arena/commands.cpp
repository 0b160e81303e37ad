#include "app/cli/arena/commands.h"

#include "app/cli/arena/challenges_command.h"
#include "app/cli/arena/play_command.h"
#include "app/cli/arena/tournament_command.h"

namespace triada::cli {

Commands arenaCommands() {
    return {
        {"arena", "play", PlayCommand::tr("Plays the arena in a terminal. Each input line is a turn: DX DY [TARGET]."),
         &PlayCommand::play},
        {"arena", "replay", PlayCommand::tr("Checks a saved match and prints its turns."), &PlayCommand::replay},
        {"arena", "tournament", TournamentCommand::tr("Plays computer players against each other and counts the wins."),
         &TournamentCommand::run},
        {"arena", "challenges", ChallengesCommand::tr("Lists the challenges, each with its par in turns."),
         &ChallengesCommand::run},
    };
}

} // namespace triada::cli
