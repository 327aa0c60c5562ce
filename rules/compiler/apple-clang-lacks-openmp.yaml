summary: Apple's clang refuses a plain -fopenmp.
each:
  group: build.groups
  flag: group.refused_flags
when: 'group.is_built and flag.text == "-fopenmp" and flag.by.id == "apple-clang"'
severity: error
at: flag
message: "{flag.by} is Apple's clang, which refuses -fopenmp"
fix: >-
  Run `brew install libomp`, replace -fopenmp by `-Xpreprocessor -fopenmp -I$(brew --prefix libomp)/include`, and link
  with `-L$(brew --prefix libomp)/lib -lomp`.
supersedes: [compiler-rejects-flag, linker-rejects-flag, openmp-runtime-missing]
remedies:
  - {each: {other: group.compiler.alternatives}, compiler: {"{group.language}": "{other}"}}
why: Apple ships no OpenMP runtime, and its driver refuses the flag. On macOS `gcc` is Apple's clang too.
symptoms:
  - unsupported option '-fopenmp'
sources: [https://github.com/NCAR/VAPOR/issues/2860]
confirmed: false
examples:
  fires:
    - {given: {group: {is_built: true}, flag: {text: -fopenmp, by: {id: apple-clang}}}, severity: error}
  quiet:
    - {given: {group: {is_built: true}, flag: {text: -march=z, by: {id: apple-clang}}}}
