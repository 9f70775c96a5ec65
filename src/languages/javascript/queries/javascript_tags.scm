; source/tags.hpp says what each capture means.
[(function_declaration) (function_expression) (arrow_function) (method_definition)] @function
(variable_declarator name: (_) @function.name value: [(arrow_function) (function_expression)] @function)
(program) @list
(statement_block) @block @list
[(switch_case) (switch_default)] @label @list
(labeled_statement) @label
[(for_statement) (for_in_statement) (while_statement) (do_statement)] @loop
(for_statement condition: (expression) @value)
(for_statement increment: (_) @value)
(for_in_statement left: (_) @written right: (_) @value)
(while_statement condition: (parenthesized_expression (expression) @loop.condition @value)) @loop
(if_statement condition: (parenthesized_expression (expression) @branch.condition @value)) @branch
(switch_statement) @choice
(switch_case value: (binary_expression) @test @value)
"else" @otherwise
(expression_statement) @statement
[(lexical_declaration) (variable_declaration)] @statement @declares
[(return_statement) (break_statement) (continue_statement) (throw_statement)] @jump

[(identifier) (this) (property_identifier) (shorthand_property_identifier) (shorthand_property_identifier_pattern)] @name
(member_expression property: (_) @member.name) @member
(pair key: (_) @_pair.name) @_pair
(subscript_expression) @subscript
(call_expression function: (identifier) @call.name) @call
(call_expression function: (member_expression object: (_) @call.object @lent property: (_) @call.name)) @call
(arguments [(identifier) (member_expression) (subscript_expression)] @lent)
(parenthesized_expression) @wrapper
[(array_pattern) (object_pattern) (rest_pattern) (assignment_pattern) (formal_parameters)] @pattern
(assignment_expression left: (_) @written "=" @assignment.operator @sign) @assignment
(augmented_assignment_expression left: (_) @updated operator: _ @sign) @assignment
(update_expression argument: (_) @updated)
(binary_expression operator: _ @sign) @operation
["++" "--" "!" "break" "continue" (true) (false)] @sign
(number) @number
(unary_expression operator: "-" argument: (number)) @number
[(array) (object)] @items
(variable_declarator value: (_) @value)
(field_definition value: (_) @value)
(arrow_function body: (expression) @value)

(call_expression function: (_) @_name (#any-of? @_name "console.log" "process.stdout.write")) @print
(member_expression property: (_) @_name (#any-of? @_name "readFileSync" "split")) @line_input
((property_identifier) @hazard
  (#any-of? @hazard "unlink" "unlinkSync" "rm" "rmSync" "rmdirSync" "renameSync" "kill"))
((string_fragment) @hazard (#any-of? @hazard "child_process" "node:child_process"))

(comment) @comment
[(string) (template_string)] @string
