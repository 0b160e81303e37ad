include(${PROJECT_SOURCE_DIR}/scripts/cmake/TestTargets.cmake)

add_subdirectory(support)
foreach(layer core services ui app)
    triada_add_test_program(${layer}_tests)
endforeach()

triada_add_folders_below(core services ui app)
if(TRIADA_BENCHMARKS)
    triada_add_folders_below(bench fuzz)
endif()
add_subdirectory(web)
