find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
  message(STATUS "No cmocka (libcmocka-dev): the tests are left out")
  return()
endif()

add_compile_options($<$<CONFIG:Release>:-O1>) # more would cost the build more than it saves the tests

add_library(test_support STATIC support.c drafts.c random_rules.c)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/src" . "${CMOCKA_INCLUDE_DIR}")
target_compile_definitions(test_support PUBLIC _GNU_SOURCE)
target_link_libraries(test_support PUBLIC satdoku_cli "${CMOCKA_LIBRARY}")

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.c)
foreach(source IN LISTS unit_tests)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(test_${name} "${source}")
  target_link_libraries(test_${name} PRIVATE test_support)
  add_test(NAME unit.${name} COMMAND test_${name})
endforeach()
foreach(name library library_arrays library_commands released_header trace)
  target_link_libraries(test_${name} PRIVATE satdoku::satdoku)
endforeach()
target_link_libraries(test_memory PRIVATE satdoku::static)
target_link_options(test_memory PRIVATE "LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc")

# The program with a SAT engine that lies.
add_executable(lying_satdoku liar.c "${PROJECT_SOURCE_DIR}/src/cli/main.c")
target_link_libraries(lying_satdoku PRIVATE test_support)
target_link_options(lying_satdoku PRIVATE "LINKER:--wrap=sat_open")

add_library(native MODULE native.c)
add_executable(faulty_solver faulty_solver.c)
add_executable(faulty_encoder faulty_encoder.c)

add_executable(run_in_library run_in_library.c)
target_link_libraries(run_in_library PRIVATE satdoku::satdoku)

add_executable(example_solve "${PROJECT_SOURCE_DIR}/examples/solve.c")
target_link_libraries(example_solve PRIVATE satdoku::satdoku)

add_custom_target(cli_test_programs)
add_dependencies(cli_test_programs satdoku satdoku-verify lying_satdoku native run_in_library
                 example_solve faulty_solver faulty_encoder)

file(GLOB cli_tests CONFIGURE_DEPENDS cli/*.sh)
foreach(script IN LISTS cli_tests)
  get_filename_component(name "${script}" NAME_WE)
  add_test(NAME cli.${name} COMMAND bash "${script}" "${PROJECT_BINARY_DIR}")
  set_tests_properties(cli.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
endforeach()

# The longest start first, so that none is left to run alone at the end.
set_tests_properties(cli.outside_solvers cli.neighbours cli.bench cli.browser cli.docs cli.estimate
                     cli.nothing_lost unit.engines PROPERTIES COST 10)
