# Compiles SOURCES to bitcode, merges them, and writes the result as a C array to NAME.inc.
function(add_kernels)
  cmake_parse_arguments(KERNELS "" "NAME;CLANG_BIN;LLVM_LINK_BIN" "SOURCES" ${ARGN})
  find_program(KERNELS_CLANG_BIN NAMES clang-${LLVM_VERSION_MAJOR} clang)
  find_program(KERNELS_LLVM_LINK_BIN NAMES llvm-link)

  set(objects "")
  foreach(source ${KERNELS_SOURCES})
    get_filename_component(stem ${source} NAME_WE)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${stem}.o)
    add_custom_command(OUTPUT ${object}
      COMMAND ${KERNELS_CLANG_BIN} -c ${source} -o ${object} -emit-llvm -g -O0
      DEPENDS ${source} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    list(APPEND objects ${object})
  endforeach()

  set(merged ${CMAKE_CURRENT_BINARY_DIR}/${KERNELS_NAME})
  add_custom_command(OUTPUT ${merged}.bc COMMAND ${KERNELS_LLVM_LINK_BIN} ${objects} -o ${merged}.bc DEPENDS ${objects})
  add_custom_command(OUTPUT ${merged}.inc COMMAND embed ${merged}.bc ${merged}.inc DEPENDS ${merged}.bc)
  add_custom_target(${KERNELS_NAME} DEPENDS ${merged}.inc)
endfunction()
