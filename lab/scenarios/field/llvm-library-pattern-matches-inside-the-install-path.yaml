about: The project picks -l options out of llvm-config's output with an unanchored pattern. LLVM lies under a folder named platform-linux,
  so the tail of that path becomes a library. The pattern is inferred from the log. https://github.com/simit-lang/simit/issues/30
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(meshlang CXX)
    find_program(LLVM_CONFIG llvm-config)
    execute_process(COMMAND ${LLVM_CONFIG} --includedir OUTPUT_VARIABLE llvm_include OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND ${LLVM_CONFIG} --libdir OUTPUT_VARIABLE llvm_libdir OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND ${LLVM_CONFIG} --ldflags --libs core OUTPUT_VARIABLE llvm_link)
    string(REGEX MATCHALL "-l[^ \n]+" llvm_libs "${llvm_link}")
    link_directories(${llvm_libdir})
    add_library(meshlang SHARED src/backend.cpp)
    target_include_directories(meshlang PRIVATE ${llvm_include})
    target_link_libraries(meshlang PRIVATE ${llvm_libs})
  src/backend.cpp: |
    #include <llvm-c/Core.h>
    void warm_up() { LLVMContextDispose(LLVMContextCreate()); }
cases:
  dash-l-in-the-path:
    env:
      PATH: $PROJECT/packages/llvm/platform-linux/x86_64/bin:$PATH
    setup: |
      # A private LLVM: llvm-config reports paths relative to where it lies.
      p=packages/llvm/platform-linux/x86_64
      mkdir -p $p/bin $p/lib $p/include
      cp /usr/lib/llvm-14/bin/llvm-config $p/bin
      ln -s /usr/lib/llvm-14/lib/libLLVM* $p/lib
      ln -s /usr/lib/llvm-14/include/llvm /usr/lib/llvm-14/include/llvm-c $p/include
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: cannot find -linux/x86_64/lib
    names: inux/x86_64|MATCHALL
  only-the-libraries-asked-for:
    env:
      PATH: $PROJECT/packages/llvm/platform-linux/x86_64/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(meshlang CXX)
        find_program(LLVM_CONFIG llvm-config)
        execute_process(COMMAND ${LLVM_CONFIG} --includedir OUTPUT_VARIABLE llvm_include OUTPUT_STRIP_TRAILING_WHITESPACE)
        execute_process(COMMAND ${LLVM_CONFIG} --libdir OUTPUT_VARIABLE llvm_libdir OUTPUT_STRIP_TRAILING_WHITESPACE)
        execute_process(COMMAND ${LLVM_CONFIG} --libs core OUTPUT_VARIABLE llvm_link)
        string(REGEX MATCHALL "-l[^ \n]+" llvm_libs "${llvm_link}")
        link_directories(${llvm_libdir})
        add_library(meshlang SHARED src/backend.cpp)
        target_include_directories(meshlang PRIVATE ${llvm_include})
        target_link_libraries(meshlang PRIVATE ${llvm_libs})
    setup: |
      # A private LLVM: llvm-config reports paths relative to where it lies.
      p=packages/llvm/platform-linux/x86_64
      mkdir -p $p/bin $p/lib $p/include
      cp /usr/lib/llvm-14/bin/llvm-config $p/bin
      ln -s /usr/lib/llvm-14/lib/libLLVM* $p/lib
      ln -s /usr/lib/llvm-14/include/llvm /usr/lib/llvm-14/include/llvm-c $p/include
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  folder-without-the-dash:
    env:
      PATH: $PROJECT/packages/llvm/platform_linux/x86_64/bin:$PATH
    setup: |
      # A private LLVM: llvm-config reports paths relative to where it lies.
      p=packages/llvm/platform_linux/x86_64
      mkdir -p $p/bin $p/lib $p/include
      cp /usr/lib/llvm-14/bin/llvm-config $p/bin
      ln -s /usr/lib/llvm-14/lib/libLLVM* $p/lib
      ln -s /usr/lib/llvm-14/include/llvm /usr/lib/llvm-14/include/llvm-c $p/include
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
