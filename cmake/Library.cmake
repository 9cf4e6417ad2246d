# libsatdoku, shared and static: satdoku::satdoku and satdoku::static.
file(GLOB_RECURSE api_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/api/*.c")
set(api_parts commands report bench judge run certify verify generate diagnose human compare backtrack sat encode read write puzzle base)
list(TRANSFORM api_parts PREPEND satdoku_)
add_library(satdoku_api OBJECT ${api_sources})
satdoku_settings(satdoku_api)
target_include_directories(satdoku_api PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(satdoku_api PRIVATE ${api_parts})

add_library(satdoku_shared SHARED $<TARGET_OBJECTS:satdoku_api>)
target_link_libraries(satdoku_shared PRIVATE ${api_parts})
target_link_options(satdoku_shared PRIVATE "LINKER:--exclude-libs,ALL")
set_target_properties(satdoku_shared PROPERTIES EXPORT_NAME satdoku VERSION ${PROJECT_VERSION}
                      SOVERSION 0)

# An archive shows the hidden names of its objects too, and they would clash with a program's own.
# So the archive holds one object, in which they are local.
set(merged "${PROJECT_BINARY_DIR}/satdoku.o")
list(TRANSFORM api_parts REPLACE "(.+)" "$<TARGET_FILE:\\1>" OUTPUT_VARIABLE api_archives)
add_custom_command(OUTPUT "${merged}"
  COMMAND "${CMAKE_LINKER}" -r -o "${merged}" $<TARGET_OBJECTS:satdoku_api> ${api_archives}
  COMMAND "${CMAKE_OBJCOPY}" --localize-hidden "${merged}"
  DEPENDS satdoku_api $<TARGET_OBJECTS:satdoku_api> ${api_parts}
  COMMAND_EXPAND_LISTS VERBATIM)
add_library(satdoku_static STATIC "${merged}")
set(static_needs "${PicoSAT_LIBRARY}" "${Jansson_LIBRARY}" ${ZLIB_LIBRARIES} ${ipasir_needs}
    pthread m ${CMAKE_DL_LIBS})
target_link_libraries(satdoku_static INTERFACE ${static_needs})
set_target_properties(satdoku_static PROPERTIES EXPORT_NAME static)

foreach(library satdoku_shared satdoku_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME satdoku LINKER_LANGUAGE C)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()
add_library(satdoku::satdoku ALIAS satdoku_shared)
add_library(satdoku::static ALIAS satdoku_static)
