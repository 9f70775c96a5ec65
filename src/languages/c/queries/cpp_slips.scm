; What C++ adds to c_family_slips.scm.

; A copy is changed, and the original stays as it was.
(for_range_loop type: (_) @edit declarator: (identifier) (#set! slip copy) (#set! to "{edit}&"))
(parameter_declaration type: (_) @edit declarator: (identifier) @changed (#set! slip copy) (#set! to "{edit}&"))

((structured_binding_declarator) @modern
  (#set! to "int main() { int a[1] = {1}; auto [b] = a; return b; }"))
