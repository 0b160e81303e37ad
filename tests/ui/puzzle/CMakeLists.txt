triada_add_tests(SOURCES coach_test.cpp learn_test.cpp play_test.cpp player.cpp player.h progress_test.cpp setup_test.cpp
                 LINKS ui_puzzle)
