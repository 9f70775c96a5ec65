; What C and C++ share. source/tags.hpp says what each capture means.
(function_definition) @function
(function_definition
  declarator: [
    (function_declarator declarator: (_) @function.name parameters: (_) @function.parameters)
    (pointer_declarator
      (function_declarator declarator: (_) @function.name parameters: (_) @function.parameters))
  ]) @function

(compound_statement) @block @list
[(field_declaration_list) (preproc_if) (preproc_ifdef) (preproc_else)] @list
(case_statement) @label @list
(labeled_statement) @label
[(for_statement) (while_statement) (do_statement)] @loop
(for_statement condition: (expression) @value)
(for_statement update: (expression) @value)
(if_statement) @branch
(switch_statement) @choice
"else" @otherwise
(expression_statement) @statement
(declaration) @statement @declares
[(return_statement) (break_statement) (continue_statement)] @jump
[(field_declaration) (preproc_def) (preproc_function_def)] @inert

[(identifier) (field_identifier)] @name
(field_expression argument: (_) @member.object field: (_) @member.name) @member
(call_expression function: (identifier) @call.name) @call
(call_expression function: (field_expression argument: (_) @call.object @lent field: (_) @call.name)) @call
(argument_list (expression) @lent)
[(parenthesized_expression) (pointer_expression)] @wrapper
(assignment_expression left: (_) @written operator: _ @sign) @assignment
(assignment_expression left: (_) @updated operator: _ @_sign (#not-eq? @_sign "="))
(update_expression argument: (_) @updated)
(binary_expression operator: _ @sign) @operation
["++" "--" "!" "break" "continue" (true) (false)] @sign
(number_literal) @number
(initializer_list) @items
(initializer_list (expression) @value)
(init_declarator value: (expression) @value)

; A named number may be an array's size or a case's label.
(declaration
  (type_qualifier)
  declarator: (init_declarator value: [(number_literal) (binary_expression left: (number_literal))]) @fixed)

(call_expression function: (identifier) @_name (#any-of? @_name "printf" "printf_s" "puts" "putchar")) @print
(call_expression
  function: (identifier) @_name
  arguments: (argument_list (pointer_expression) @filled)
  (#any-of? @_name "scanf" "scanf_s")) @input
(call_expression
  function: (identifier) @_name
  (#any-of? @_name "popen" "fork" "execl" "execv" "execvp" "unlink" "rmdir" "rename" "kill")) @hazard
(call_expression
  function: (identifier) @_name
  arguments: (argument_list . (expression) @_argument .)
  (#any-of? @_name "system" "remove")
  (#not-any-of? @_argument "\"pause\"" "\"PAUSE\"" "\"cls\"")) @hazard
(call_expression function: (_) @_name (#any-of? @_name "freopen" "freopen_s" "std::freopen")) @redirect

(comment) @comment
(string_literal) @string
