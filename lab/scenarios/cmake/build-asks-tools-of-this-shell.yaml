about: The folder was configured in a shell where a queried tool gave another answer.
needs:
- debian
cases:
  llvm-config:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        execute_process(COMMAND llvm-config --includedir OUTPUT_VARIABLE I OUTPUT_STRIP_TRAILING_WHITESPACE)
        include_directories(${I})
        add_executable(app main.cpp)
      main.cpp: |
        #include <llvm/Config/llvm-config.h>
        #if LLVM_VERSION_MAJOR < 16
        #error old
        #endif
        int main(){return 0;}
    setup: |
      PATH=/usr/lib/llvm-16/bin:$PATH cmake -S . -B build >/dev/null
    command: cmake --build build
    then: build/app
    expect: pass
  pkg-config:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        execute_process(COMMAND pkg-config --cflags foo OUTPUT_VARIABLE F OUTPUT_STRIP_TRAILING_WHITESPACE)
        set(CMAKE_C_FLAGS "${F}")
        add_executable(app main.c)
      main.c: |
        #include <foo.h>
        int main(){return 0;}
    setup: |
      mkdir -p ../o/inc; touch ../o/inc/foo.h; printf "Name: foo\nDescription: f\nVersion: 1\nCflags: -I$PROJECT/../o/inc\n" > ../o/foo.pc; PKG_CONFIG_PATH=$PROJECT/../o cmake -S . -B build >/dev/null
    command: cmake --build build
    then: build/app
    expect: pass
  llvm-config-beside-an-unknown-flag:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX)
        execute_process(COMMAND llvm-config --includedir OUTPUT_VARIABLE I OUTPUT_STRIP_TRAILING_WHITESPACE)
        include_directories(${I})
        string(TIMESTAMP DAY "%Y")
        add_definitions(-DDAY=${DAY})
        add_executable(app main.cpp)
      main.cpp: |
        #include <llvm/Config/llvm-config.h>
        #if LLVM_VERSION_MAJOR < 16
        #error old
        #endif
        int main(){return 0;}
    setup: |
      PATH=/usr/lib/llvm-16/bin:$PATH cmake -S . -B build >/dev/null
    command: cmake --build build
    then: build/app
    expect: pass
