#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "base/stack.h"
#include "semantic/queries.h"
#include "semantic/tables.h"
#include "syntax/cooked.h"

namespace silt::semantic {

namespace {

using enum DeclarationKind;

EnumSet<Meaning> meanings_of(DeclarationKind kind) {
  switch (kind) {
    case Class: return {Meaning::Value, Meaning::Type};
    case Import:
    case Enum: return {Meaning::Value, Meaning::Type, Meaning::Namespace};
    case TypeAlias:
    case Interface:
    case TypeParameter: return {Meaning::Type};
    case Namespace: return {Meaning::Namespace};  // and a value, once it is known to hold one
    default: return {Meaning::Value};
  }
}

DeclarationKind kind_of(VariableKeyword keyword) {
  switch (keyword) {
    case VariableKeyword::Var: return Var;
    case VariableKeyword::Let: return Let;
    case VariableKeyword::Const: return Const;
    default: return Using;
  }
}

bool holds_variables(ScopeKind kind) {
  constexpr EnumSet<ScopeKind> kKinds = {ScopeKind::Program, ScopeKind::Function, ScopeKind::Initializer,
                                         ScopeKind::StaticBlock, ScopeKind::Namespace};
  return kKinds.has(kind);
}

// One walk over the tree that notes scopes, declarations and mentions of names.
class Collector {
 public:
  Collector(Tables& tables, Mentions wanted) : t_(tables), wanted_(wanted) {}

  void program(ast::Program node) {
    const Nested scope(*this, ScopeKind::Program, node, node.is_module() || find_use_strict(node.body()));
    t_.node_scopes[node] = scope_;
    visit_all(node.body());
  }

 private:
  // Opens a scope for as long as it lives.
  class Nested {
   public:
    Nested(Collector& collector, ScopeKind kind, Node node, bool strict = false)
        : collector_(collector), scope_(collector.scope_), region_(collector.region_) {
      collector.open_scope(kind, node, strict);
    }
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;
    ~Nested() {
      collector_.scope_ = scope_;
      collector_.region_ = region_;
    }

   private:
    Collector& collector_;
    ScopeId scope_;
    RegionId region_;
  };

  void open_scope(ScopeKind kind, Node node, bool strict) {
    const Scope outer = t_.scopes[scope_];
    const ScopeId own = {t_.scopes.size()};
    scope_ = t_.scopes.add({.node = node,
                            .parent = scope_,
                            .variable_scope = holds_variables(kind) ? own : outer.variable_scope,
                            .kind = kind,
                            .strict = strict || outer.strict});
    t_.scope_details.add({});
    open_region();
  }

  void open_region() {
    const Region outer = t_.regions[region_];
    region_ = t_.regions.add({.parent = region_,
                              .scope = scope_,
                              .depth = outer.depth + 1,
                              .arguments_depth = outer.arguments_depth});
    t_.scope_details[scope_].region = region_;
  }

  NameId name_of(Node node) {
    if (const auto identifier = node.try_as<ast::Identifier>(); identifier && !identifier.has_escape()) {
      return intern(identifier.name());
    }
    if (node.is<ast::JSXIdentifier>()) return intern(node.as<ast::JSXIdentifier>().name());
    return t_.names.intern_copy(cooked_name(node));
  }

  // Text that is not in the source moves when a later rewrite adds more.
  NameId intern(std::string_view name) {
    return t_.tree->strings.empty() ? t_.names.intern(name) : t_.names.intern_copy(name);
  }

  // Declarations.

  BindingId declare(Node identifier, DeclarationKind kind, NodeId owner = {}) {
    return declare_in(kind == Var ? t_.scopes[scope_].variable_scope : scope_, identifier, kind, owner);
  }

  BindingId declare_in(ScopeId scope, Node identifier, DeclarationKind kind, NodeId owner) {
    const BindingId id = t_.bind(scope, name_of(identifier));
    const EnumSet<Meaning> meanings = meanings_of(kind);
    const bool exported = scope == exporting_scope_;
    Binding& binding = t_.bindings[id];
    ++binding.declaration_count;
    binding.kinds.add(kind);
    binding.meanings.add(meanings);
    binding.one_symbol |= meanings.has(Meaning::Value) && meanings.has(Meaning::Type);
    if (!binding.lexical && blocks_hoisting(kind, scope)) binding.lexical = identifier;
    if (const ScopeId first_block = t_.scope_details[scope].first_block; first_block && exported) {
      BindingId& shared = t_.shared_members.entry(first_block, binding.name);
      if (!shared) shared = id;
      if (shared != id) binding.merged_into = shared;
    }
    t_.declarations.push_back({identifier, owner, id, region_, kind, meanings.has(Meaning::Value), exported});
    t_.usages[identifier] = Usage::Declaration;
    t_.node_scopes[identifier] = scope_;
    return id;
  }

