# A benchmark uses it too, so it is optimised like the program.
triada_add_service_library(arena_simulation
    SOURCES referee.cpp referee.h simulation.cpp simulation.h
    LINKS link_test_support services_arena_lan)
target_link_libraries(arena_simulation PRIVATE $<LINK_ONLY:test_support>) # Its flags would not match the shared header.

triada_add_tests(SOURCES loopback_test.cpp simulation_test.cpp wire_test.cpp LINKS arena_simulation net_test_support)
