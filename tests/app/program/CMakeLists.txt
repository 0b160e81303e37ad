triada_add_tests(
    SOURCES
        class_test.cpp
        desktop_test.cpp
        kill_test.cpp
        monkey.cpp monkey.h monkey_test.cpp
        process_test.cpp
        recovery_test.cpp
        release_one_test.cpp
        run.h
        translations_test.cpp
    LINKS app_program web_test_support)
set_tests_properties(app/program/translations PROPERTIES ENVIRONMENT LUPDATE=$<TARGET_FILE:Qt6::lupdate>)

foreach(program endless_player endless_typist)
    add_executable(${program} ${program}.cpp)
    target_link_libraries(${program} PRIVATE test_support app_program resources)
    triada_compile_as_test(${program})
endforeach()
add_dependencies(app_tests endless_player endless_typist triada)
