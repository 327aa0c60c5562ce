about: Two custom targets declare the same disk image as their byproduct, which Ninja refuses. https://github.com/SerenityOS/serenity/issues/2423
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(hobbyos LANGUAGES CXX)
    add_executable(kernel main.cpp)
    add_custom_target(image
      COMMAND sh ${CMAKE_SOURCE_DIR}/Meta/image.sh image
      BYPRODUCTS ${CMAKE_BINARY_DIR}/_disk_image
      USES_TERMINAL)
    add_custom_target(grub-image
      COMMAND sh ${CMAKE_SOURCE_DIR}/Meta/image.sh grub-image
      BYPRODUCTS ${CMAKE_BINARY_DIR}/_disk_image
      USES_TERMINAL)
  main.cpp: |
    int main() { return 0; }
  Meta/image.sh: |
    echo "$1" > _disk_image
cases:
  ninja:
    command: cmake -S . -B build -G Ninja
    then: cmake --build build -j1
    expect: block
    symptom: multiple rules generate
    names: _disk_image|byproduct
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(hobbyos LANGUAGES CXX)
        add_executable(kernel main.cpp)
        add_custom_target(image
          COMMAND sh ${CMAKE_SOURCE_DIR}/Meta/image.sh image
          BYPRODUCTS ${CMAKE_BINARY_DIR}/_disk_image
          USES_TERMINAL)
        add_custom_target(grub-image
          COMMAND sh ${CMAKE_SOURCE_DIR}/Meta/image.sh grub-image
          BYPRODUCTS ${CMAKE_BINARY_DIR}/grub_disk_image
          USES_TERMINAL)
    command: cmake -S . -B build -G Ninja
    then: cmake --build build -j1
    expect: pass
  makefiles:
    command: cmake -S . -B build
    then: cmake --build build -j1
    expect: pass
