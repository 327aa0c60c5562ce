summary: nvcc refuses a flag, which is usually one that was meant for the C++ compiler.
each:
  group: build.groups
  flag: group.refused_flags
when: 'group.is_built and flag.by.id == "nvcc" and not matches(flag.reason, "gpu architecture|gpu-architecture")'
verdicts:
  - when: 'flag.text == "-Werror"'
    severity: error
    message: nvcc {group.cuda.release} has a -Werror of its own, and takes the next flag for its value
  - when: flag.is_stray
    severity: error
    message: nvcc {group.cuda.release} takes {flag} for a second source, since no option comes before it
    fix: CMake keeps a repeated option only once. Join each to its value, as in -gencode=VALUE, or write "SHELL:-gencode VALUE".
  - {severity: error}
at: flag
message: 'nvcc {group.cuda.release} refuses {flag}: {flag.reason}'
fix:
  - {when: 'matches(flag.text, "^--?std")', text: 'Use a standard that `nvcc --help` lists under --std, or a newer toolkit.'}
  - {when: 'matches(flag.text, "^-\S+ \S+$")', text: '"{flag}" reaches nvcc as one argument. Give its two words as items of their own.'}
  - when: 'build.system == "cmake" and not matches(flag.label, "CUDA|NVCC")'
    text: 'Keep it from nvcc with $<$<COMPILE_LANGUAGE:C,CXX>:{flag}>, or pass it on with -Xcompiler={flag}'
  - {text: 'Remove it, or pass it to the host compiler with -Xcompiler={flag}'}
once_per: [flag]
remedies:
  - {when: 'startswith(flag.text, "arch=compute_")', replace: flag, with: "-gencode={flag}"}
  - when: build.system == "cmake" and not matches(flag.label, "CUDA|NVCC") and matches(flag.text, "^-W(?![lap],)")
    replace: flag
    with: $<$<NOT:$<COMPILE_LANGUAGE:CUDA>>:{flag}>
  - when: build.system == "cmake" and not matches(flag.label, "CUDA|NVCC") and matches(flag.text, "^-[Ofm][^,]*$")
    replace: flag
    with: $<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=>{flag}
  - {when: 'matches(flag.text, "^-[OWfm][^,]*$")', replace: flag, with: "-Xcompiler={flag}"}
  # For a flag that cannot be changed where it is set. CMake gives this option by itself from 3.17 on.
  - {when: 'matches(flag.text, "^-[Wfm]|^-pthread") and flag.text != "-Werror"', flags: {CUDA: -forward-unknown-to-host-compiler}}
why: >-
  A target's options reach nvcc too. It has a -Werror and an -O of its own, which take other values, and it passes on
  the flags that it does not know only if it is told to.
symptoms:
  - pattern: 'nvcc fatal\s*: Unknown option ''(?P<flag>[^''\n]+)'''
    message: nvcc does not know {flag}
    fix: Remove it, or pass it to the host compiler with -Xcompiler={flag}
  - pattern:
      - 'nvcc fatal\s*: (?:Value ''[^''\n]*'' is not defined for option ''(?!gpu-)|''\w*'': expected a number)'
      - 'nvcc fatal\s*: A single input file is required for a non-link phase'
    fix: Give the flag to C++ sources only, or pass it to the host compiler with -Xcompiler.
  - pattern: nvcc fatal
    kind: ordinary
examples:
  fires:
    - {given: {group: {is_built: true}, flag: {text: -Wall, is_stray: false, by: {id: nvcc}, reason: Unknown option -Wall}}, severity: error}
  quiet:
    - {given: {group: {is_built: true}, flag: {by: {id: gcc}, reason: unrecognized option}}}
