mainstay_sources(sources ${core_layers})
file(GLOB rule_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/tools/*.yaml)
list(TRANSFORM rule_files REPLACE "^.*/(.*)$" "<file alias='\\1'>\\0</file>")
list(JOIN rule_files "\n" rule_files)
file(CONFIGURE OUTPUT rules.qrc CONTENT "<RCC><qresource prefix='/tools'>\n${rule_files}\n</qresource></RCC>\n" @ONLY)
qt_add_resources(resources ${PROJECT_SOURCE_DIR}/resources/core.qrc ${CMAKE_CURRENT_BINARY_DIR}/rules.qrc)
add_library(mainstay_core STATIC ${sources} ${resources})
add_library(Mainstay::core ALIAS mainstay_core)
mainstay_configure(mainstay_core)
add_dependencies(mainstay_core check_layers)
set_target_properties(mainstay_core PROPERTIES EXPORT_NAME core)
target_compile_features(mainstay_core PUBLIC cxx_std_23)
target_include_directories(mainstay_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/mainstay>)
target_include_directories(mainstay_core SYSTEM PRIVATE ${LIBYAML_INCLUDE_DIR} ${PROTOZERO_INCLUDE_DIR}
                           ${ZSTD_INCLUDE_DIR})
target_link_libraries(mainstay_core
    PUBLIC Qt6::Core nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE CURL::libcurl OpenSSL::SSL ZLIB::ZLIB SQLite3::SQLite3 simdjson::simdjson yaml-cpp ${LIBYAML_LIBRARY} ${ZSTD_LIBRARY})
