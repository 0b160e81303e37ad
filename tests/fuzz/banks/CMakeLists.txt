set(helpers ${PROJECT_SOURCE_DIR}/tests/services/banks)
triada_add_service_library(fuzz_banks_targets SOURCES targets.cpp targets.h ${helpers}/round_trip.cpp ${helpers}/workbook.cpp
                              ${helpers}/office_files.cpp
                      LINKS services_banks services_questions)

# Each starts from the folder of that name in seeds/.
foreach(parser aiken anki anki_package docx h5p ods odt text_exam cloze question_json
               any_format csv gift judging markup open_trivia_db open_trivia_qa xlsx xml)
    triada_add_fuzzer(fuzz_banks_${parser} SOURCES entry.cpp LINKS fuzz_banks_targets)
    target_compile_definitions(fuzz_banks_${parser} PRIVATE FUZZED_PARSER="${parser}")
endforeach()
