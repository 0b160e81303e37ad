# It reads Linux's own accounts of time and memory.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    triada_add_benchmark(bench_class SOURCES class_bench.cpp LINKS web_test_support test_support ui_trivia_classroom resources)
endif()
