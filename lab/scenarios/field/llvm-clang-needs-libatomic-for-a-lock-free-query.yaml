about: Clang turns a lock-free query on an atomic into a call to libatomic, which the project does not link; gcc answers
  it inline. After https://github.com/Ableton/link/issues/120
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES CXX)
    add_executable(tempo tempo.cpp)
  tempo.cpp: |
    #include <atomic>
    std::atomic<unsigned> beat{0};
    int main() { return !beat.is_lock_free(); }
cases:
  clang:
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .__atomic_is_lock_free
    names: atomic
  libatomic-linked:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(sample LANGUAGES CXX)
        add_executable(tempo tempo.cpp)
        target_link_libraries(tempo atomic)
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  gcc:
    env:
      CXX: g++
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
