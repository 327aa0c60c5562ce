about: A source declares a routine of BLAS itself, and nothing on the link line has it.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(p C)
    add_executable(app app.c)
  app.c: |
    double ddot_(int*, double*, int*, double*, int*);
    int main(void) { int n = 1; double x = 0; return ddot_(&n, &x, &n, &x, &n); }
cases:
  absent:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .ddot_
    names: ddot_.*-l(open)?blas
  linked:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C)
        add_executable(app app.c)
        target_link_libraries(app openblas)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  own-routine:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C)
        add_executable(app app.c)
        target_sources(app PRIVATE dot.c)
      dot.c: |
        #define F77(name) name##_
        double F77(ddot)(int* n, double* x, int* i, double* y, int* j) { return *x * *y; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
