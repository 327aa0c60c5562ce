about: >
  A Python extension links TORCH_LIBRARIES, which leaves out libtorch_python. It converts tensors to
  Python objects, and the converter lives in that library, so the import fails.
  https://github.com/pytorch/pytorch/issues/136664
needs: [python-3.10]
setup: |
  set -e
  p=$PROJECT/site/torch; mkdir -p $p/lib $p/include/torch $p/share/cmake/Torch; t=$(mktemp -d)
  printf '#pragma once\nnamespace at { struct Tensor { long n; }; Tensor zeros(long n); }\n' > $p/include/torch/all.h
  cat > $p/include/torch/extension.h <<'END'
  #pragma once
  #include <Python.h>
  #include <torch/all.h>
  namespace pybind11 { namespace detail {
  template <class T> struct type_caster;
  template <> struct type_caster<at::Tensor> { static PyObject* cast(const at::Tensor&); };
  } }
  END
  printf '#include <torch/all.h>\nat::Tensor at::zeros(long n) { return {n}; }\n' > $t/core.cpp
  printf '#include <torch/extension.h>\nPyObject* pybind11::detail::type_caster<at::Tensor>::cast(const at::Tensor& t) { return PyLong_FromLong(t.n); }\n' > $t/py.cpp
  g++ -shared -fPIC -I$p/include $t/core.cpp -Wl,-soname,libtorch.so -o $p/lib/libtorch.so
  g++ -shared -fPIC -I$p/include -I$LAB/python-3.10/include/python3.10 $t/py.cpp -Wl,-soname,libtorch_python.so -o $p/lib/libtorch_python.so
  cat > $p/share/cmake/Torch/TorchConfig.cmake <<'END'
  get_filename_component(TORCH_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  set(TORCH_INCLUDE_DIRS ${TORCH_INSTALL_PREFIX}/include)
  add_library(torch SHARED IMPORTED)
  set_target_properties(torch PROPERTIES IMPORTED_LOCATION ${TORCH_INSTALL_PREFIX}/lib/libtorch.so
    INTERFACE_INCLUDE_DIRECTORIES ${TORCH_INCLUDE_DIRS})
  set(TORCH_LIBRARIES torch)
  END
  rm -r $t
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(fastgrid LANGUAGES CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(Python3 REQUIRED COMPONENTS Interpreter Development.Module)
    find_package(Torch REQUIRED)
    add_subdirectory(csrc)
  csrc/CMakeLists.txt: |
    Python3_add_library(fastgrid MODULE module.cpp)
    target_link_libraries(fastgrid PRIVATE "${TORCH_LIBRARIES}")
  csrc/module.cpp: |
    #include <torch/extension.h>
    static PyObject* grid(PyObject*, PyObject*) {
      return pybind11::detail::type_caster<at::Tensor>::cast(at::zeros(6));
    }
    static PyMethodDef methods[] = {{"grid", grid, METH_NOARGS, nullptr}, {}};
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "fastgrid", nullptr, -1, methods};
    PyMODINIT_FUNC PyInit_fastgrid() { return PyModule_Create(&definition); }
cases:
  torch-libraries-only:
    command: &cmd cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/site/torch -DPython3_EXECUTABLE=$LAB/python-3.10/bin/python
    then: &run cmake --build build && cd build/csrc && $LAB/python-3.10/bin/python -c 'import fastgrid; fastgrid.grid()'
    expect: warn
    symptom: "undefined symbol: _ZN8pybind116detail11type_caster"
    names: torch_python|type_caster
  binding-library-linked:
    files:
      csrc/CMakeLists.txt: |
        find_library(TORCH_PYTHON_LIBRARY torch_python PATHS ${TORCH_INSTALL_PREFIX}/lib REQUIRED)
        Python3_add_library(fastgrid MODULE module.cpp)
        target_link_libraries(fastgrid PRIVATE "${TORCH_LIBRARIES}" ${TORCH_PYTHON_LIBRARY})
    command: *cmd
    then: *run
    expect: pass
  no-tensor-reaches-python:
    files:
      csrc/module.cpp: |
        #include <torch/extension.h>
        static PyObject* grid(PyObject*, PyObject*) { return PyLong_FromLong(at::zeros(6).n); }
        static PyMethodDef methods[] = {{"grid", grid, METH_NOARGS, nullptr}, {}};
        static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "fastgrid", nullptr, -1, methods};
        PyMODINIT_FUNC PyInit_fastgrid() { return PyModule_Create(&definition); }
    command: *cmd
    then: *run
    expect: pass
