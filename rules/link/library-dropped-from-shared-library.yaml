summary: A shared library's own dependency is given among the flags, where the linker leaves it out.
each:
  target: build.targets
  library: target.libraries if target.kind in ["shared", "module"] else []
when: library.dropped and library.used_symbol is not None
severity: warning
at: library
message: '{target} needs {library.used_symbol} from {library.name}, which is in {library.label} and so stands before the objects'
detail: The linker leaves it out as not needed. {target} builds, and loads only into a program that has {library.name} already.
fix: Link it with target_link_libraries(), or put -Wl,--no-as-needed before it.
once_per: [library.path]
why: >
  The gcc of Debian and Ubuntu links with --as-needed, which keeps a library only if something before it uses it. A shared
  library may have undefined symbols, so nothing fails until it is loaded.
symptoms:
  - {pattern: '\.so: undefined symbol: ', kind: ordinary}
sources: [https://github.com/tensorflow/tensorflow/issues/25513]
examples:
  fires:
    - {given: {library: {dropped: true, used_symbol: open_device}}, severity: warning}
  quiet:
    - given: {library: {dropped: true, used_symbol: null}}
