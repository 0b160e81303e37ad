triada_add_tests(
    SOURCES aiken_test.cpp cards_test.cpp csv_test.cpp decoding_test.cpp gift_test.cpp disk_test.cpp markup_test.cpp
            moodle_xml_test.cpp ods_test.cpp open_trivia_test.cpp pictures_test.cpp readings_test.cpp real_files_test.cpp trivia_xml_test.cpp
            any_bank.cpp any_bank.h trivia_xml_2_test.cpp writers_test.cpp xlsx_test.cpp
            outline.cpp outline.h round_trip.cpp round_trip.h workbook.cpp workbook.h
            anki_package_test.cpp h5p_test.cpp office_exam_test.cpp office_files.cpp office_files.h text_exam_test.cpp
    LINKS services_banks)
