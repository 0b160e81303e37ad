triada_add_tests(SOURCES arena_stage.h learning_test.cpp play_test.cpp replay_test.cpp setup_test.cpp LINKS arena_examples ui_arena)
