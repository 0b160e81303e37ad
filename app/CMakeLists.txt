triada_add_folders_below(.)

add_executable(triada main.cpp)
target_link_libraries(triada PRIVATE app_program app_sound resources services_typesetting)
add_dependencies(triada check_layers)
if(TRIADA_SOUND)
    add_dependencies(triada triada_speaker)
endif()
