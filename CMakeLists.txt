cmake_minimum_required(VERSION 4.4)
project(Mainstay VERSION 0.4.0 LANGUAGES CXX
        DESCRIPTION "Who owns what in a Kubernetes cluster, what will change, and how to take it back")

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Mainstay needs GCC 16, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# There are no modules, and a scanned file is left out of its unity group.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(GNUInstallDirs)
include(CTest)
include(packaging/cmake/Dependencies.cmake)
include(packaging/cmake/Targets.cmake)

# Each folder may include only itself and those listed before it.
set(core_layers base document patch plan scheduling settings client watch ownership diagnose sources journal execute
    actions report loop tasks tools sandbox workspace)
set(ui_layers common tree graph lists diagnose review scheduling details activity actions home owner tools shell)
set(app_layers common cli desktop)
mainstay_enforce_layers(core ui app)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
include(packaging/cmake/Install.cmake)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
