triada_add_folders_below(.)

add_library(app_main OBJECT main.cpp)
target_link_libraries(app_main PUBLIC app_program app_sound services_typesetting)

add_executable(triada)
target_link_libraries(triada PRIVATE app_main resources)
add_dependencies(triada check_layers)
if(TRIADA_SOUND)
    add_dependencies(triada triada_speaker)
endif()
if(WIN32)
    include(windows/programs.cmake)
endif()
