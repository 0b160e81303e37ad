triada_add_benchmark(bench_banks SOURCES bank_bench.cpp LINKS services_banks)
triada_add_benchmark(bench_sheets SOURCES sheet_bench.cpp ${PROJECT_SOURCE_DIR}/tests/services/banks/workbook.cpp
                     ${PROJECT_SOURCE_DIR}/tests/services/banks/office_files.cpp LINKS services_banks services_store)
