triada_add_service_library(services_challenges
    SOURCES challenge_files.cpp challenge_files.h challenge_wording.cpp challenge_wording.h
    LINKS core_arena_challenges services_arena)
