; Slips of C and C++. repair/edits/slips.cpp says what each capture means.

; A size that is not that of the whole array in bytes.
(call_expression
  function: (identifier) @_name
  arguments: (argument_list . (_) @array (_) (_) @edit .)
  (#any-of? @_name "memset" "memcpy")
  (#set! slip size) (#set! to "sizeof({array})"))

; A variable or an array that starts with whatever was in its memory.
(compound_statement
  (declaration type: [(primitive_type) (sized_type_specifier)] declarator: (identifier) @edit)
  (#set! slip unset) (#set! to "{edit} = 0"))
(compound_statement (declaration declarator: (array_declarator) @edit) (#set! slip unset) (#set! to "{edit} = {0}"))

; A new variable that hides the one which was meant.
(compound_statement
  (declaration . type: (_) . declarator: (init_declarator declarator: (identifier) @hides) @set .) @edit
  (#set! slip hides) (#set! to "{set};"))

; A loop that shifts an array overwrites it, if it starts at the wrong end.
(for_statement
  initializer: (declaration declarator: (init_declarator declarator: (_) @i value: (_) @first))
  condition: (binary_expression operator: "<" right: (_) @end)
  body: [(expression_statement (assignment_expression right: (subscript_expression)))
         (compound_statement . (expression_statement (assignment_expression right: (subscript_expression))) .)] @body
  (#set! slip shift) (#set! to "for (int {i} = {end} - 1; {i} >= {first}; {i}--) {body}")) @edit

; A semicolon that ends an if or a loop before its body.
(if_statement consequence: (expression_statement . ";") @edit (#set! slip semicolon) (#set! to " "))
(for_statement body: (expression_statement . ";") @edit (#set! slip semicolon) (#set! to " "))

(array_declarator size: (_) @size)
(preproc_def value: (_) @size)
(translation_unit (declaration (type_qualifier) declarator: (init_declarator value: (number_literal) @size)))
