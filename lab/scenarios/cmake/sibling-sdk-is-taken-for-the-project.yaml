about: The project names one source through .., and an SDK is installed beside it. That SDK lacks a function which is called.
needs:
- debian
cases:
  plain:
    files:
      app/CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(a a.cpp ../common/util.c)
        target_include_directories(a SYSTEM PRIVATE ${CMAKE_SOURCE_DIR}/../sdk/include)

      common/util.c: |
        int util(void){return 0;}
      app/a.cpp: |
        #include <sdk.h>
        int main(){return sdk_old_init();}
      sdk/include/sdk.h: |
        int sdk_init();
    command: cmake -S . -B build
    then: cmake --build build
    folder: app
    expect: block
    symptom: old_init
    names: old_init
  in-a-namespace:
    files:
      app/CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_executable(a a.cpp ../common/util.c)
        target_include_directories(a SYSTEM PRIVATE ${CMAKE_SOURCE_DIR}/../sdk/include)

      common/util.c: |
        int util(void){return 0;}
      app/a.cpp: |
        #include <sdk/sdk.h>
        int main(){return sdk::old_init();}
      sdk/include/sdk/sdk.h: |
        namespace sdk { int init(); }
    command: cmake -S . -B build
    then: cmake --build build
    folder: app
    expect: block
    symptom: old_init
    names: old_init
