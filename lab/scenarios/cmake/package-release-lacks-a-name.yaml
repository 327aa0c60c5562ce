about: The installed release of a package lacks a function, a constant, a type or a member that the sources use.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(player C CXX)
    file(GLOB sources *.c *.cpp)
    add_library(player OBJECT ${sources})
    target_include_directories(player SYSTEM PRIVATE $ENV{HOME}/include)
    include(more.cmake OPTIONAL)
setup: |
  mkdir -p $HOME/include/reel && cd $HOME/include/reel
  cat > reel.h <<'END'
  #include <reel/types.h>
  int reel_open(ReelStream *);
  #define REEL_FLAG(name) int reel_flag_##name
  #define REEL_KIND(name) enum { REEL_KIND_##name }
  REEL_KIND(AUDIO);
  #define reel_trace(value)
  #define frames() layout
  #if __has_include(<reel_site.h>)
  #include <reel_site.h>
  #endif
  #ifdef REEL_OLD_NAMES
  #define REEL_OLD(name) int reel_##name(void);
  REEL_OLD(register_all)
  #endif
  END
  echo 'typedef struct ReelStream { int layout; } ReelStream;' > types.h
  cat > io.hpp <<'END'
  namespace reel {
  struct Base { int size(); };
  class Track : public Base { public: int length(); };
  struct Disc { int title(); };
  struct Handle { Disc *operator->(); };
  namespace io { struct context {}; }
  }
  END
cases:
  function-is-gone:
    files: &gone {a.cpp: "#include <reel/reel.h>\nvoid start() { reel_register_all(); }\n"}
    command: &plain cmake -S . -B build
    then: &build cmake --build build
    expect: block
    symptom: reel_register_all. was not declared
    names: reel/reel.h
  constant-is-not-there-yet:
    files: {a.c: "#include <reel/reel.h>\nint is_video(int kind) { switch (kind) { case REEL_MEDIA_VIDEO: return 1; } return 0; }\n"}
    command: *plain
    then: *build
    expect: block
    symptom: REEL_MEDIA_VIDEO. undeclared
    names: REEL_MEDIA_VIDEO
  type-is-renamed:
    files: {a.cpp: "#include <reel/io.hpp>\nreel::io::service loop;\n"}
    command: *plain
    then: *build
    expect: block
    symptom: service. in namespace
    names: reel::io::service
  field-is-gone:
    files: {a.c: "#include <reel/reel.h>\nint count(ReelStream *stream) { return stream->channels; }\n"}
    command: *plain
    then: *build
    expect: block
    symptom: no member named .channels
    names: channels
  method-is-another-class-s:
    files: {a.cpp: "#include <reel/io.hpp>\nint name() { reel::Track track; return track.title(); }\n"}
    command: *plain
    then: *build
    expect: block
    symptom: no member named .title
    names: title
  fixed:
    files: {a.cpp: "#include <reel/io.hpp>\nreel::io::context loop;\nint f(reel::Track &t) { return t.length() + t.size(); }\n"}
    command: *plain
    then: *build
    expect: pass
  implicit-declaration-is-only-a-warning:
    files: {a.c: "#include <reel/reel.h>\nvoid start(void) { reel_register_all(); }\n"}
    command: *plain
    then: *build
    expect: pass
  old-names-turned-on:
    files: {<<: *gone, more.cmake: "target_compile_definitions(player PRIVATE REEL_OLD_NAMES=\"yes, please\")"}
    command: *plain
    then: *build
    expect: pass
  package-reads-a-header-of-the-project:
    files: {<<: *gone, site/reel_site.h: "void reel_register_all();\n", more.cmake: target_include_directories(player PRIVATE site)}
    command: *plain
    then: *build
    expect: pass
  names-that-macros-make:
    files:
      a.cpp: "#include <reel/reel.h>\nREEL_FLAG(loud);\nint a() { return reel_flag_loud; }\n"
      b.cpp: "#include <reel/reel.h>\nint b() { return REEL_KIND_AUDIO; }\n"
      c.cpp: "#include <reel/reel.h>\n#define LIST(X) X(reel_seek)\n#define DECLARE(n) int n();\nLIST(DECLARE)\nint c() { return reel_seek(); }\n"
    command: *plain
    then: *build
    expect: pass
  uses-that-are-dropped:
    files:
      a.cpp: "#include <reel/reel.h>\nvoid a() { reel_trace(reel_state()); }\n"
      b.cpp: "#include <reel/reel.h>\nvoid b() {\n#ifdef REEL_HAS_STATE\nreel_state();\n#endif\n}\n"
      c.cpp: "#include <reel/reel.h>\ntemplate <class T> void c(T t) { reel_state(t); }\n"
    command: *plain
    then: *build
    expect: pass
  project-fills-the-gap:
    files:
      compat.h: "namespace reel { namespace io { using service = context; } }\n"
      a.cpp: "#include <reel/io.hpp>\n#include \"compat.h\"\nreel::io::service loop;\n"
      b.cpp: "#include <reel/io.hpp>\n#include <string>\nnamespace reel { using std::string; }\nreel::string b;\n"
      c.cpp: "#include <reel/io.hpp>\n#include <string>\nnamespace reel { using namespace std; }\nreel::wstring c;\n"
      d.cpp: "#include <reel/io.hpp>\n#include <string>\nnamespace reel { namespace text = std; }\nreel::text::u16string d;\n"
    command: *plain
    then: *build
    expect: pass
  members-of-something-else:
    files:
      a.cpp: "#include <reel/io.hpp>\nint a(reel::Handle disc) { return disc->title(); }\n"
      b.cpp: "#include <reel/io.hpp>\nreel::Disc it;\nint b() { { reel::Track it; } return it.title(); }\n"
      c.cpp: "#include <reel/io.hpp>\nint c(reel::Track it) { { reel::Disc it; return it.title(); } }\n"
      d.cpp: "#include <reel/io.hpp>\nstruct Box { reel::Disc it; };\nint d(reel::Track it, Box box) { return box.it.title(); }\n"
      e.cpp: "#include <reel/reel.h>\nint e(ReelStream *s) { return s->frames(); }\n"
      f.cpp: "#include <reel/io.hpp>\nint f(reel::Track it) { return it.Base::size(); }\n"
      g.cpp: "#include <reel/io.hpp>\nreel::Disc it;\nint g() { struct Box { reel::Track it; }; void h(reel::Track it); return it.title(); }\n"
    command: *plain
    then: *build
    expect: pass
  members-of-a-type-of-the-same-name:
    files:
      a.cpp: "#include <reel/reel.h>\nnamespace own { struct ReelStream { int rate; };\nint a(ReelStream *s) { return s->rate; } }\n"
      b.cpp: "#include <reel/reel.h>\nstruct Other { int rate; };\n#define FOR_EACH(it) for (Other *it = 0; it;)\nint b(ReelStream *s) { FOR_EACH(s) return s->rate; return 0; }\n"
      c.cpp: "#include <reel/io.hpp>\n#define Track Disc\nint c(reel::Track it) { return it.title(); }\n"
    command: *plain
    then: *build
    expect: pass
