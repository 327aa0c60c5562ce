about: A library with the old string ABI has overloads with and without a string. The argument decides which is linked.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(viewer CXX)
    add_executable(viewer main.cpp)
    target_include_directories(viewer PRIVATE $ENV{HOME}/sdk)
    target_link_libraries(viewer $ENV{HOME}/sdk/libsdk.so)
setup: |
  mkdir ~/sdk && cd ~/sdk
  cat > sdk.h <<'X'
  #include <string>
  int show(const std::string& title, int width = 0);
  int show(const char* title, int width = 0);
  X
  printf '#include "sdk.h"\nint show(const std::string&, int) { return 0; }\nint show(const char*, int) { return 0; }\n' > sdk.cpp
  g++ -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC sdk.cpp -o libsdk.so
cases:
  string:
    files:
      main.cpp: |
        #include <sdk.h>
        int main(int count, char**) { return show(std::to_string(count), count); }
    command: &configure cmake -S . -B build
    then: &build cmake --build build && build/viewer
    expect: block
    symptom: undefined reference to .show
    names: CXX11_ABI
  its-characters:
    files:
      main.cpp: |
        #include <sdk.h>
        int main() { std::string title = "a"; return show(title.c_str(), title.size()); }
    command: *configure
    then: *build
    expect: pass
    may_warn: true
  one-name-for-two-variables:
    files:
      main.cpp: |
        #include <sdk.h>
        int main() {
          { std::string title = "a"; }
          const char* title = "b";
          return show(title);
        }
    command: *configure
    then: *build
    expect: pass
    may_warn: true
  parameter-and-a-later-variable:
    files:
      main.cpp: |
        #include <sdk.h>
        int open_window(const char* title) {
          int code = show(title);
          { std::string title = "a"; }
          return code;
        }
        int main() { return open_window("b"); }
    command: *configure
    then: *build
    expect: pass
    may_warn: true
