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
  always-lock-free:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_executable(app m.cpp)
      m.cpp: |
        #include <atomic>
        #include <cassert>
        #include <cstdint>
        struct Tagged { void* p; std::uintptr_t n; };
        std::atomic<Tagged> head;
        int main() { if (std::atomic<Tagged>::is_always_lock_free) { head.load(); } }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  builtin-test:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_executable(app m.cpp)
      m.cpp: |
        #include <atomic>
        #include <cassert>
        #include <cstdint>
        struct Tagged { void* p; std::uintptr_t n; };
        std::atomic<Tagged> head;
        int main() { if (__atomic_always_lock_free(sizeof(Tagged), 0)) { head.load(); } }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  decltype:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_executable(app m.cpp)
      m.cpp: |
        #include <atomic>
        #include <cassert>
        #include <cstdint>
        struct Tagged { void* p; std::uintptr_t n; };
        std::atomic<Tagged> head;
        using V = decltype(head.load());
        int main() { V v{}; return v.n; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  header-namesake:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_executable(app m.cpp)
      q.h: |
        #include <atomic>
        struct Ring {
          std::atomic<int> head{0};
          int first() { return head.load(); }
        };
      m.cpp: |
        #include "q.h"
        #include <atomic>
        #include <cassert>
        #include <cstdint>
        struct Tagged { void* p; std::uintptr_t n; };
        std::atomic<Tagged> head;
        int main() { Ring r; return r.first(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  in-catch:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_executable(app m.cpp)
      m.cpp: |
        #include <atomic>
        #include <cassert>
        #include <cstdint>
        struct Tagged { void* p; std::uintptr_t n; };
        std::atomic<Tagged> head;
        int main() { try { return 0; } catch (...) { head.load(); } }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  local-namesake:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_executable(app m.cpp)
      m.cpp: |
        #include <atomic>
        #include <cassert>
        #include <cstdint>
        struct Tagged { void* p; std::uintptr_t n; };
        std::atomic<Tagged> head;
        int main() { std::atomic<int> count{0}, head{0}; return head.load(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  member-test:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        add_executable(app m.cpp)
      m.cpp: |
        #include <atomic>
        #include <cassert>
        #include <cstdint>
        struct Tagged { void* p; std::uintptr_t n; };
        std::atomic<Tagged> head;
        int main() { if (head.is_always_lock_free) { head.load(); } }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  lock-free-query-behind-atomic-int-lock-free:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(x m.cpp)
      m.cpp: |
        #include <atomic>
        std::atomic<unsigned> beat{0};
        int main() {
        #if ATOMIC_INT_LOCK_FREE != 2
        return beat.is_lock_free();
        #endif
        }
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  lock-free-query-in-an-unused-overload:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(x m.cpp)
      m.cpp: |
        #include <atomic>
        std::atomic<unsigned> beat{0};
        inline bool f(int) { return beat.is_lock_free(); }
        inline bool f() { return 0; }
        int main() { return f(); }
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
