triada_add_benchmark(editor_bench SOURCES editor_bench.cpp LINKS ui_trivia_editor test_support resources benchmark::benchmark)
