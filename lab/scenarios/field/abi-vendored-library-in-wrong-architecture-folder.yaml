about: 'The repository ships a binary library per architecture, and the file in this machine''s folder was built for the other one (mirrored here: 32-bit in the 64-bit folder). https://github.com/HebiRobotics/HEBI-ROS-DEPRECATED/issues/82'
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(armnode CXX)
    add_executable(arm_node src/node.cpp)
    target_link_libraries(arm_node ${PROJECT_SOURCE_DIR}/lib/linux_x86_64/libactuator.so)
  src/node.cpp: |
    extern "C" int actuator_count();
    int main() { return actuator_count(); }
  vendor.sh: |
    # vendor.sh FOLDER BITS
    mkdir -p lib/$1
    echo 'int actuator_count(void) { return 0; }' | gcc -xc -m$2 -nostdlib -shared -fPIC -Wl,-soname,libactuator.so - -o lib/$1/libactuator.so
cases:
  misfiled:
    setup: |
      sh vendor.sh linux_x86_64 32
      sh vendor.sh linux_i686 32
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/arm_node
    expect: block
    symptom: '[Ff]ile in wrong format'
    names: libactuator|32.bit|i[36]86|architecture
  fixed:
    setup: |
      sh vendor.sh linux_x86_64 64
      sh vendor.sh linux_i686 32
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/arm_node
    expect: pass
  other-folder-misfiled:
    setup: |
      sh vendor.sh linux_x86_64 64
      sh vendor.sh linux_i686 64
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/arm_node
    expect: pass
