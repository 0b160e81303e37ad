# The benchmark uses these too, so they are optimised like the program.
triada_add_service_library(web_test_support
    SOURCES support/phone.cpp support/phone.h support/served_class.cpp support/served_class.h
    LINKS services_web)
target_link_libraries(web_test_support PRIVATE $<LINK_ONLY:test_support>) # Its flags would not match the shared header.

triada_add_tests(SOURCES http_test.cpp limits_test.cpp playing_test.cpp secrets_test.cpp LINKS web_test_support)
