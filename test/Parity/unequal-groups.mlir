// The stock tool accepts this, as the op's own verifier does.
// RUN: shop-opt-tenon %s --verify-diagnostics

%b = shop.const true
// expected-error @below {{requires its 2 variable-length result groups to have the same size, but they hold 1 values}}
%r = shop.pair %b : (i1) -> i32