  bool blocks_hoisting(DeclarationKind kind, ScopeId id) const {
    const Scope& scope = t_.scopes[id];
    if (kind == Function) return scope.kind == ScopeKind::Block;
    if (kind == CatchParameter) return !t_[scope.node].as<ast::CatchClause>().param().is<ast::Identifier>();
    return EnumSet<DeclarationKind>{Let, Const, Using, Class, Enum}.has(kind);
  }

  // Walks a pattern, passing each target to `leaf`.
  template <class Leaf>
  void pattern(Node node, const Leaf& leaf) {
    if (stack_is_low()) return on_new_stack([&] { pattern(node, leaf); });
    t_.node_scopes[node] = scope_;
    const auto nested = [&](Node inner) { pattern(inner, leaf); };
    switch (node.kind()) {
      case Kind::Hole: return;
      case Kind::ArrayPattern:
        for (const Node element : node.as<ast::Array>().elements()) nested(element);
        return visit(node.as<ast::Array>().type_annotation());
      case Kind::ObjectPattern:
        for (const Node property : node.as<ast::Object>().properties()) nested(property);
        return visit(node.as<ast::Object>().type_annotation());
      case Kind::Property:
        if (node.as<ast::Property>().computed()) visit(node.as<ast::Property>().key());
        return nested(node.as<ast::Property>().value());
      case Kind::RestElement:
        nested(node.as<ast::Spread>().argument());
        return visit(node.as<ast::Spread>().type_annotation());
      case Kind::AssignmentPattern:
        nested(node.as<ast::AssignmentPattern>().left());
        return visit(node.as<ast::AssignmentPattern>().right());
      case Kind::TSParameterProperty: {
        // A parameter's decorators are evaluated with the class, where no parameter is visible.
        const RegionId inner = std::exchange(region_, t_.regions[region_].parent);
        scope_ = t_.regions[region_].scope;
        visit_all(node.as<ast::TSParameterProperty>().decorators());
        region_ = inner;
        scope_ = t_.regions[region_].scope;
        return nested(node.as<ast::TSParameterProperty>().parameter());
      }
      default: return leaf(node);
    }
  }

  void declare_pattern(Node target, DeclarationKind kind) {
    pattern(target, [&](Node leaf) {
      const auto identifier = leaf.try_as<ast::Identifier>();
      if (!identifier) return visit(leaf);
      if (kind != Parameter || !is_this_name(identifier)) declare(identifier, kind);
      visit(identifier.type_annotation());
    });
  }

  void assign(Node target, Usage usage) {
    pattern(target, [&](Node leaf) {
      visit(leaf);
      if (const Node inner = without_casts(leaf); inner.is<ast::Identifier>()) t_.usages[inner] = usage;
    });
  }

  // Mentions.

  void mention(Node identifier, Meaning meaning, Usage usage) {
    t_.usages[identifier] = usage;
    if (wanted_ == Mentions::All) add_mention(identifier, meaning);
  }

  Mention& add_mention(Node identifier, Meaning meaning) {
    t_.mentions.push_back(
        {.identifier = identifier, .name = name_of(identifier), .region = region_, .meaning = meaning});
    return t_.mentions.back();
  }

  void mention_export(Node local, bool type_only) {
    if (!local.is<ast::Identifier>()) return visit(local);
    t_.usages[local] = type_only ? Usage::Type : Usage::Read;
    Mention& added = add_mention(local, type_only ? Meaning::Type : Meaning::Value);
    added.any_meaning = added.exports = true;
  }

  // `A` or `A.B.C` in a type.
  void mention_type(Node name) {
    const Node first = leftmost_name(name);
    if (!first.is<ast::Identifier>()) return visit(name);
    const std::string_view text = first.as<ast::Identifier>().name();
    if (text == "const" || text == "this") return;
    mention(first, first == name ? Meaning::Type : Meaning::Namespace, Usage::Type);
  }

