#include "languages/c/variables.hpp"

#include <algorithm>
#include <map>

namespace dicegrid {
namespace {

using Kind = Variable::Kind;

struct Shape {
  Node name;
  int dimensions = 0;
  int pointers = 0;
  bool is_function = false;
};

Shape shape_of(Node declarator) {
  Shape shape;
  while (declarator &&
         !declarator.is({"identifier", "field_identifier", "structured_binding_declarator"})) {
    shape.dimensions += declarator.is({"array_declarator"}) ? 1 : 0;
    shape.pointers += declarator.is({"pointer_declarator"}) ? 1 : 0;
    shape.is_function |= declarator.is({"function_declarator"});
    if (declarator.is({"qualified_identifier"})) return {};
    declarator = declarator["declarator"] ? declarator["declarator"] : declarator.child(0);
  }
  shape.name = declarator;
  return shape;
}

bool is_integer(const Node& type) {
  return (type.is({"primitive_type", "sized_type_specifier", "enum_specifier"}) ||
          is_one_of(type.text(), {"ll", "lld", "ull"})) &&
         !is_one_of(type.text(), {"float", "double", "long double", "void"});
}

class VariableFinder {
 public:
  explicit VariableFinder(const Node& root) : root_(root) {
    for (const Node& type : root.find_all({"struct_specifier", "class_specifier"})) {
      if (!type["body"] || type.parent().is({"template_declaration"})) continue;
      if (type["name"]) structs_[type["name"].text()] = type["body"];
      if (type.parent().is({"type_definition"})) {
        structs_[type.parent()["declarator"].text()] = type["body"];
      }
    }
  }

  std::vector<Variable> find() {
    for (const Node& node : root_.find_all({"declaration", "field_declaration", "for_range_loop",
                                            "parameter_declaration",
                                            "optional_parameter_declaration", "preproc_def"})) {
      if (node.is({"preproc_def"})) add_macro(node);
      for (const Node& declarator : node.fields("declarator")) add(node, shape_of(declarator));
    }
    return std::move(variables_);
  }

 private:
  /// Only one that stands for a number can take a variable's place.
  void add_macro(const Node& macro) {
    const std::string_view value = trimmed(macro["value"].text());
    const bool is_a_number =
        !value.empty() && value.find_first_not_of("0123456789") == std::string_view::npos;
    if (is_a_number) {
      variables_.push_back({macro["name"], root_, Kind::global, false, {}, "int", true});
    }
  }

  static Node scope_of(const Node& node) {
    if (node.is({"for_range_loop"})) return node;
    if (contains(node.type(), "parameter")) {
      Node owner = node.parent();
      while (owner && (contains(owner.type(), "declarator") || owner.is({"parameter_list"}))) {
        owner = owner.parent();
      }
      return owner.is(Tag::function) ? owner : Node();
    }
    return node.enclosing({"compound_statement", "for_statement", "if_statement", "while_statement",
                           "field_declaration_list", "translation_unit"});
  }

  void add(const Node& node, const Shape& shape) {
    const Node scope = scope_of(node);
    Kind kind = contains(node.type(), "parameter") ? Kind::parameter : Kind::local;
    if (scope == root_) kind = Kind::global;
    if (scope.is({"field_declaration_list"})) kind = Kind::instance_field;
    // "vector<int> row(n);" parses as a function.
    const bool is_prototype =
        shape.is_function && (kind != Kind::local || is_integer(node["type"]));
    if (!scope || !shape.name || is_prototype) return;

    const bool is_pattern = shape.name.is({"structured_binding_declarator"});
    for (const Node& name : is_pattern ? shape.name.children() : std::vector{shape.name}) {
      Variable& variable =
          variables_.emplace_back(Variable{name, scope, kind, kind == Kind::instance_field});
      variable.is_constant =
          node.child(0).is({"type_qualifier"}) || node.child(1).is({"type_qualifier"});
      variable.is_reference = !variable.is_constant && name.parent().is({"reference_declarator"});
      variable.type = is_pattern ? "int" : node["type"].text();
      for (int level = 0; level < shape.dimensions + shape.pointers; ++level) variable.type += "[]";
      if (can_be_read(node)) {
        add_accessors(variable, node["type"], shape, qualifier(kind) + std::string(name.text()),
                      "");
      }
    }
  }

  /// Not if it may be left out of the build, or is known by another name.
  static bool can_be_read(const Node& node) {
    return !node.enclosing({"preproc_if", "preproc_ifdef", "namespace_definition", "ERROR"}) &&
           !node.parent().is({"template_declaration"}) && !node.has_error() &&
           std::ranges::none_of(node.children(), [&](const Node& word) {
             return is_one_of(word.text(), {"register", "extern"}) ||
                    (word.text() == "static" && node.is({"field_declaration"}));
           });
  }

  /// The recorder's macro is "::" in C++, where std has a "left" too, and nothing in C.
  static std::string qualifier(Kind kind) {
    if (kind == Kind::instance_field) return "this->";
    return kind == Kind::global ? "DICEGRID_GLOBAL " : "";
  }

  void add_accessors(Variable& variable, const Node& type, const Shape& shape,
                     const std::string& expression, const std::string& member) const {
    const bool is_parameter = variable.kind == Kind::parameter && member.empty();
    const int depth = shape.dimensions + shape.pointers;
    if (depth > 2 || (shape.pointers != 0 && (!is_parameter || depth > 1))) return;
    if (is_integer(type)) {
      const int form = depth + (is_parameter && depth != 0 ? 2 : 0);
      return variable.accessors.push_back({expression, member, static_cast<std::size_t>(form)});
    }
    const auto named = structs_.find((type["name"] ? type["name"] : type).text());
    const Node body = named != structs_.end() ? named->second : type["body"];
    if (!body && shape.pointers == 0) {
      variable.accessors.push_back({expression, member, static_cast<std::size_t>(CForm::object)});
    }
    if (shape.dimensions != 0 || std::ranges::count(member, '.') > 1) return;
    add_fields(variable, body, expression + (shape.pointers != 0 ? "->" : "."), member);
  }

  void add_fields(Variable& variable, const Node& body, const std::string& owner,
                  const std::string& member) const {
    for (const Node& field : body.children()) {
      if (!field.is({"field_declaration"}) || !can_be_read(field)) continue;
      for (const Node& declarator : field.fields("declarator")) {
        const Shape shape = shape_of(declarator);
        if (!shape.name || shape.is_function) continue;
        const std::string name(shape.name.text());
        add_accessors(variable, field["type"], shape, owner + name,
                      std::string(member).append(".").append(name));
      }
    }
  }

  Node root_;
  std::map<std::string_view, Node> structs_;
  std::vector<Variable> variables_;
};

}  // namespace

std::vector<Variable> c_variables(const SyntaxTree& tree) {
  return VariableFinder(tree.root()).find();
}

}  // namespace dicegrid
