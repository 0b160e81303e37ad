triada_add_tests(SOURCES challenges_test.cpp commands_test.cpp LINKS app_cli_arena)
