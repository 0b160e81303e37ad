# The pupils' page in a real browser. scripts/test installs what that needs. Without it, the test is skipped.
add_executable(scripted_teacher scripted_teacher.cpp)
target_link_libraries(scripted_teacher PRIVATE services_banks services_web resources)
add_dependencies(app_tests scripted_teacher)

foreach(name playing reconnecting teaching)
    add_test(NAME web/${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${name}.test.js)
    set_tests_properties(web/${name} PROPERTIES ENVIRONMENT TRIADA_BUILD=${PROJECT_BINARY_DIR} SKIP_RETURN_CODE 77)
endforeach()
