; What C adds to c_family_tags.scm.
(if_statement condition: (parenthesized_expression (expression) @branch.condition @value)) @branch
(while_statement condition: (parenthesized_expression (expression) @loop.condition @value)) @loop
(subscript_expression argument: (_) @subscript.object) @subscript
(translation_unit
  (declaration
    declarator: (init_declarator
      declarator: [
        (identifier) @constant.name
        (array_declarator
          declarator: [(identifier) @constant.name (array_declarator declarator: (identifier) @constant.name)])
      ]
      value: (_) @constant)))
