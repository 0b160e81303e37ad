triada_add_tests(SOURCES answer_summary_test.cpp database_test.cpp store_test.cpp LINKS services_store)
