triada_add_tests(SOURCES document_test.cpp files_test.cpp journal_test.cpp open_file.cpp open_file.h
                         properties_test.cpp
                 LINKS services_editing)
