summary: The whole build is compiled for instructions that this machine's CPU lacks.
each:
  group: build.groups
when: >-
  group.processor.flag is not None and group.processor.flag.text != "-march=native" and not group.is_trial
  and machine.architecture == "x86_64" and group.processor.is_for_whole_build and len(group.processor.beyond_this_cpu) > 0
severity: warning
at: group.processor
message: '{group.processor.flag} turns on {group.processor.beyond_this_cpu}, which this CPU lacks'
detail: The result may stop with "Illegal instruction" here, and so may a tool that the build runs.
fix: Unless the result is meant for another machine, turn {group.processor.flag.label} off or use -march=native.
why: The compiler uses these instructions in plain code, and nothing checks the CPU before the program runs.
symptoms:
  - pattern:
      - Illegal instruction(?!["'\w])(?! [a-z])
      - signal:? (?:\d+,? )?\(?SIGILL\b
      - 'Exception: Illegal'
    kind: usual
    fix: Build without the -march or -mavx flags that this processor lacks, or with -march=native.
confirmed: false
examples:
  fires:
    - given:
        machine: {architecture: x86_64}
        group: {is_trial: false, processor: {flag: -mavx512f, is_for_whole_build: true, beyond_this_cpu: [AVX512F]}}
      severity: warning
  quiet:
    - given:
        machine: {architecture: x86_64}
        group: {is_trial: false, processor: {flag: -mavx512f, is_for_whole_build: false, beyond_this_cpu: [AVX512F]}}
