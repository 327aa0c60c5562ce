about: The program defines the variable that the archive needs, in a statement that only looks like the prototype of a function.
cases:
  give-constructed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE ${CMAKE_SOURCE_DIR}/sdk/libsdk.a)
      sdk/sdk.h: |
        struct Logger { int level; Logger(int l) : level(l) {} };
        extern Logger logger;
        int sdk_run(void);
      sdk/sdk.cpp: |
        #include "sdk.h"
        int sdk_run(void) { return logger.level; }
      main.cpp: |
        #include "sdk/sdk.h"
        const int quiet = 0;
        Logger logger(quiet);
        int main(void) { return sdk_run(); }
    setup: cd sdk && gcc -c sdk.cpp && ar rcs libsdk.a sdk.o && rm sdk.o sdk.cpp
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  give-enum-ctor:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE ${CMAKE_SOURCE_DIR}/sdk/libsdk.a)
      sdk/sdk.h: |
        enum class Mode { Off };
        extern Mode mode;
        int sdk_run(void);
      sdk/sdk.cpp: |
        #include "sdk.h"
        int sdk_run(void) { return int(mode); }
      main.cpp: |
        #include "sdk/sdk.h"
        Mode mode(Mode::Off);
        int main(void) { return sdk_run(); }
    setup: cd sdk && gcc -c sdk.cpp && ar rcs libsdk.a sdk.o && rm sdk.o sdk.cpp
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  give-fn-pointer:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_link_libraries(app PRIVATE ${CMAKE_SOURCE_DIR}/sdk/libsdk.a)
      sdk/sdk.h: |
        extern unsigned long (*sdk_clock)(void);
        int sdk_run(void);
      sdk/sdk.c: |
        #include "sdk.h"
        int sdk_run(void) { return sdk_clock != 0; }
      main.c: |
        #include "sdk/sdk.h"
        unsigned long (*sdk_clock)(void);
        int main(void) { return sdk_run(); }
    setup: cd sdk && gcc -c sdk.c && ar rcs libsdk.a sdk.o && rm sdk.o sdk.c
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  give-std-function:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE ${CMAKE_SOURCE_DIR}/sdk/libsdk.a)
      sdk/sdk.h: |
        #include <functional>
        struct Status {};
        extern std::function<Status(int)> on_event;
        int sdk_run(void);
      sdk/sdk.cpp: |
        #include "sdk.h"
        int sdk_run(void) { return bool(on_event); }
      main.cpp: |
        #include "sdk/sdk.h"
        std::function<Status(int)> on_event;
        int main(void) { return sdk_run(); }
    setup: cd sdk && gcc -c sdk.cpp && ar rcs libsdk.a sdk.o && rm sdk.o sdk.cpp
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  give-second-declarator:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_link_libraries(app PRIVATE ${CMAKE_SOURCE_DIR}/sdk/libsdk.a)
      sdk/sdk.h: |
        extern int sdk_b;
        int sdk_run(void);
      sdk/sdk.c: |
        #include "sdk.h"
        int sdk_run(void) { return sdk_b; }
      main.c: |
        #include "sdk/sdk.h"
        int helper(void), sdk_b;
        int main(void) { return sdk_run(); }
    setup: cd sdk && gcc -c sdk.c && ar rcs libsdk.a sdk.o && rm sdk.o sdk.c
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE ${CMAKE_SOURCE_DIR}/sdk/libsdk.a)
      sdk/sdk.h: |
        struct Logger { int level; Logger(int l) : level(l) {} };
        extern Logger logger;
        int sdk_run(void);
      sdk/sdk.cpp: |
        #include "sdk.h"
        int sdk_run(void) { return logger.level; }
      main.cpp: |
        #include "sdk/sdk.h"
        const int quiet = 0;

        int main(void) { return sdk_run(); }
    setup: cd sdk && gcc -c sdk.cpp && ar rcs libsdk.a sdk.o && rm sdk.o sdk.cpp
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: block
    symptom: undefined reference to .logger
    names: logger
