add_library(test_support STATIC
    fake_clock.cpp fake_clock.h
    files.cpp files.h
    inspection.cpp inspection.h
    platform.h
    property.cpp property.h
    registry.cpp registry.h
    stage.cpp stage.h
    terminal.cpp terminal.h
    user.cpp user.h)
target_link_libraries(test_support PUBLIC ${TRIADA_TEST_LIBRARIES} ui_common app_cli_common services_store)
target_compile_definitions(test_support PRIVATE TRIADA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
triada_compile_as_test(test_support)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC test_support)
triada_compile_as_test(test_main)
