about: Flex is searched for without REQUIRED and is not installed, so a subdirectory calls a macro that was never defined.
  After https://github.com/neuronsimulator/nrn/issues/357
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES C)
    option(SHIPPED_SCANNER "Use the scanner from the release archive" OFF)
    find_package(FLEX)
    add_subdirectory(lang)
  lang/CMakeLists.txt: |
    if(SHIPPED_SCANNER)
      set(scanner shipped.c)
    else()
      flex_target(words words.l ${CMAKE_CURRENT_BINARY_DIR}/words.c)
      set(scanner ${FLEX_words_OUTPUTS})
    endif()
    add_library(lang ${scanner})
  lang/words.l: |
    %option noyywrap
    %%
    [a-z]+ return 1;
    %%
  lang/shipped.c: |
    int yylex(void) { return 0; }
cases:
  flex-absent:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unknown CMake command "flex_target"
    names: flex
  falls-back-when-absent:
    files:
      lang/CMakeLists.txt: |
        if(FLEX_FOUND)
          flex_target(words words.l ${CMAKE_CURRENT_BINARY_DIR}/words.c)
          add_library(lang ${FLEX_words_OUTPUTS})
        else()
          add_library(lang shipped.c)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  shipped-scanner-chosen:
    command: cmake -S . -B build -DSHIPPED_SCANNER=ON
    then: cmake --build build
    expect: pass
