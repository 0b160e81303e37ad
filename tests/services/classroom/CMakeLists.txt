# The benchmark uses it too, so it is optimised like the program.
triada_add_service_library(class_simulation
    SOURCES simulation/class_referee.cpp simulation/class_referee.h simulation/class_simulation.cpp
            simulation/class_simulation.h simulation/simulated_phone.cpp simulation/simulated_phone.h
    LINKS services_web)
target_link_libraries(class_simulation PRIVATE $<LINK_ONLY:test_support>) # Its flags would not match the shared header.

triada_add_tests(SOURCES classroom_test.cpp roster_test.cpp sample_class.h simulation_test.cpp LINKS class_simulation)
