triada_add_fuzzer(fuzz_wire SOURCES wire_fuzzer.cpp LINKS services_duel)
