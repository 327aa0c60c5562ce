summary: nvcc refuses a flag, which is usually one that was meant for the C++ compiler.
each:
  group: build.groups
  flag: group.refused_flags
when: 'group.is_built and flag.by.id == "nvcc" and not matches(flag.reason, "gpu architecture|gpu-architecture")'
verdicts:
  - when: 'flag.text == "-Werror"'
    severity: error
    message: nvcc {group.cuda.release} has a -Werror of its own, and takes the next flag for its value
  - when: 'matches(flag.text, "^(-gencode|-arch|-code|--generate-code|--gpu-\w+) -")'
    severity: error
    message: '{split(flag.text, " ")[0]} has no value, so nvcc {group.cuda.release} takes the next flag for it'
    fix: Give it its value, or leave it out. A variable that should follow it may be empty.
  - when: flag.is_stray
    severity: error
    message: nvcc {group.cuda.release} takes {flag} for a second source, since no option comes before it
    fix: CMake keeps a repeated option only once. Join each to its value, as in -gencode=VALUE, or write "SHELL:-gencode VALUE".
  - {severity: error}
at: flag
message: 'nvcc {group.cuda.release} refuses {flag}: {flag.reason}'
fix:
  - {when: 'matches(flag.reason, "--ptx .*multiple")', text: 'PTX is made for one architecture. Give {group} only one in its CUDA_ARCHITECTURES.'}
  - {when: 'matches(flag.reason, "--device-debug|Optimized debugging")', text: 'Keep -G apart from -lineinfo and from the -O of ptxas.'}
  - {when: 'matches(flag.text, "^-X(ptxas|cudafe|fatbin)|^--ptxas")', text: 'Correct or remove it. nvcc passes it to a tool of its own, which refuses it.'}
  - {when: 'matches(flag.text, "^--?std")', text: 'Use a standard that `nvcc --help` lists under --std, or a newer toolkit.'}
  - {when: 'matches(flag.text, "^-\S+ \S+$")', text: '"{flag}" reaches nvcc as one argument. Give its two words as items of their own.'}
  - when: 'build.system == "cmake" and not matches(flag.label, "CUDA|NVCC")'
    text: 'Keep it from nvcc with $<$<COMPILE_LANGUAGE:C,CXX>:{flag}>, or pass it on with -Xcompiler={flag}'
  - {text: 'Remove it, or pass it to the host compiler with -Xcompiler={flag}'}
once_per: [flag]
remedies:
  # -G gives the line tables too.
  - each: {other: group.flags}
    when: 'matches(flag.reason, "--device-debug") and other.text in ["-lineinfo", "--generate-line-info"]'
    remove: other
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
  - pattern:
      - 'ptxas (?:fatal|error) *: (?:Unknown option|Conflicting options|Optimized debugging|Invalid)'
      - 'fatbinary (?:fatal|error) *: (?:Unknown option|Conflicting options|Invalid)'
      - 'Command-line error: invalid'
    fix: Correct or remove the option that nvcc passes to that tool.
  - pattern: 'nvcc fatal\s*: .*is not in ''keyword=value'' format'
    fix: Give -gencode its value. A variable that should follow it may be empty.
  - pattern: 'nvcc fatal\s*: Option ''--ptx .* multiple GPU'
    fix: Give the target that makes PTX only one architecture.
  - pattern: nvcc fatal
    kind: ordinary
examples:
  fires:
    - {given: {group: {is_built: true}, flag: {text: -Wall, is_stray: false, by: {id: nvcc}, reason: Unknown option -Wall}}, severity: error}
  quiet:
    - {given: {group: {is_built: true}, flag: {by: {id: gcc}, reason: unrecognized option}}}
