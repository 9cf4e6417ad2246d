# How the folders of src/ become targets.

function(satdoku_settings target)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_compile_definitions(${target} PRIVATE _GNU_SOURCE SATDOKU_VERSION="${PROJECT_VERSION}")
  # When gcc 12.2 splits up a loop that fills structs, it may zero one after setting its fields.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow
                         $<$<C_COMPILER_ID:GNU>:-fno-tree-loop-distribution>
                         $<$<BOOL:${SATDOKU_WERROR}>:-Werror>
                         $<$<CONFIG:>:-O3 -DNDEBUG> # within a project that names no build type
                         $<$<BOOL:${SATDOKU_ASSERTIONS}>:-UNDEBUG>)
  # gcc would clear an Entry or a Result with "rep stos", which takes longer to start than memset.
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(${target} PRIVATE $<$<C_COMPILER_ID:GNU>:-mstringop-strategy=libcall>)
  endif()
endfunction()

# A static library satdoku_NAME of everything in src/NAME.
function(satdoku_part name)
  cmake_parse_arguments(PART "" "" "USES;LINKS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.c")
  list(FILTER sources EXCLUDE REGEX "/src/(cli/main|verify/main|backtrack/lanes/search)\\.c$")
  list(TRANSFORM PART_USES PREPEND satdoku_)
  add_library(satdoku_${name} STATIC EXCLUDE_FROM_ALL ${sources})
  satdoku_settings(satdoku_${name})
  target_link_libraries(satdoku_${name} PUBLIC ${PART_USES} ${PART_LINKS})
endfunction()

# The lane search once more, for one instruction set. The remaining arguments are its flags.
function(satdoku_kernel name)
  add_library(satdoku_kernel_${name} OBJECT EXCLUDE_FROM_ALL src/backtrack/lanes/search.c)
  satdoku_settings(satdoku_kernel_${name})
  target_compile_definitions(satdoku_kernel_${name} PRIVATE LANE_SEARCH=search_lanes_${name})
  # gcc's reassociation stretches the sweep's values over more registers than there are.
  # ThreadSanitizer would slow it a hundredfold, and it shares nothing but the cancel flag.
  target_compile_options(satdoku_kernel_${name} PRIVATE ${ARGN} -fno-sanitize=thread
                         $<$<C_COMPILER_ID:GNU>:-fno-tree-reassoc>)
  target_sources(satdoku_backtrack PRIVATE $<TARGET_OBJECTS:satdoku_kernel_${name}>)
endfunction()