  // The value that `typeof x.y`, `x is T` or a computed key in a type names.
  void mention_value_in_type(Node name) {
    const Node first = leftmost_name(name);
    if (!first.is<ast::Identifier>()) return visit(name);
    if (!is_this_name(first)) mention(first, Meaning::Value, Usage::Type);
  }

  void mention_tag(Node name) {
    const auto first = leftmost_name(name).try_as<ast::JSXIdentifier>();
    if (!first || first.name() == "this" || first.name().empty()) return;
    const bool intrinsic = (first.name()[0] >= 'a' && first.name()[0] <= 'z') ||
                           first.name().find('-') != std::string_view::npos;
    if (first != name || !intrinsic) mention(first, Meaning::Value, Usage::Read);
  }

  // The walk.

  void visit(Node node) {
    if (!node) return;
    t_.node_scopes[node] = scope_;
    if (node.is<ast::Identifier>()) {
      mention(node, Meaning::Value, Usage::Read);
    } else {
      dispatch(node);
    }
  }
  void visit_all(NodeList nodes) {
    for (const Node node : nodes) visit(node);
  }
  void visit_children(Node node) {
    node.for_each_child([this](Node child) { visit(child); });
  }
  void visit_children_in(ScopeKind kind, Node node) {
    const Nested scope(*this, kind, node);
    visit_children(node);
  }

  void dispatch(Node node) {
    if (stack_is_low()) return on_new_stack([this, node] { dispatch(node); });
    switch (node.kind()) {
      case Kind::MemberExpression: {
        const auto member = node.as<ast::MemberExpression>();
        visit(member.object());
        if (member.computed()) visit(member.property());
        return;
      }
      case Kind::StringLiteral:
      case Kind::NumericLiteral:
      case Kind::ThisExpression:
      case Kind::TSKeywordType: return;
      case Kind::ExpressionStatement: return visit(node.as<ast::ExpressionStatement>().expression());
      case Kind::TSTypeAnnotation: return visit(node.as<ast::TSTypeAnnotation>().type());
      case Kind::CallExpression:
        visit(node.as<ast::Call>().callee());
        visit(node.as<ast::Call>().type_arguments());
        return visit_all(node.as<ast::Call>().arguments());
      case Kind::Property:
        if (node.as<ast::Property>().computed()) visit(node.as<ast::Property>().key());
        return visit(node.as<ast::Property>().value());
      case Kind::AssignmentExpression: {
        const auto assignment = node.as<ast::Binary>();
        assign(assignment.left(), assignment.op() == Operator::Assign ? Usage::Write : Usage::ReadWrite);
        return visit(assignment.right());
      }
      case Kind::UpdateExpression: return assign(node.as<ast::Unary>().argument(), Usage::ReadWrite);
      case Kind::FunctionDeclaration:
        if (const Node name = node.as<ast::Function>().name()) declare(name, Function, node);
        return function(node.as<ast::Function>());
      case Kind::FunctionExpression:
        if (const Node name = node.as<ast::Function>().name()) {
          const Nested scope(*this, ScopeKind::FunctionName, node);
          declare(name, Function, node);
          return function(node.as<ast::Function>());
        }
        [[fallthrough]];
      case Kind::ArrowFunctionExpression:
      case Kind::TSCallSignatureDeclaration:
      case Kind::TSConstructSignatureDeclaration:
      case Kind::TSFunctionType:
      case Kind::TSConstructorType: return function(node.as<ast::Function>());
      case Kind::ClassDeclaration:
      case Kind::ClassExpression: return visit_class(node.as<ast::Class>());
      case Kind::MethodDefinition:
      case Kind::PropertyDefinition:
      case Kind::AccessorProperty:
      case Kind::TSPropertySignature:
      case Kind::TSMethodSignature: return member(node.as<ast::Member>());
      case Kind::StaticBlock: return visit_children_in(ScopeKind::StaticBlock, node);
      case Kind::BlockStatement: return visit_children_in(ScopeKind::Block, node);
      case Kind::VariableDeclaration: return variables(node.as<ast::VariableDeclaration>());
      case Kind::IfStatement:
        visit(node.as<ast::IfStatement>().test());
        branch(node.as<ast::IfStatement>().consequent());
        return branch(node.as<ast::IfStatement>().alternate());
      case Kind::ForStatement:
        if (declares_lexically(node.as<ast::ForStatement>().init()))
          return visit_children_in(ScopeKind::Loop, node);
        return visit_children(node);
      case Kind::ForInStatement:
      case Kind::ForOfStatement: return for_each(node.as<ast::ForEach>());
      case Kind::SwitchStatement: {
        visit(node.as<ast::SwitchStatement>().discriminant());
        const Nested scope(*this, ScopeKind::Block, node);
        return visit_all(node.as<ast::SwitchStatement>().cases());
      }
      case Kind::CatchClause: {
        const Nested scope(*this, ScopeKind::Catch, node);
        if (const Node param = node.as<ast::CatchClause>().param()) declare_pattern(param, CatchParameter);
        return visit(node.as<ast::CatchClause>().body());
      }
      case Kind::WithStatement: {
        visit(node.as<ast::WithStatement>().object());
        const Nested scope(*this, ScopeKind::With, node);
        return visit(node.as<ast::WithStatement>().body());
      }
      case Kind::LabeledStatement: return visit(node.as<ast::LabeledStatement>().body());
      case Kind::ImportSpecifier: declare(node.as<ast::ImportSpecifier>().local(), Import, node); return;
      case Kind::ImportDefaultSpecifier:
        declare(node.as<ast::ImportDefaultSpecifier>().local(), Import, node);
        return;
      case Kind::ImportNamespaceSpecifier:
        declare(node.as<ast::ImportNamespaceSpecifier>().local(), Import, node);
        return;
      case Kind::ExportNamedDeclaration: return export_named(node.as<ast::ExportNamedDeclaration>());
      case Kind::ExportDefaultDeclaration:
        return export_one(node.as<ast::ExportDefaultDeclaration>().declaration());
      case Kind::TSExportAssignment: return export_one(node.as<ast::TSExportAssignment>().expression());
      case Kind::JSXOpeningElement:
        mention_tag(node.as<ast::JSXOpeningElement>().name());
        return visit_children(node);
      case Kind::JSXClosingElement: return mention_tag(node.as<ast::JSXClosingElement>().name());
      case Kind::BreakStatement:
      case Kind::ContinueStatement:
      case Kind::MetaProperty:
      case Kind::ImportAttribute:
      case Kind::ExportAllDeclaration:
      case Kind::TSNamespaceExportDeclaration: return;
      default: return node.kind() < Kind::TSClassImplements ? visit_children(node) : typescript(node);
    }
  }

