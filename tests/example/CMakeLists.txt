cmake_minimum_required(VERSION 4.4)
project(Example LANGUAGES CXX)

if(NOT TARGET Mainstay::core)
    find_package(Mainstay 0.1 REQUIRED)
endif()
add_executable(example main.cpp)
target_link_libraries(example PRIVATE Mainstay::core)
