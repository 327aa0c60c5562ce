summary: A source takes `SIGSTKSZ` or `MINSIGSTKSZ` for a constant, which it is no longer from glibc 2.34 on.
each:
  group: build.groups
  code: group.doubtful_code
when: code.kind == "older-libc" and group.is_built and code.failure is not None
severity: error
at: code
message: '{code.file} uses {code} as a constant, which it is only up to {code.needs}'
detail: '{group.compiler.title} with this C library refuses it in a constant expression.'
fix: Write a number such as 32768 in its place, or update this file if it is a copy of another project's.
once_per: [code.file]
why: The size now depends on the processor, so the macro calls sysconf. Old copies of test frameworks often have such a line.
symptoms:
  - pattern:
      - "error: call to non-.constexpr. function .long int sysconf"
      - "non-constexpr function 'sysconf' cannot be used in a constant expression"
    message: the size of the signal stack is used as a constant, which it is only up to glibc 2.33
    fix: Write a number such as 32768 in the place of SIGSTKSZ or MINSIGSTKSZ.
  - pattern:
      - error.*(?:array bound is not an integer constant|size of array .* is not an integral constant|storage size of .* isn't constant)
      - error.*variable length array declaration
    also: '\b(?:MIN)?SIGSTKSZ\b'
    message: the size of the signal stack is used as a constant, which it is only up to glibc 2.33
    fix: Write a number such as 32768 in the place of SIGSTKSZ or MINSIGSTKSZ.
examples:
  fires:
    - {given: {group: {is_built: true}, code: {kind: older-libc, failure: not a constant}}, severity: error}
  quiet:
    - {given: {group: {is_built: true}, code: {kind: older-libc, failure: null}}}
