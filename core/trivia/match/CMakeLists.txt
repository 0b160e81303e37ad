triada_add_core_library(core_trivia_match
    SOURCES carriage.cpp carriage.h
            deck.cpp deck.h door.cpp door.h guest.cpp guest.h heartbeat.h host.cpp host.h match.cpp
            match.h match_view.cpp messages.cpp messages.h question_key.cpp question_key.h round.cpp round.h
            setup.h tally.cpp tally.h timing.h view.h
    LINKS core_room core_trivia_questions)
