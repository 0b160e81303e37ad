triada_add_service_library(services_common
    SOURCES
        atomic_file.cpp atomic_file.h
        background_job.cpp background_job.h
        clock.cpp clock.h
        csv_file.cpp csv_file.h
        file_kind.h
        file_watch.cpp file_watch.h
        held_file.cpp held_file.h
        json.h
        language.cpp language.h
        late_library.h
        log.cpp log.h
        log_file.cpp log_file.h
        same_file.h
        tables_folder.h
        user_folders.cpp user_folders.h
    LINKS core_common)
