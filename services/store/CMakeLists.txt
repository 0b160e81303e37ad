triada_add_service_library(services_store
    SOURCES database.cpp database.h running_copy.cpp running_copy.h schema.cpp schema.h sqlite_store.cpp sqlite_store.h
            store.h store_keys.cpp store_keys.h
    LINKS services_common Qt6::Sql)
