# Somebody else's project: with -DREPOSITORY=URL it fetches satdoku, and else finds it installed.
cmake_minimum_required(VERSION 3.18)
project(consumer C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(satdoku GIT_REPOSITORY "${REPOSITORY}" GIT_TAG main)
  FetchContent_MakeAvailable(satdoku)
else()
  find_package(satdoku 0.1 REQUIRED)
endif()

foreach(library satdoku static)
  add_executable(with_${library} solve.c)
  target_link_libraries(with_${library} PRIVATE satdoku::${library})
endforeach()
