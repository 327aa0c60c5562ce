about: Installed packages rely on corners of find_package and of properties that projects rarely use.
files:
  main.c: |
    int main(void) { return 0; }
  cmake/FindKit.cmake: |
    find_package(Kit QUIET NO_MODULE)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Kit HANDLE_COMPONENTS CONFIG_MODE)
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(app C)
    list(APPEND CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR}/cmake)
    find_package(Kit ${WANTED} REQUIRED COMPONENTS ${PART})
    add_executable(app main.c)
setup: |
  for release in 1 2; do
    mkdir -p ~/kit$release/lib/cmake/Kit; cd ~/kit$release/lib
    echo 'int kit;' | gcc -c -xc - -o kit.o; ar rcs libkit.a kit.o
    cat > cmake/Kit/KitConfigVersion.cmake <<END
  set(PACKAGE_VERSION $release.0)
  if(NOT PACKAGE_FIND_VERSION VERSION_GREATER PACKAGE_VERSION)
    set(PACKAGE_VERSION_COMPATIBLE TRUE)
  endif()
  END
    cat > cmake/Kit/KitConfig.cmake <<'END'
  if(core IN_LIST Kit_FIND_COMPONENTS)
    set(Kit_core_FOUND TRUE)
  endif()
  add_library(Kit::core STATIC IMPORTED)
  set_target_properties(Kit::core PROPERTIES IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/../../libkit.a)
  get_target_property(file Kit::core INTERFACE_LOCATION)
  if(NOT EXISTS ${file})
    message(FATAL_ERROR "${file} is not there")
  endif()
  END
  done
cases:
  module-passes-on-the-components:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/kit1 -DPART=core
    then: cmake --build build
    expect: pass
  module-passes-on-the-version:
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/kit1;$HOME/kit2" -DPART=core -DWANTED=2
    then: cmake --build build
    expect: pass
  component-that-it-lacks:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/kit1 -DPART=extras
    expect: block
    symptom: 'missing: extras'
    names: extras
  config-file-lists-a-folder-as-a-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C)
        find_package(Kit REQUIRED)
        add_executable(app main.c)
        target_link_libraries(app ${Kit_LIBRARIES} ${Kit_LIBRARY})
    setup: |
      cat > ~/kit1/lib/cmake/Kit/KitConfig.cmake <<'END'
      find_library(Kit_LIBRARY kit)
      get_filename_component(Kit_LIB_DIR ${Kit_LIBRARY} PATH)
      set(Kit_LIBRARIES ${Kit_LIB_DIR})
      END
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/kit1
    then: cmake --build build
    expect: pass
