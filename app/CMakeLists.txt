file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
list(TRANSFORM compiled REPLACE "^.*/(.*)$" "<file>\\1</file>" OUTPUT_VARIABLE entries)
list(JOIN entries "" entries)
file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix=\"/i18n\">${entries}</qresource></RCC>")
qt_add_resources(translations ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc)

add_library(mainstay_common OBJECT common/startup.cpp ${translations})
target_link_libraries(mainstay_common PUBLIC Mainstay::core)
# Apart, so that the tests can link the command line with a keychain of their own.
add_library(mainstay_keychain OBJECT common/keychain.cpp)
target_link_libraries(mainstay_keychain PUBLIC Mainstay::core qt6keychain)

mainstay_sources(sources cli)
add_library(mainstay_cli OBJECT ${sources})
mainstay_configure(mainstay_cli)
target_link_libraries(mainstay_cli PUBLIC Mainstay::core PRIVATE CLI11::CLI11)
add_executable(kubectl-mainstay)
target_link_libraries(kubectl-mainstay PRIVATE mainstay_cli mainstay_common mainstay_keychain)
add_custom_command(TARGET kubectl-mainstay POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:kubectl-mainstay> -DFOLDER=${PROJECT_BINARY_DIR}/share
            -P ${PROJECT_SOURCE_DIR}/packaging/cmake/GenerateManual.cmake)

add_executable(mainstay desktop/main.cpp)
target_link_libraries(mainstay PRIVATE mainstay_common mainstay_keychain mainstay_ui)

# The compiler's libstdc++ is newer than that of the systems which the packages are for.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT MAINSTAY_SANITIZE)
    foreach(program IN ITEMS mainstay kubectl-mainstay)
        target_link_options(${program} PRIVATE -static-libstdc++)
    endforeach()
endif()
