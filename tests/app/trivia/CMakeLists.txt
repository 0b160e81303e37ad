triada_add_tests(SOURCES coming_back_test.cpp duel_test.cpp joining_test.cpp learning_test.cpp player_window.cpp player_window.h
                         one_screen_test.cpp solo_test.cpp start_test.cpp
                 LINKS app_trivia net_test_support web_test_support)
