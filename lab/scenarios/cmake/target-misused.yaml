about: >
  Slips in the use of a target that CMake refuses, each beside the nearest form that it takes.
needs: [debian, cmake-4]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(atlas C)
    add_library(tiles tiles.c)
    add_library(atlas::tiles ALIAS tiles)
    add_executable(atlas main.c)
    add_custom_target(fonts)
    add_library(vendor SHARED IMPORTED)
    find_library(MATH m)
    include(slip.cmake)
  tiles.h: ""
  tiles.c: |
    int tile(void) { return 0; }
  main.c: |
    int main(void) { return 0; }
cases:
  links-a-custom-target:
    files: {slip.cmake: target_link_libraries(atlas fonts)}
    command: cmake -S . -B build
    expect: block
    symptom: UTILITY may not be linked
    names: add_dependencies\(atlas fonts\)
  links-itself:
    files: {slip.cmake: target_link_libraries(tiles tiles)}
    command: cmake -S . -B build
    expect: block
    symptom: links to itself
    names: tiles links to itself
  links-itself-through-the-directory:
    files:
      slip.cmake: |
        link_libraries(late)
        add_library(late tiles.c)
    command: cmake -S . -B build
    expect: block
    symptom: links to itself
    names: late links to itself
  imported-library-has-no-file:
    files:
      slip.cmake: |
        set_target_properties(vendor PROPERTIES IMPORTED_LOCATON ${MATH})
        target_link_libraries(atlas vendor)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: vendor-NOTFOUND
    names: IMPORTED_LOCATION
  imported-library-has-no-file-in-cmake-4:
    files: {slip.cmake: target_link_libraries(atlas vendor)}
    command: $LAB/cmake-4/bin/cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: vendor-NOTFOUND|not set for imported
    names: IMPORTED_LOCATION
  imported-library-links-privately:
    files: {slip.cmake: target_link_libraries(vendor PRIVATE m)}
    command: cmake -S . -B build
    expect: block
    symptom: only be used with the INTERFACE keyword
    names: INTERFACE
  only-headers:
    files: {slip.cmake: add_library(shapes tiles.h)}
    command: cmake -S . -B build
    expect: block
    symptom: determine link(er)? language
    names: INTERFACE
  name-has-a-namespace:
    files: {slip.cmake: "add_library(atlas::shapes tiles.c)"}
    command: cmake -S . -B build
    expect: block
    symptom: reserved or not valid
    names: ALIAS
  feature-spelt-as-a-flag:
    files: {slip.cmake: target_compile_features(atlas PRIVATE c11)}
    command: cmake -S . -B build
    expect: block
    symptom: unknown feature
    names: c_std_11
  command-added-from-elsewhere:
    files:
      slip.cmake: add_subdirectory(data)
      data/CMakeLists.txt: add_custom_command(TARGET atlas POST_BUILD COMMAND true)
    command: cmake -S . -B build
    expect: block
    symptom: was not created in this directory
    names: another directory
  command-in-quotes:
    files: {slip.cmake: add_custom_target(stamp ALL COMMAND "touch stamp.txt")}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: touch stamp.txt. not found
    names: quotes
  installs-an-alias:
    files: {slip.cmake: "install(TARGETS atlas::tiles)"}
    command: cmake -S . -B build
    expect: block
    symptom: which is an alias
    names: name tiles here
  installs-an-import:
    files: {slip.cmake: install(TARGETS vendor)}
    command: $LAB/cmake-4/bin/cmake -S . -B build
    expect: block
    symptom: which does not exist
    names: install\(FILES\)
  export-set-is-empty:
    files:
      slip.cmake: |
        install(TARGETS tiles EXPORT atlas-targets)
        install(EXPORT AtlasTargets DESTINATION lib)
    command: $LAB/cmake-4/bin/cmake -S . -B build
    expect: block
    symptom: unknown export
    names: AtlasTargets
  plus-signs-in-a-pattern:
    files:
      slip.cmake: |
        if(CMAKE_C_COMPILER MATCHES "clang++")
        endif()
    command: $LAB/cmake-4/bin/cmake -S . -B build
    expect: block
    symptom: cannot compile
    names: \[\+\]
  lazy-repeat:
    files: {slip.cmake: 'string(REGEX MATCH "<.*?>" tag "<a>")'}
    command: cmake -S . -B build
    expect: block
    symptom: failed to compile regex
    names: lazy

  nearest-sound-forms:
    files:
      slip.cmake: |
        add_library(passes_on INTERFACE)
        target_link_libraries(passes_on INTERFACE fonts)
        target_link_libraries(vendor INTERFACE m)
        target_link_libraries(tiles PRIVATE vendor)
        add_library(m tiles.c)
        target_link_libraries(m -lm)

        execute_process(COMMAND echo IMPORTED_LOCATION OUTPUT_VARIABLE key OUTPUT_STRIP_TRAILING_WHITESPACE)
        execute_process(COMMAND printf "%s\\073%s" ${key} ${MATH} OUTPUT_VARIABLE pair)
        add_library(told UNKNOWN IMPORTED)
        set_target_properties(told PROPERTIES ${pair})
        add_library(release UNKNOWN IMPORTED)
        set_target_properties(release PROPERTIES IMPORTED_CONFIGURATIONS RELEASE IMPORTED_LOCATION_RELEASE ${MATH})
        target_link_libraries(atlas told release)

        add_library(named tiles.h)
        set_target_properties(named PROPERTIES LINKER_LANGUAGE C)
        add_library(objects OBJECT tiles.c)
        add_library(packed tiles.h $<TARGET_OBJECTS:objects>)
        add_library(linked tiles.h)
        target_link_libraries(linked objects)
        add_library(lib.c++-2 tiles.c)
        target_compile_features(atlas PRIVATE c_std_11)

        add_custom_target(stamp ALL COMMAND "my tools/stamp" COMMAND sh -c "touch stamp.txt"
                          WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        install(EXPORT later DESTINATION lib)
        install(TARGETS m EXPORT later)
        if("c++" MATCHES "c\\++|c[+]+|[++]|(a+)?")
        endif()
    setup: install -D /bin/true "my tools/stamp"
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  file-is-given-under-an-unknown-name:
    files:
      slip.cmake: |
        execute_process(COMMAND printf vendor OUTPUT_VARIABLE name)
        set_property(TARGET ${name} PROPERTY IMPORTED_LOCATION ${MATH})
        target_link_libraries(atlas vendor)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  imported-only-in-the-other-branch:
    files:
      slip.cmake: |
        execute_process(COMMAND printf ON OUTPUT_VARIABLE bundled)
        if(bundled)
          add_library(either STATIC tiles.c)
        else()
          add_library(either STATIC IMPORTED GLOBAL)
        endif()
        target_link_libraries(either PRIVATE m)
        target_link_libraries(atlas either)
        install(TARGETS either)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  old-policies-allow-them:
    files:
      slip.cmake: |
        cmake_policy(VERSION 2.8)
        add_library(late tiles.c)
        target_link_libraries(late late)
        add_custom_target(docs@html)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
