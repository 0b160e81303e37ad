triada_add_service_library(app_cli_arena
    SOURCES challenges_command.cpp challenges_command.h
            commands.cpp commands.h options.cpp options.h play_command.cpp play_command.h terminal_board.cpp
            terminal_board.h terminal_dialogue.cpp terminal_dialogue.h tournament_command.cpp tournament_command.h
    LINKS app_cli_common services_challenges)
