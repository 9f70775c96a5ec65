; Slips of Java. repair/edits/slips.cpp says what each capture means.

; A second name for an array, where a copy was meant.
(local_variable_declaration
  type: (array_type)
  declarator: (variable_declarator value: [(identifier) (field_access)] @edit)
  (#set! slip alias) (#set! to "{edit}.clone()"))
(local_variable_declaration
  declarator: (variable_declarator dimensions: (_) value: [(identifier) (field_access)] @edit)
  (#set! slip alias) (#set! to "{edit}.clone()"))

; A loop that shifts an array overwrites it, if it starts at the wrong end.
(for_statement
  init: (_ declarator: (_ name: (_) @i value: (_) @first))
  condition: (binary_expression operator: "<" right: (_) @end)
  body: [(expression_statement (assignment_expression right: (array_access)))
         (block . (expression_statement (assignment_expression right: (array_access))) .)] @body
  (#set! slip shift) (#set! to "for (int {i} = {end} - 1; {i} >= {first}; {i}--) {body}")) @edit

; A number and a char add up to a number, and write() takes a number for a character.
(binary_expression right: (character_literal) @edit (#eq? @edit "'\\n'") (#set! slip text) (#set! to "\"\\n\""))
(method_invocation
  name: (_) @_name
  arguments: (argument_list . [(identifier) (array_access) (field_access)] @edit .)
  (#eq? @_name "write")
  (#set! slip text) (#set! to "String.valueOf({edit})"))
(method_invocation name: (_) @edit (#eq? @edit "print") (#set! slip text) (#set! to "println"))

; A new variable that hides the field which was meant.
(block
  (local_variable_declaration . type: (_) . declarator: (variable_declarator name: (_) @hides value: (_)) @set .) @edit
  (#set! slip hides) (#set! to "{set};"))

; A writer that is never flushed.
(variable_declarator
  name: (_) @writer
  value: (object_creation_expression type: (_) @_type)
  (#any-of? @_type "BufferedWriter" "PrintWriter")
  (#set! slip flush) (#set! to "{writer}.flush();"))
(assignment_expression
  left: (_) @writer
  right: (object_creation_expression type: (_) @_type)
  (#any-of? @_type "BufferedWriter" "PrintWriter")
  (#set! slip flush) (#set! to "{writer}.flush();"))

(dimensions_expr (_) @size)

((type_identifier) @modern (#eq? @modern "var") (#set! to "class Main { void f() { var a = 1; } }"))
((switch_rule) @modern (#set! to "class Main { void f() { switch (1) { case 1 -> f(); } } }"))
((record_declaration) @modern (#set! to "record Main(int a) {}"))
((multiline_string_fragment) @modern (#set! to "class Main { String a = \"\"\"\n\"\"\"; }"))
(method_invocation
  object: (_) @_class
  name: (_) @modern
  (#any-of? @_class "List" "Set" "Map")
  (#eq? @modern "of")
  (#set! to "class Main { Object a = java.util.List.of(); }"))
