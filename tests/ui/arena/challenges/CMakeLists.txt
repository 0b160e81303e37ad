triada_add_tests(SOURCES challenges_test.cpp LINKS ui_arena ui_launcher)
