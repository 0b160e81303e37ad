triada_add_tests(SOURCES database_test.cpp sqlite_store_test.cpp LINKS services_store)
