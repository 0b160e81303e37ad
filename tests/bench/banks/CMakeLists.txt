triada_add_benchmark(bench_banks SOURCES bank_bench.cpp LINKS services_banks)
