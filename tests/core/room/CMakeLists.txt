triada_add_tests(SOURCES room_test.cpp LINKS core_room)
