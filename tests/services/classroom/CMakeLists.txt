triada_add_tests(SOURCES classroom_test.cpp roster_test.cpp LINKS services_classroom)
