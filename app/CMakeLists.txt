mainstay_sources(sources common)
add_library(mainstay_common OBJECT ${sources} ${MAINSTAY_TRANSLATIONS})
mainstay_configure(mainstay_common)
target_link_libraries(mainstay_common PUBLIC Mainstay::core qt6keychain)

mainstay_sources(sources cli)
add_executable(kubectl-mainstay ${sources})
mainstay_configure(kubectl-mainstay)
target_link_libraries(kubectl-mainstay PRIVATE mainstay_common CLI11::CLI11)

add_executable(mainstay desktop/main.cpp)
target_link_libraries(mainstay PRIVATE mainstay_common mainstay_ui)
