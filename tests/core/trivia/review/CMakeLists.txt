triada_add_tests(SOURCES returning_test.cpp schedule_test.cpp LINKS core_trivia_review)
