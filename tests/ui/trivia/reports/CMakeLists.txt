triada_add_tests(SOURCES report_test.cpp LINKS ui_trivia_reports)