  void typescript(Node node) {
    switch (node.kind()) {
      case Kind::TSTypeReference:
        mention_type(node.as<ast::TSTypeReference>().name());
        return visit(node.as<ast::TSTypeReference>().type_arguments());
      case Kind::TSClassImplements:
      case Kind::TSInterfaceHeritage:
        mention_type(node.as<ast::Instantiation>().expression());
        return visit(node.as<ast::Instantiation>().type_arguments());
      case Kind::TSTypeQuery:
        mention_value_in_type(node.as<ast::TSTypeQuery>().name());
        return visit(node.as<ast::TSTypeQuery>().type_arguments());
      case Kind::TSTypePredicate:
        mention_value_in_type(node.as<ast::TSTypePredicate>().parameter());
        return visit(node.as<ast::TSTypePredicate>().type());
      case Kind::TSImportType: return visit(node.as<ast::TSImportType>().type_arguments());
      case Kind::TSNamedTupleMember: return visit(node.as<ast::TSNamedTupleMember>().type());
      case Kind::TSIndexSignature:
        for (const Node param : node.as<ast::TSIndexSignature>().params()) visit_children(param);
        return visit(node.as<ast::TSIndexSignature>().type_annotation());
      case Kind::TSTypeParameter: return type_parameter(node.as<ast::TSTypeParameter>(), scope_);
      case Kind::TSInferType:
        if (const auto parameter =
                node.as<ast::TSInferType>().type_parameter().try_as<ast::TSTypeParameter>()) {
          type_parameter(parameter, infer_scope_ ? infer_scope_ : scope_);
        }
        return;
      case Kind::TSConditionalType: return conditional_type(node.as<ast::TSConditionalType>());
      case Kind::TSMappedType: return mapped_type(node.as<ast::TSMappedType>());
      case Kind::TSTypeAliasDeclaration:
        return type_declaration(node.as<ast::TSTypeAliasDeclaration>(), TypeAlias);
      case Kind::TSInterfaceDeclaration:
        return type_declaration(node.as<ast::TSInterfaceDeclaration>(), Interface);
      case Kind::TSEnumDeclaration: return enumeration(node.as<ast::TSEnumDeclaration>());
      case Kind::TSModuleDeclaration: return module(node.as<ast::TSModuleDeclaration>());
      case Kind::TSImportEqualsDeclaration: {
        const auto import = node.as<ast::TSImportEqualsDeclaration>();
        declare(import.name(), Import, node);
        if (const Node first = leftmost_name(import.reference()); first.is<ast::Identifier>()) {
          t_.usages[first] = Usage::Read;
          add_mention(first, Meaning::Namespace).any_meaning = true;
        }
        return;
      }
      default: return visit_children(node);
    }
  }

