; source/tags.hpp says what each capture means.
[(method_declaration) (constructor_declaration) (lambda_expression)] @function
(static_initializer (block) @function.body) @function
(variable_declarator name: (_) @function.name value: (lambda_expression) @function)
(method_declaration (modifiers "static")) @ownerless
(explicit_constructor_invocation) @fixed

[(block) (constructor_body)] @block @list
(class_body) @list
(switch_block_statement_group (switch_label (expression)? @label.value)) @label @list
(switch_rule (switch_label (expression)? @label.value)) @label
(labeled_statement (_) @label.body .) @label
[(for_statement) (enhanced_for_statement) (while_statement) (do_statement)] @loop
(for_statement condition: (_) @value)
(for_statement !condition) @endless
(while_statement condition: (parenthesized_expression (true))) @endless
(do_statement condition: (parenthesized_expression (true))) @endless
(while_statement
  condition: (parenthesized_expression (expression) @loop.condition @value)
  (#not-eq? @value "true")) @loop
(if_statement condition: (parenthesized_expression (expression) @branch.condition @value)) @branch
(switch_expression) @choice
"else" @otherwise
(expression_statement) @statement
(local_variable_declaration) @statement @declares
[(return_statement) (break_statement) (continue_statement) (throw_statement)] @jump
(field_declaration) @inert

[(identifier) (this)] @name
(field_access field: (_) @member.name) @member
(array_access array: (_) @subscript.object) @subscript
(method_invocation) @call
(method_invocation object: (_) @lent)
(argument_list (expression) @lent)
(parenthesized_expression) @wrapper
(assignment_expression left: (_) @written operator: _ @sign) @assignment
(assignment_expression left: (_) @updated operator: _ @_sign (#not-eq? @_sign "="))
(update_expression (expression) @updated)
(binary_expression operator: _ @sign) @operation
["++" "--" "!" "break" "continue" (true) (false)] @sign
(decimal_integer_literal) @number
(unary_expression operator: "-" operand: (decimal_integer_literal)) @number
(array_initializer) @items
(array_initializer (expression) @value)
(variable_declarator value: (expression) @value)

; A named number may be a case's label.
(field_declaration
  (modifiers "final")
  declarator: (variable_declarator value: (decimal_integer_literal)) @fixed)

(method_invocation
  object: (_) @_stream
  name: (_) @_name
  (#any-of? @_name "print" "println" "printf" "write")
  (#not-eq? @_stream "System.err")) @print
((field_access) @stream (#eq? @stream "System.out"))
(method_invocation name: (_) @_name (#any-of? @_name "nextInt" "nextToken")) @input
(method_invocation name: (_) @_name (#any-of? @_name "readLine" "nextLine" "split")) @line_input
(method_invocation
  name: (_) @_name
  (#any-of? @_name "exec" "deleteIfExists" "deleteOnExit" "renameTo")) @hazard
(method_invocation name: (_) @_name arguments: (_) @_none (#eq? @_name "delete") (#eq? @_none "()")) @hazard
(method_invocation object: (_) @_class name: (_) @_name (#eq? @_class "Files") (#any-of? @_name "delete" "move")) @hazard
((type_identifier) @hazard (#eq? @hazard "ProcessBuilder"))
(expression_statement (method_invocation name: (_) @_name (#any-of? @_name "setIn" "setOut"))) @redirect

[(line_comment) (block_comment)] @comment
(string_literal) @string
