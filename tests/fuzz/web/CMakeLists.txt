triada_add_fuzzer(fuzz_class SOURCES class_fuzzer.cpp LINKS web_test_support)
