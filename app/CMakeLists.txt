file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
list(TRANSFORM compiled REPLACE "^.*/(.*)$" "<file>\\1</file>" OUTPUT_VARIABLE entries)
list(JOIN entries "" entries)
file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix=\"/i18n\">${entries}</qresource></RCC>")
qt_add_resources(translations ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc)

mainstay_sources(sources common)
add_library(mainstay_common OBJECT ${sources} ${translations})
mainstay_configure(mainstay_common)
target_link_libraries(mainstay_common PUBLIC Mainstay::core qt6keychain)

mainstay_sources(sources cli)
add_executable(kubectl-mainstay ${sources})
mainstay_configure(kubectl-mainstay)
target_link_libraries(kubectl-mainstay PRIVATE mainstay_common CLI11::CLI11)
add_custom_command(TARGET kubectl-mainstay POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:kubectl-mainstay> -DFOLDER=${PROJECT_BINARY_DIR}/share
            -P ${PROJECT_SOURCE_DIR}/packaging/cmake/GenerateManual.cmake)

add_executable(mainstay desktop/main.cpp)
target_link_libraries(mainstay PRIVATE mainstay_common mainstay_ui)