  void function(ast::Function node) {
    const auto block = node.body().try_as<ast::BlockStatement>();
    const Nested scope(*this, ScopeKind::Function, node, block && find_use_strict(block.body()));
    if (!node.is<ast::ArrowFunctionExpression>())
      t_.regions[region_].arguments_depth = t_.regions[region_].depth;
    visit(node.type_parameters());
    for (const Node param : node.params()) declare_pattern(param, Parameter);
    visit(node.return_type());
    if (!block) return visit(node.body());
    open_region();
    t_.node_scopes[block] = scope_;
    visit_all(block.body());
  }

  void visit_class(ast::Class node) {
    visit_all(node.decorators());
    const bool is_declaration = node.is<ast::ClassDeclaration>();
    if (node.name() && is_declaration) declare(node.name(), Class, node);
    const Nested scope(*this, ScopeKind::Class, node, true);
    if (node.name() && !is_declaration) declare(node.name(), Class, node);
    visit(node.type_parameters());
    visit(node.super_class());
    visit(node.super_type_arguments());
    visit_all(node.implements());
    visit(node.body());
  }

  void member(ast::Member node) {
    visit_all(node.decorators());
    if (node.computed() && node.is<ast::TSPropertySignature, ast::TSMethodSignature>()) {
      mention_value_in_type(node.key());
    } else if (node.computed()) {
      visit(node.key());
    }
    visit(node.type_annotation());
    if (!node.value() || node.is<ast::MethodDefinition, ast::TSMethodSignature>()) return visit(node.value());
    const Nested scope(*this, ScopeKind::Initializer, node);
    visit(node.value());
  }

  void variables(ast::VariableDeclaration node) {
    for (const Node item : node.declarations()) {
      const auto declarator = item.try_as<ast::VariableDeclarator>();
      if (!declarator) continue;
      declare_pattern(declarator.target(), kind_of(node.keyword()));
      visit(declarator.init());
    }
  }

  // Sloppy code may declare a function as a branch of an `if`, as though it had braces around it.
  void branch(Node statement) {
    if (!statement.is<ast::FunctionDeclaration>()) return visit(statement);
    const Nested scope(*this, ScopeKind::Block, statement);
    visit(statement);
  }

  static bool declares_lexically(Node head) {
    const auto declaration = head.try_as<ast::VariableDeclaration>();
    return declaration && declaration.keyword() != VariableKeyword::Var;
  }

  void for_each(ast::ForEach node) {
    if (declares_lexically(node.left())) return visit_children_in(ScopeKind::Loop, node);
    if (node.left().is<ast::VariableDeclaration>()) return visit_children(node);
    assign(node.left(), Usage::Write);
    visit(node.right());
    visit(node.body());
  }

  void export_named(ast::ExportNamedDeclaration node) {
    if (node.declaration()) return export_one(node.declaration());
    if (node.source()) return;
    for (const Node item : node.specifiers()) {
      const auto specifier = item.try_as<ast::ExportSpecifier>();
      if (specifier) mention_export(specifier.local(), node.type_only() || specifier.type_only());
    }
  }

  void export_one(Node node) {
    const ScopeId outer = std::exchange(exporting_scope_, scope_);
    mention_export(node, false);
    exporting_scope_ = outer;
  }

  void type_parameter(ast::TSTypeParameter node, ScopeId scope) {
    declare_in(scope, node.name(), TypeParameter, node);
    visit(node.constraint());
    visit(node.default_type());
  }

  // What `infer` declares is visible in the true branch only.
  void conditional_type(ast::TSConditionalType node) {
    visit(node.check_type());
    {
      const Nested scope(*this, ScopeKind::Type, node);
      const ScopeId outer = std::exchange(infer_scope_, scope_);
      visit(node.extends_type());
      infer_scope_ = outer;
      visit(node.true_type());
    }
    visit(node.false_type());
  }

  void mapped_type(ast::TSMappedType node) {
    const Nested scope(*this, ScopeKind::Type, node);
    declare(node.key(), TypeParameter, node);
    visit(node.constraint());
    visit(node.name_type());
    visit(node.type());
  }

