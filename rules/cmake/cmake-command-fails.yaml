summary: A command of the project is certainly reached with arguments that CMake refuses.
each:
  refusal: >-
    cmake.refusals("command") + cmake.refusals("unknown-command") + cmake.refusals("no-sources")
    + cmake.refusals("not-found-used") + cmake.refusals("target-twice") + cmake.refusals("link-signatures")
    + cmake.refusals("link-item-blanks") + cmake.refusals("location-read")
    + cmake.refusals("reserved-name") + cmake.refusals("not-linkable") + cmake.refusals("policy-unset")
    + cmake.refusals("imported-twice") + cmake.refusals("folder-made-later") + cmake.refusals("linker-type")
    + cmake.refusals("modules-generator") + cmake.refusals("modules-compiler")
when: refusal.kind != "unknown-command" or cmake.introduced(refusal.subject) is None
severity: error
at: refusal
message: "{refusal.message}"
fix:
  - when: refusal.kind == "unknown-command"
    text: include the module or find the package that defines {refusal.subject} before this line
  - {when: refusal.kind == "no-sources", text: "give {refusal.subject} a source, or correct the pattern that lists them"}
  - when: refusal.kind == "not-found-used" and refusal.subject == "CUDA_CUDA_LIBRARY"
    text: install NVIDIA's driver, or set CUDA_CUDA_LIBRARY to the toolkit's stubs/libcuda.so
  - when: refusal.kind == "not-found-used" and matches(refusal.subject, "^CUDA_cu[a-z]+_LIBRARY$")
    text: install the toolkit's development package of {split(refusal.subject, "_")[1]}, or set {refusal.subject} to that library
  - {when: refusal.kind == "not-found-used", text: "set {refusal.subject} to the file or folder that it stands for"}
  - {when: refusal.kind == "target-twice", text: "rename one of them, or guard the second with if(NOT TARGET {refusal.subject})"}
  - {when: refusal.kind == "imported-twice", text: "put this find_package() under if(NOT TARGET {refusal.subject})"}
  - {when: refusal.kind == "folder-made-later", text: 'add file(MAKE_DIRECTORY "{refusal.subject}") before this line'}
  - {when: refusal.kind == "link-signatures", text: "add PUBLIC or PRIVATE to every target_link_libraries of {refusal.subject}"}
  - {when: refusal.kind == "link-item-blanks", text: "take the white space off, as with string(STRIP) or OUTPUT_STRIP_TRAILING_WHITESPACE"}
  - {when: refusal.kind == "location-read", text: "use $<TARGET_FILE:{refusal.subject}> where the path is needed"}
  - {when: refusal.kind == "reserved-name", text: "rename the target; its OUTPUT_NAME property can keep the file's name"}
  - {when: refusal.kind == "not-linkable", text: "move what both need into a STATIC or SHARED library, and link that"}
  - when: refusal.kind == "policy-unset"
    text: add -DCMAKE_POLICY_DEFAULT_{refusal.subject}=NEW, or raise cmake_minimum_required to {refusal.detail}
  - {when: refusal.detail != "", text: "{refusal.detail}"}
  - text: set the variable that is empty here, or put its reference in quotes
remedies:
  - {when: refusal.kind == "policy-unset", define: {"CMAKE_POLICY_DEFAULT_{refusal.subject}": NEW}}
  - each: {policy: '[word for word in split(refusal.message, " ") if matches(word, "^CMP\\d+$")]'}
    when: '" NEW)" in refusal.detail'
    define: {"CMAKE_POLICY_DEFAULT_{policy}": NEW}
  - {when: refusal.kind == "folder-made-later", after_project: 'file(MAKE_DIRECTORY "{refusal.subject}")'}
  - {when: '"CMP0169" in refusal.message', after_project: cmake_policy(SET CMP0169 OLD)}
  - {when: 'refusal.kind == "linker-type" and "," not in refusal.detail', replace: refusal, with: '{split(refusal.detail, " ")[1]}'}
  - {when: refusal.kind == "modules-generator", environment: {CMAKE_GENERATOR: Ninja}, fresh: true}
  - each: {other: 'first(each for each in build.groups if each.language == "CXX").compiler.alternatives'}
    when: refusal.kind == "modules-compiler"
    compiler: {CXX: "{other}"}
  # A call without a scope passes its libraries on, as PUBLIC does.
  - {when: refusal.kind == "link-signatures", replace: refusal, with: ["{refusal.subject}", PUBLIC]}
  # These were allowed once, and CMake 3 still knows what they meant.
  - each: {old: '[["link-item-blanks", "CMP0004"], ["link-signatures", "CMP0023"], ["location-read", "CMP0026"]]'}
    when: refusal.kind == old[0] and cmake.version < "4"
    after_project: cmake_policy(SET {old[1]} OLD)
