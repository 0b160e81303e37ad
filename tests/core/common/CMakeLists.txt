triada_add_tests(SOURCES nickname_test.cpp random_test.cpp LINKS core_common)
