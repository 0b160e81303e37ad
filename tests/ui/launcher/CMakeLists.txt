triada_add_tests(SOURCES launcher_test.cpp progress_test.cpp settings_test.cpp LINKS ui_launcher)