why: The usual cause is a variable that is empty in this configuration, so that an argument vanishes.
symptoms:
  - pattern: Unknown CMake command "(?P<subject>\w+)"
    kind: usual
    message: nothing defines the command {subject}
    fix: include the module or find the package that defines {subject} before this line
  - pattern:
      - Unknown arguments specified
      - (?:invoked|called) with incorrect (?:number of )?arguments
    fix: set the variable that is empty there, or put its reference in quotes
  - pattern: 'No SOURCES given to target: (?P<target>\S+)'
    message: the target {target} has no sources
    fix: give {target} a source, or correct the pattern that lists them
  - pattern: cannot create (?:\w+ )?target "(?P<target>[^"\n]+)" because another target with the same name
    message: two targets are named {target}
    fix: rename one of them, or guard the second with if(NOT TARGET {target})
  - pattern: The target name "(?P<target>[^"\n]+)" is reserved
    message: the target name {target} is CMake's own, or holds a sign that no target's may
    fix: rename the target; its OUTPUT_NAME property can keep the file's name
  - pattern: LOCATION property may not be read from target "(?P<target>[^"\n]+)"
    message: the LOCATION of {target} may not be read, since the project builds it
    fix: use $<TARGET_FILE:{target}> where the path is needed
  - pattern: allowed only when policy (?P<policy>CMP\d+) is set to NEW
    message: a command needs the policy {policy}
    fix: add -DCMAKE_POLICY_DEFAULT_{policy}=NEW
  - pattern: signature for target_link_libraries has already been used
    fix: add PUBLIC or PRIVATE to every target_link_libraries of the target
  - pattern:
      - is not in (?:any|the) export set
      - which is prefixed in the (?:source|build) directory
    message: an exported target refers to something that is not installed with it
    fix: install it in an export set too, or wrap it in $<BUILD_INTERFACE:...>
  - pattern: dependency graph contains the following strongly
    message: shared libraries link to each other in a cycle
    fix: make them STATIC, or move what they share into another library
  - pattern: Expression did not evaluate to a known generator expression
    fix: correct the name; a condition must be 0 or 1, so put a variable in $<BOOL:...>
  - pattern:
      - multiple rules generate
      - 'cannot open output file \S+: Is a directory'
    message: the file of a target has the path of another file or folder of the build
    fix: give it another OUTPUT_NAME or output directory
  - pattern: '(?P<script>/\S+): Permission denied'
    kind: usual
    message: '{script} is not executable'
    fix: chmod +x {script}
  - pattern: bad \$-escape
    message: a custom command has a variable of make, such as $(MAKE), which Ninja does not read
    fix: write the program or value itself, or configure with -G "Unix Makefiles"
  - pattern: 'error: ''(?P<file>[^''/\n][^''\n]*\.(?:so|a)\b[\d.]*)'', needed by .*missing and no known rule'
    kind: shared
    message: Ninja has no rule for {file}
    fix: if a step of the build makes it, name it in that step's BUILD_BYPRODUCTS or BYPRODUCTS
  - pattern: 'error: ''[^''\n]*\*[^''\n]*'', needed by .*missing and no known rule'
    message: a custom command depends on a wildcard, which Ninja does not expand
    fix: collect the files with file(GLOB), and depend on those
  - pattern: includes non-existent path\s+"(?P<folder>[^"\n]+)"
    kind: shared
    message: an imported target's include folder {folder} does not exist while configuring
    fix: if the build makes it, add file(MAKE_DIRECTORY) for it
  - pattern: Calling FetchContent_Populate\(\S+\) is deprecated
    also: [CMake Error at .*FetchContent\.cmake]
    fix: call FetchContent_MakeAvailable, or cmake_policy(SET CMP0169 OLD) first
  - pattern: LINKER_TYPE '(?P<name>[^'\n]+)' is unknown
    message: CMake has no linker type {name} for this compiler
    fix: write SYSTEM, BFD, GOLD, LLD or MOLD, in capitals
  - pattern:
      - modules are not supported by this\s+generator
      - compiler\s+does\s+not\s+provide\s+a\s+way\s+to\s+discover\s+the\s+import
    message: this generator or compiler cannot build C++ modules
    fix: use -G Ninja, with gcc 14, clang 16 or a newer one
  - pattern: 'CMakeC(?:XX)?CompilerId\.c\w*\.o\b.*first defined here|multiple definition of .main.; \S*CompilerId'
    message: a glob has taken in CMake's own test program from the build folder, which has a main
    fix: glob only the folders of the sources
  - pattern: cannot execute .(?P<part>cc1obj(?:plus)?)
    message: the project enables Objective-C, and gcc has no {part}
    fix: install gobjc or gobjc++, or enable the language only if(APPLE)
  - pattern: is set to the hipcc wrapper
    fix: name ROCm's clang++ as the HIP compiler, or leave the choice to CMake
  - pattern: 'sh: (?:\d+: |line \d+: )?(?P<command>\w[\w.+-]* [^:\n]+): (?:command )?not found'
    also: ['\] Error 127$', '^ *FAILED: ']
    message: a custom command runs "{command}" as the name of one program
    fix: take the quotes off the command
  - pattern:
      - Target "[^"\n]+" of type UTILITY may not be linked
      - Target "[^"\n]+" links to itself
      - IMPORTED library can only be used with the INTERFACE keyword
      - specified unknown feature
      - TARGET '[^'\n]+' was not created in this directory
      - install TARGETS given target "[^"\n]+" which (?:is an alias|does not exist)
      - INSTALL\(EXPORT\) given unknown export
      - Regular expression "[^\n]+" cannot compile|failed to compile regex
    fix: correct the command that CMake names
  - pattern: (?i:can ?not) determine link(?:er)? language for target
    kind: shared
    message: a target has only headers
    fix: give it a source file, or make it an INTERFACE library
  - pattern:
      - IMPORTED_LOCATION (?:or IMPORTED_IMPLIB )?not set for imported target
      - 'No rule to make target .[\w:.+-]+-NOTFOUND., needed by'
      - 'error: .[\w:.+-]+-NOTFOUND., needed by'
    message: an imported library has no file
    fix: set its IMPORTED_LOCATION, or make it an INTERFACE library
  - pattern: (?:cannot|unable to) find (?:library )?-l(?P<variable>\w+)-NOTFOUND
    message: the search for {variable} found nothing, and its result reached the linker
    fix: install that library, or set {variable} to its file
  - pattern: CMake Error
    kind: ordinary
examples:
  fires:
    - given: {refusal: {kind: command, message: the index 1 is outside a list of 1}}
  quiet:
    - given: {refusal: {kind: unknown-command, subject: cmake_path}, cmake: {introduced: "3.20"}}
