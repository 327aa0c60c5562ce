summary: A file that the configure reads is not valid CMake.
each:
  refusal: cmake.refusals("syntax")
severity: error
at: refusal
message: "{refusal.message}"
detail: CMake parses a whole file before it runs any of it.
fix: correct the line
why: An error counts even in a branch that is not taken, but not in a file that is never included.
symptoms:
  - pattern:
      - Parse error\. +(?:Expected|Function missing)
      - Flow control statements are not properly nested
      - Syntax error in cmake code
    fix: correct the line that the log names
examples:
  fires:
    - given: {refusal: {message: if() is never closed}}
  quiet:
    - given: {cmake: {refusals: []}}
