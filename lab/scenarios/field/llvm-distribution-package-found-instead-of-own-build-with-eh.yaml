about: A verifier needs an LLVM with exception handling. The user has built one, but the search prefix names its source folder,
  so CMake finds the distribution's LLVM, which has none. (The wrong prefix is invented; the report says only that the system
  copy was chosen.) https://github.com/snu-sf-class/swpp202201/issues/55
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(verifier C CXX)
    set(CMAKE_CXX_STANDARD 17)
    option(BUILD_TV "Translation validation plugin" OFF)
    add_library(ir STATIC ir.cpp)
    if(BUILD_TV)
      find_package(LLVM REQUIRED CONFIG)
      message(STATUS "LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_DIR}")
      if(NOT LLVM_ENABLE_RTTI)
        message(FATAL_ERROR "The plugin needs an LLVM with LLVM_ENABLE_RTTI")
      endif()
      if(NOT LLVM_ENABLE_EH)
        message(FATAL_ERROR "The plugin needs an LLVM with LLVM_ENABLE_EH")
      endif()
      add_library(tv MODULE tv.cpp)
      target_include_directories(tv SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
    endif()
  ir.cpp: |
    int width() { return 64; }
  tv.cpp: |
    #include <llvm/Config/llvm-config.h>
    int built_for() { return LLVM_VERSION_MAJOR; }
setup: |
  mkdir -p ~/llvm-project/llvm ~/llvm-install/lib/cmake/llvm
  cat > ~/llvm-install/lib/cmake/llvm/LLVMConfig.cmake <<'EOF'
  set(LLVM_VERSION_MAJOR 14)
  set(LLVM_PACKAGE_VERSION 14.0.6)
  set(LLVM_ENABLE_RTTI ON)
  set(LLVM_ENABLE_EH ON)
  set(LLVM_INCLUDE_DIRS /usr/lib/llvm-14/include)
  EOF
cases:
  system-llvm-is-found:
    command: cmake -S . -B build -DBUILD_TV=1 -DCMAKE_PREFIX_PATH=$HOME/llvm-project
    then: cmake --build build
    expect: block
    symptom: needs an LLVM with LLVM_ENABLE_EH
    names: (?i)ENABLE_EH|exception
  own-llvm-is-found:
    command: cmake -S . -B build -DBUILD_TV=1 -DCMAKE_PREFIX_PATH=$HOME/llvm-install
    then: cmake --build build
    expect: pass
  plugin-not-asked-for:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/llvm-project
    then: cmake --build build
    expect: pass
