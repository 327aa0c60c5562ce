if(NOT USE_TF_OP STREQUAL "OFF")
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  execute_process(
    COMMAND ${Python3_EXECUTABLE} -c "import tensorflow as tf; print(' '.join(tf.sysconfig.get_compile_flags()))"
    OUTPUT_VARIABLE TF_COMPILE_FLAGS RESULT_VARIABLE TF_STATUS ERROR_QUIET)
  if(NOT TF_STATUS EQUAL 0)
    message(FATAL_ERROR "USE_TF_OP needs TensorFlow in ${Python3_EXECUTABLE}")
  endif()
  execute_process(
    COMMAND ${Python3_EXECUTABLE} -c "import tensorflow as tf; print(' '.join(tf.sysconfig.get_link_flags()))"
    OUTPUT_VARIABLE TF_LINK_FLAGS ERROR_QUIET)
  separate_arguments(TF_COMPILE_FLAGS UNIX_COMMAND "${TF_COMPILE_FLAGS}")
  separate_arguments(TF_LINK_FLAGS UNIX_COMMAND "${TF_LINK_FLAGS}")

  add_library(kit_op SHARED src/op.cc)
  add_dependencies(kit_op kit)
  target_compile_options(kit_op PRIVATE ${TF_COMPILE_FLAGS})
  target_link_libraries(kit_op PRIVATE -lkit -L${CMAKE_CURRENT_BINARY_DIR} ${TF_LINK_FLAGS})
endif()
