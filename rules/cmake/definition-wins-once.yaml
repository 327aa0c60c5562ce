summary: An untyped -D beats a set() of a search's variable for this run only.
each:
  setting: cmake.lost_settings("wins-once")
severity: warning
at: setting.instead
message: "-D{setting.name}={setting} holds for this run only: when CMake runs again, this line makes it {setting.instead}"
fix: change this line to set({setting.name} {setting})
why: >-
  Before policy CMP0125, find_library and its kin give an untyped entry its type, which drops the plain variable. On the
  next run the entry has its type, and the plain variable stays.
examples:
  fires:
    - given: {setting: {name: BLAS_LIBRARY, text: /opt/lib/libblas.so, instead: /opt/lib}}
  quiet:
    - given: {cmake: {lost_settings: []}}
