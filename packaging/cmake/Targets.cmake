option(MAINSTAY_WERROR "Treat warnings as errors" OFF)
set(MAINSTAY_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined or thread")

set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${MAINSTAY_WERROR}>:-Werror>
                    -fstack-protector-strong -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
add_compile_definitions(QT_NO_FOREACH JSON_USE_IMPLICIT_CONVERSIONS=0 _GLIBCXX_ASSERTIONS MAINSTAY_VERSION="${PROJECT_VERSION}")
if(MAINSTAY_SANITIZE)
    add_compile_options(-fsanitize=${MAINSTAY_SANITIZE} -fno-sanitize-recover=all -O1 -g1)
    link_libraries(-fsanitize=${MAINSTAY_SANITIZE})
endif()

# Lists the sources in the given folders, and in each tool's. Each folder is compiled as one unit, or as a few where it is large:
# the JSON and Qt templates cost far more to compile than the code that uses them.
function(mainstay_sources result)
    set(all)
    list(TRANSFORM ARGN APPEND /* OUTPUT_VARIABLE patterns)
    file(GLOB inner RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ${patterns})
    list(FILTER inner INCLUDE REGEX "^tools/[a-z_]+$")
    foreach(folder IN LISTS ARGN inner)
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
        file(GLOB headers CONFIGURE_DEPENDS ${folder}/*.h)
        string(MAKE_C_IDENTIFIER ${folder} name)
        set(count 0)
        foreach(source IN LISTS sources)
            math(EXPR unit "${count} / 14")
            math(EXPR count "${count} + 1")
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name}_${unit})
        endforeach()
        list(APPEND all ${sources} ${headers})
    endforeach()
    set(${result} ${all} PARENT_SCOPE)
endfunction()

function(mainstay_configure target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    target_precompile_headers(${target} PRIVATE <nlohmann/json.hpp> <expected> <ranges> <QCoreApplication> <algorithm>
                              <chrono> <condition_variable> <future> <set> <thread> ${ARGN})
endfunction()

# Fails the build when a file includes one from a later layer. Each top folder's layers are in <folder>_layers.
function(mainstay_enforce_layers)
    set(layers)
    foreach(top IN LISTS ARGN)
        list(TRANSFORM ${top}_layers PREPEND ${top}/ OUTPUT_VARIABLE folders)
        list(APPEND layers ${folders})
    endforeach()
    list(TRANSFORM layers APPEND /* OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    add_custom_command(OUTPUT layers.checked DEPENDS ${files} VERBATIM COMMENT "Checking the layers"
        COMMAND ${CMAKE_COMMAND} "-DLAYERS=${layers}" -DROOT=${PROJECT_SOURCE_DIR}
                -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckLayers.cmake
        COMMAND ${CMAKE_COMMAND} -E touch layers.checked)
    add_custom_target(check_layers DEPENDS layers.checked)
endfunction()
