# The benchmarks use these too, so they are optimised like the program.
triada_add_service_library(link_test_support
    SOURCES support/delay_line.h support/proxy.cpp support/proxy.h support/simulated_network.cpp
            support/simulated_network.h
    LINKS services_net)
triada_add_service_library(net_test_support
    SOURCES support/loopback.cpp support/loopback.h
    LINKS link_test_support services_duel)
target_link_libraries(net_test_support PRIVATE $<LINK_ONLY:test_support>) # Its flags would not match the shared header.

triada_add_tests(SOURCES addresses_test.cpp discovery_test.cpp wire_test.cpp LINKS net_test_support)
