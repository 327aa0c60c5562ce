about: >
  A project asks Python where PyTorch is and which string ABI it has. The torch package here is constructed: it has the
  layout and the symbols by which a wheel is recognised, and a few lines of code.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(ops CXX)
    execute_process(COMMAND python3 -c "import torch; print(torch.utils.cmake_prefix_path)"
      OUTPUT_VARIABLE torch_prefix OUTPUT_STRIP_TRAILING_WHITESPACE)
    find_package(Torch REQUIRED PATHS ${torch_prefix})
    if(ASK_TORCH)
      execute_process(COMMAND python3 -c "import torch; print(int(torch.compiled_with_cxx11_abi()))"
        OUTPUT_VARIABLE abi OUTPUT_STRIP_TRAILING_WHITESPACE)
      add_compile_definitions(_GLIBCXX_USE_CXX11_ABI=${abi})
    endif()
    add_library(ops SHARED ops.cc)
    target_link_libraries(ops PRIVATE c10)
  ops.cc: |
    #include <c10/util/Exception.h>
    extern "C" void check_rank(int rank) { TORCH_CHECK(rank > 0, "a scalar"); }
  wheel/__init__.py: |
    import os, types
    utils = types.SimpleNamespace(cmake_prefix_path=os.path.dirname(__file__) + "/share/cmake")
    def compiled_with_cxx11_abi(): return @ABI@ == 1
  wheel/include/c10/util/Exception.h: |
    #include <string>
    namespace c10 {
    std::string demangle(const char* name);
    namespace detail { void torchCheckFail(const char* function, const std::string& message); }
    }
    #define TORCH_CHECK(condition, message) if (!(condition)) { ::c10::detail::torchCheckFail(__func__, message); }
  wheel/share/cmake/Torch/TorchConfig.cmake: |
    get_filename_component(TORCH_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../../" ABSOLUTE)
    add_library(c10 SHARED IMPORTED)
    set_target_properties(c10 PROPERTIES IMPORTED_LOCATION "${TORCH_INSTALL_PREFIX}/lib/libc10.so"
      INTERFACE_INCLUDE_DIRECTORIES "${TORCH_INSTALL_PREFIX}/include")
  c10.cc: |
    #include <c10/util/Exception.h>
    std::string c10::demangle(const char* name) { return name; }
    void c10::detail::torchCheckFail(const char*, const std::string&) {}
  install-torch: |
    /usr/bin/python3 -m venv --without-pip ~/env
    torch=$(echo ~/env/lib/python3*/site-packages)/torch
    mv wheel $torch && mkdir $torch/lib && sed -i s/@ABI@/$1/ $torch/__init__.py
    g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=$1 -I$torch/include c10.cc -Wl,-soname,libc10.so -o $torch/lib/libc10.so
cases:
  new-abi-wheel: &healthy
    setup: sh install-torch 1
    env: {PATH: $HOME/env/bin:$PATH}
    command: cmake -S . -B build
    then: cmake --build build && python3 -c "import ctypes; ctypes.CDLL('build/libops.so')"
    expect: pass
  old-abi-wheel: &broken
    <<: *healthy
    setup: sh install-torch 0
    expect: block
    symptom: 'undefined symbol: _ZN3c106detail14torchCheckFail'
    names: _GLIBCXX_USE_CXX11_ABI=0
  old-abi-wheel-is-asked:
    <<: *healthy
    setup: sh install-torch 0
    command: cmake -S . -B build -DASK_TORCH=ON
  old-flag-kept-after-an-upgrade:
    <<: *broken
    setup: sh install-torch 1
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-D_GLIBCXX_USE_CXX11_ABI=0
