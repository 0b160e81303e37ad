triada_add_tests(SOURCES controls_test.cpp help_test.cpp path_data_test.cpp theme_test.cpp window_test.cpp LINKS ui_common)
