triada_add_tests(SOURCES deck_test.cpp door_test.cpp duel_test.cpp heartbeat_test.cpp sample_questions.h solo_test.cpp
                         tally_test.cpp
                 LINKS core_trivia_match)