  template <class View>
  void type_declaration(View node, DeclarationKind kind) {
    declare(node.name(), kind, node);
    std::optional<Nested> scope;
    if (node.type_parameters()) scope.emplace(*this, ScopeKind::Type, node);
    node.for_each_child([&](Node child) {
      if (child != node.name()) visit(child);
    });
  }

  // Makes the current scope a block of the namespace or enum that `owner` names.
  void join_blocks(BindingId owner) {
    if (const BindingId merged = t_.bindings[owner].merged_into) owner = merged;
    ScopeId& first_block = t_.bindings[owner].first_block;
    if (first_block) t_.scope_details[first_block].has_later_blocks = true;
    if (!first_block) first_block = scope_;
    t_.scope_details[scope_].first_block = first_block;
  }

  void enumeration(ast::TSEnumDeclaration node) {
    const BindingId binding = declare(node.name(), Enum, node);
    const Nested scope(*this, ScopeKind::Enum, node);
    join_blocks(binding);
    const ScopeId outer = std::exchange(exporting_scope_, scope_);
    node.body().for_each_child([&](Node item) {
      const auto member = item.try_as<ast::TSEnumMember>();
      if (!member) return;
      t_.node_scopes[member] = scope_;
      if (member.key().is<ast::StringLiteral>() ||
          (member.key().is<ast::Identifier>() && !member.computed())) {
        declare(member.key(), EnumMember, member);
      }
      visit(member.initializer());
    });
    exporting_scope_ = outer;
  }

  // `namespace a.b {}` is `namespace a { export namespace b {} }`.
  void module(ast::TSModuleDeclaration node) {
    std::vector<Node> names;
    Node name = node.name();
    for (; name.is<ast::TSQualifiedName>(); name = name.as<ast::TSQualifiedName>().left()) {
      names.push_back(name.as<ast::TSQualifiedName>().right());
    }
    const bool has_name = name.is<ast::Identifier>() && node.keyword() != ModuleKeyword::Global;
    if (has_name) names.push_back(name);

    const auto outer = std::tuple(scope_, region_, exporting_scope_, ambient_);
    const size_t first_declaration = t_.declarations.size();
    for (size_t i = names.size(); i-- > 0;) {
      const BindingId binding = declare(names[i], Namespace, node);
      open_scope(ScopeKind::Namespace, node, false);
      join_blocks(binding);
      exporting_scope_ = scope_;
    }
    if (!has_name) open_scope(ScopeKind::Namespace, node, false);
    ambient_ |= node.is_declare();
    exporting_scope_ = ambient_ ? scope_ : ScopeId{};

    bool has_value = false;
    node.body().for_each_child([&](Node statement) {
      visit(statement);
      has_value |= is_instantiated(statement);
    });
    for (size_t i = 0; has_value && i < names.size(); ++i) {
      Declaration& declaration = t_.declarations[first_declaration + i];
      declaration.is_value = true;
      t_.bindings[declaration.binding].meanings.add(Meaning::Value);
      t_.bindings[declaration.binding].one_symbol = true;
    }
    last_module_has_value_ = has_value;
    std::tie(scope_, region_, exporting_scope_, ambient_) = outer;
  }

  // Whether a statement that has just been visited makes its namespace exist at run time.
  bool is_instantiated(Node statement) const {
    const auto exported = statement.try_as<ast::ExportNamedDeclaration>();
    if (exported && exported.declaration()) statement = exported.declaration();
    if (statement.is<ast::TSModuleDeclaration>()) return last_module_has_value_;
    if (statement.is<ast::TSImportEqualsDeclaration>()) return static_cast<bool>(exported);
    return !statement.is<ast::TSInterfaceDeclaration, ast::TSTypeAliasDeclaration, ast::ImportDeclaration>();
  }

  Tables& t_;
  const Mentions wanted_;
  ScopeId scope_;
  RegionId region_;
  ScopeId exporting_scope_;  // what is declared directly in this scope is exported
  ScopeId infer_scope_;
  bool ambient_ = false;
  bool last_module_has_value_ = false;
};

}  // namespace

void collect(const Tree& tree, Mentions wanted, Tables& tables) {
  tables.reset(tree);
  if (const auto program = tree.root().try_as<ast::Program>()) Collector(tables, wanted).program(program);
}

}  // namespace silt::semantic
