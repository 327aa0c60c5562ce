about: A standard name without its header stands only in a string or a comment.
files:
  CMakeLists.txt: |+
    cmake_minimum_required(VERSION 3.18)
    project(demo C CXX)
    add_executable(app main.cpp)

cases:
  raw-string-with-a-prefix:
    files:
      main.cpp: |
        const auto *s = u8R"(
        uint32_t x;
        )";
        const auto *w = LR"(
        uint8_t y;
        )";
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  string-continued-over-crlf:
    files:
      main.cpp: "const char *s = \"a\\\r\n uint32_t x;\\\r\n\";\r\nint main() { return 0; }\n"
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  continued-comment:
    files:
      main.cpp: |
        // a \
         uint32_t x;
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  comment-after-a-quote-in-a-macro:
    files:
      main.cpp: |
        #define Q '"' /* a "
         uint32_t x; */
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
