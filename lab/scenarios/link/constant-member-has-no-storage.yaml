about: Before C++17, std::min takes the address of a constant member, which then needs a definition.
needs: []
cases:
  not-defined:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 14)
        add_executable(demo main.cpp)
      box.h: |
        struct Box {
          static const int LIMIT = 4;
        };
      main.cpp: |
        #include <algorithm>
        #include "box.h"
        int main(int count, char**) { return std::min(count, Box::LIMIT) < 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: LIMIT
  under-clang:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 14)
        add_executable(demo main.cpp)
      box.h: |
        struct Box {
          static const int LIMIT = 4;
        };
      main.cpp: |
        #include <algorithm>
        #include "box.h"
        int main(int count, char**) { return std::min(count, Box::LIMIT) < 0; }
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: LIMIT
  defined:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 14)
        add_executable(demo main.cpp other.cpp)
      box.h: |
        struct Box {
          static const int LIMIT = 4;
        };
      main.cpp: |
        #include <algorithm>
        #include "box.h"
        int main(int count, char**) { return std::min(count, Box::LIMIT) < 0; }
      other.cpp: |
        #include "box.h"
        const int Box::LIMIT;
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  defined-by-a-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 14)
        add_executable(demo main.cpp other.cpp)
      box.h: |
        struct Box {
          static const int LIMIT = 4;
        };
      main.cpp: |
        #include <algorithm>
        #include "box.h"
        int main(int count, char**) { return std::min(count, Box::LIMIT) < 0; }
      other.cpp: |
        #include "box.h"
        #define DEFINE(name) const int Box::name
        DEFINE(LIMIT);
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  defined-by-decltype:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 14)
        add_executable(demo main.cpp other.cpp)
      box.h: |
        struct Box {
          static const int LIMIT = 4;
        };
      main.cpp: |
        #include <algorithm>
        #include "box.h"
        int main(int count, char**) { return std::min(count, Box::LIMIT) < 0; }
      other.cpp: |
        #include "box.h"
        decltype(Box::LIMIT) Box::LIMIT;
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  optimised:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 14)
        add_executable(demo main.cpp)
      box.h: |
        struct Box {
          static const int LIMIT = 4;
        };
      main.cpp: |
        #include <algorithm>
        #include "box.h"
        int main(int count, char**) { return std::min(count, Box::LIMIT) < 0; }
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
  copied:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 14)
        add_executable(demo main.cpp)
      box.h: |
        struct Box {
          static const int LIMIT = 4;
        };
      main.cpp: |
        #include <algorithm>
        #include "box.h"
        int main(int count, char**) { return std::min(count, +Box::LIMIT) < 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  of-a-namespace:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 14)
        add_executable(demo main.cpp)
      box.h: |
        namespace Box {
        static const int LIMIT = 4;
        }
      main.cpp: |
        #include <algorithm>
        #include "box.h"
        int main(int count, char**) { return std::min(count, Box::LIMIT) < 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  in-a-function:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo CXX)
        set(CMAKE_CXX_STANDARD 14)
        add_executable(demo main.cpp)
      box.h: |
        struct Box {
          static int cap(int n) {
            static const int LIMIT = 4;
            return std::min(n, LIMIT);
          }
        };
      main.cpp: |
        #include <algorithm>
        #include "box.h"
        int main(int count, char**) { return Box::cap(count) < 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
