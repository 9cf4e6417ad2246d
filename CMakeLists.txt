cmake_minimum_required(VERSION 3.18)
project(satdoku VERSION 0.3.0 LANGUAGES C
        DESCRIPTION "Sudoku solver that answers by SAT and checks by backtracking")
set(release_date 2026-12-31) # of this version, for the man page and the Debian package

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(SATDOKU_TESTS "Build the tests, if cmocka is there" ${top_level})
option(SATDOKU_WERROR "Treat warnings in the source as errors" OFF)
option(SATDOKU_ASSERTIONS "Check invariants, as scripts/test does" OFF)

set(SATDOKU_IPASIR "" CACHE STRING "An IPASIR library to link as a second solver, such as cadical")

if(top_level AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
find_package(PicoSAT REQUIRED)
find_package(Jansson REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)

include(cmake/Parts.cmake)

# Each folder of src/ and the ones that it may use.
satdoku_part(base LINKS Threads::Threads)
satdoku_part(puzzle USES base)
satdoku_part(read USES base puzzle LINKS Jansson::Jansson ZLIB::ZLIB)
satdoku_part(write USES base puzzle)
satdoku_part(encode USES base puzzle)
satdoku_part(sat USES base puzzle encode LINKS PicoSAT::PicoSAT)
satdoku_part(backtrack USES base puzzle LINKS m)
satdoku_part(compare USES base puzzle)
satdoku_part(human USES base puzzle)
satdoku_part(diagnose USES base puzzle encode compare)
satdoku_part(generate USES base puzzle human diagnose)
satdoku_part(verify)
satdoku_part(certify USES base puzzle encode sat verify)
satdoku_part(run USES base puzzle read write encode sat backtrack compare)
satdoku_part(judge USES base puzzle read encode sat backtrack diagnose generate run LINKS m)
satdoku_part(bench USES base puzzle read write sat run judge LINKS m ${CMAKE_DL_LIBS})
satdoku_part(report USES base bench LINKS m)
satdoku_part(commands USES base puzzle read write encode backtrack human diagnose generate certify verify run judge bench report)
satdoku_part(cli USES base read sat run commands)

if(SATDOKU_IPASIR)
  target_compile_definitions(satdoku_sat PRIVATE SATDOKU_IPASIR)
  set(ipasir_needs ${SATDOKU_IPASIR} stdc++ m) # most solvers are C++
  target_link_libraries(satdoku_sat PUBLIC ${ipasir_needs})
endif()

satdoku_kernel(baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  satdoku_kernel(avx2 -mavx2)
  satdoku_kernel(avx512 -mavx512bw -mavx512bitalg)
  add_executable(lane_probe EXCLUDE_FROM_ALL bench/lane_probe.c)
  satdoku_settings(lane_probe)
  target_compile_options(lane_probe PRIVATE $<TARGET_PROPERTY:satdoku_kernel_avx2,COMPILE_OPTIONS>)
  target_link_libraries(lane_probe PRIVATE satdoku_puzzle)
endif()

add_executable(satdoku src/cli/main.c)
satdoku_settings(satdoku)
target_link_libraries(satdoku PRIVATE satdoku_cli)

add_executable(satdoku-verify src/verify/main.c)
satdoku_settings(satdoku-verify)
target_link_libraries(satdoku-verify PRIVATE satdoku_verify)

include(cmake/Library.cmake)
if(top_level)
  include(cmake/Install.cmake)
endif()

if(SATDOKU_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
