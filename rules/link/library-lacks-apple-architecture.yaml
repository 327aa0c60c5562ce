summary: A library has no code for the Mac processor that is built for, as when Intel's Homebrew is used on Apple silicon.
each:
  target: build.targets
  library: target.libraries
let:
  lacking: '[name for name in target.link.architectures if name not in library.architectures]'
when: library.format == "mach-o" and len(library.architectures) > 0 and target.link.format == "mach-o" and len(lacking) > 0
verdicts:
  - {when: library.certainly_unused, severity: warning, detail: The linker ignores it.}
  - {severity: error}
at: library
message: '{library.described} has code for {library.architectures}, and {target} is linked for {lacking}'
detail: The linker ignores it, and then finds none of its symbols.
fix:
  - when: startswith(library.path, "/usr/local/") and lacking == ["aarch64"]
    text: Install it with the Homebrew in /opt/homebrew, and configure again with --fresh -DCMAKE_PREFIX_PATH=/opt/homebrew.
  - text: Use a build of {library.name} for {lacking}, or set CMAKE_OSX_ARCHITECTURES to what the library has.
once_per: [library.path]
remedies:
  - {replace: library, with: "{library.replacement}"}
why: A Mac that was migrated from Intel keeps its old Homebrew in /usr/local, where CMake looks by default.
symptoms:
  - pattern: symbol\(s\) not found for architecture (?P<architecture>\w+)
    also: ignoring file .*(?:found architecture|but attempting to link with file built for)
    message: a library has no code for {architecture}, so the linker ignored it
    fix: Use a build of the library for {architecture}, or set CMAKE_OSX_ARCHITECTURES to what the library has.
  - pattern: symbol\(s\) not found for architecture
    kind: ordinary
sources: [https://github.com/LizardByte/Sunshine/issues/2482]
confirmed: false
examples:
  fires:
    - given: {target: {link: {format: mach-o, architectures: [aarch64]}}, library: {format: mach-o, architectures: [x86_64]}}
      severity: error
  quiet:
    - given: {target: {link: {format: mach-o, architectures: [aarch64]}}, library: {format: mach-o, architectures: [x86_64, aarch64]}}
