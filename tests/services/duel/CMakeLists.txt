# A benchmark uses it too, so it is optimised like the program.
triada_add_service_library(duel_simulation
    SOURCES referee.cpp referee.h simulation.cpp simulation.h
    LINKS link_test_support services_duel)
target_link_libraries(duel_simulation PRIVATE $<LINK_ONLY:test_support>) # Its flags would not match the shared header.

triada_add_tests(SOURCES bad_network_test.cpp broken_peers_test.cpp lobby_test.cpp release_1_test.cpp rich_duel_test.cpp
                         simulation_test.cpp
                 LINKS duel_simulation net_test_support)
