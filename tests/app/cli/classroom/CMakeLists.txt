triada_add_tests(SOURCES commands_test.cpp LINKS app_cli_classroom)
