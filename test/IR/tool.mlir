// RUN: tenon-opt %s --cse --dce --mlir-print-ir-after-all -o %t 2>&1 | FileCheck %s --check-prefix=AFTER
// AFTER: IR Dump After cse
// AFTER: IR Dump After dce

// RUN: tenon-opt %s '--pass-pipeline=builtin.module(func.func(canonicalize))' | FileCheck %s --check-prefix=NESTED
// NESTED: arith.constant 1
// NESTED-NEXT: func.func
// NESTED-NEXT: return

// RUN: not tenon-opt %s '--pass-pipeline=builtin.module(frob)' 2>&1 | FileCheck %s --check-prefix=NAME
// NAME: error: 'frob' does not refer to a registered pass
// RUN: not tenon-opt %s --cse=depth=1 2>&1 | FileCheck %s --check-prefix=OPTION
// OPTION: error: pass 'cse' has no option 'depth'
// RUN: not tenon-opt %t.none 2>&1 | FileCheck %s --check-prefix=INPUT
// INPUT: error: cannot read '{{.*}}.none'
// RUN: not tenon-opt %s -o /dev/full 2>&1 | FileCheck %s --check-prefix=FULL
// FULL: error: cannot write '/dev/full': No space left on device

// An error shows its source, and leaves the old output alone.
// RUN: echo old > %t.out
// RUN: echo ' "t.op"() : () -> ()' | not tenon-opt -o %t.out 2>&1 | FileCheck %s --check-prefix=ERROR --strict-whitespace
// RUN: grep -x old %t.out
// ERROR: <stdin>:1:2: error: operation being parsed with an unregistered dialect
// ERROR-NEXT: {{^}} "t.op"()
// ERROR-NEXT: {{^}} ^

// RUN: %python -c "print('// expected' + '-error {' + '{absent}}')" | not tenon-opt --verify-diagnostics 2>&1 | FileCheck %s --check-prefix=ABSENT
// ABSENT: error: expected error "absent" was not produced

// A byte order mark, CRLF and an odd path change nothing.
// RUN: %python -c "import sys; open(sys.argv[2], 'w', encoding='utf-8-sig', newline='\r\n').write(open(sys.argv[1]).read())" %s "%t é.mlir"
// RUN: tenon-opt %s -o %t.clean
// RUN: tenon-opt "%t é.mlir" | diff %t.clean -

%kept = arith.constant 1
func.func @f() {
  %dead = arith.constant 2
  return
}
