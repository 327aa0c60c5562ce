about: The project declares CMake 3.1, so IN_LIST is not an operator (CMP0057), and the config file of a dependency
  uses it. https://github.com/TelepathyIM/telepathy-morse/pull/68
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.1)
    project(chat-bridge CXX)
    find_package(ChatKit REQUIRED COMPONENTS Client)
    add_executable(chat-bridge main.cpp)
    target_link_libraries(chat-bridge ChatKit::Core)
  main.cpp: |
    int main() {}
setup: |
  mkdir -p ~/opt/lib/cmake/ChatKit
  cat > ~/opt/lib/cmake/ChatKit/ChatKitConfig.cmake <<'END'
  set(_parts ${ChatKit_FIND_COMPONENTS})
  if(NOT "Core" IN_LIST _parts)
    list(INSERT _parts 0 Core)
  endif()
  foreach(_part ${_parts})
    add_library(ChatKit::${_part} INTERFACE IMPORTED)
  endforeach()
  END
cases:
  minimum-3-1:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build
    expect: block
    symptom: Unknown arguments specified
    names: IN_LIST|CMP0057|cmake_minimum_required
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.6)
        project(chat-bridge CXX)
        find_package(ChatKit REQUIRED COMPONENTS Client)
        add_executable(chat-bridge main.cpp)
        target_link_libraries(chat-bridge ChatKit::Core)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build
    expect: pass
  policy-default-given:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt -DCMAKE_POLICY_DEFAULT_CMP0057=NEW
    then: cmake --build build
    expect: pass
