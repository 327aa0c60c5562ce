about: An atomic object is too wide for an instruction, so gcc calls libatomic, which is not linked.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_executable(app main.cpp)
  main.cpp: |
    #include <atomic>
    struct Slot { void* node; long tag; };
    std::atomic<Slot> head;
    int main() {
      Slot seen = head.load();
      return seen.tag;
    }
cases:
  not-linked:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: __atomic_load_16
    names: atomic
  linked:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        target_link_libraries(app atomic)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  narrow-object:
    files:
      main.cpp: |
        #include <atomic>
        struct Slot { int index; int tag; };
        std::atomic<Slot> head;
        int main() {
          Slot seen = head.load();
          return seen.tag;
        }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
