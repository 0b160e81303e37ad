# Run from the top of a source tree, it fails if an include runs against app → ui → services → core.

function(forbid folder pattern)
    file(GLOB_RECURSE sources ${folder}/*.cpp ${folder}/*.h)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} includes REGEX "^ *# *include *[\"<](\\.\\./)*(${pattern})")
        foreach(include IN LISTS includes)
            message(SEND_ERROR "${source}: ${folder} may not have ${include}")
        endforeach()
    endforeach()
endfunction()

forbid(core "Q|services/|ui/|app/")
forbid(services "QtWidgets|ui/|app/")
forbid(app/cli "QtWidgets|ui/")
forbid(ui "app/")
