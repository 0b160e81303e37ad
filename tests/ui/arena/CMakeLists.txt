triada_add_tests(SOURCES arena_stage.h lan_match_test.cpp lan_stage.h learning_test.cpp lobby_test.cpp play_test.cpp
                         replay_test.cpp setup_test.cpp
                 LINKS arena_examples net_test_support ui_arena)
