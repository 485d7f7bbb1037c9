#include "syntax/verifier.h"

#include <algorithm>
#include <vector>

#include "silt/factory.h"
#include "syntax/child_kinds.h"

namespace silt {

namespace {

// A number for each distinct set of allowed kinds. Zero allows nothing.
using Role = uint8_t;
constexpr uint32_t kAllBits = UINT32_MAX;

// What to check in a node, as masks, so that the loop over all nodes has no branch that depends on the kind.
struct alignas(64) KindRule {
  std::array<uint32_t, 2> child_mask = {};  // of the two data words
  uint32_t text_mask = 0;
  std::array<uint16_t, 2> enum_mask = {};
  std::array<uint16_t, 2> enum_limit = {};
  uint16_t flag_mask = detail::kParenthesizedFlag;
  uint8_t shortest_text = 0;
  bool uses_extras = false;
  bool is_template = false;
  std::array<Role, 8> role = {};  // of each word
  // One for a child that must be present or a list that must have an item.
  std::array<uint8_t, 8> least = {};
};

class Rules {
 public:
  Rules() {
    for (size_t number = 0; number < kinds.size(); ++number) add(static_cast<Kind>(number));
    root_role = role_of(KindSet().set(static_cast<uint8_t>(Kind::Program)));
    allows.resize(sets_.size() * 256);
    for (size_t i = 0; i < allows.size(); ++i) allows[i] = sets_[i / 256][i % 256] && i % 256 != 0 ? 1 : 0;
  }

  std::array<KindRule, 256> kinds;
  std::vector<uint8_t> allows;  // by role and kind
  Role root_role = 0;

 private:
  Role role_of(const KindSet& set) {
    if (std::ranges::find(sets_, set) == sets_.end()) sets_.push_back(set);
    return static_cast<Role>(std::ranges::find(sets_, set) - sets_.begin());
  }

  static bool needs_an_item(Kind kind) {
    return kind == Kind::SequenceExpression || kind == Kind::ImportExpression || kind == Kind::TSImportType ||
           ast::Template::matches(kind) || ast::Composite::matches(kind);
  }

  void add(Kind kind) {
    KindRule& rule = kinds[static_cast<uint8_t>(kind)];
    const detail::Layout layout = detail::kLayouts[static_cast<uint8_t>(kind)];
    rule.uses_extras = layout.words > 2 || layout.lists != 0;
    rule.is_template = ast::Template::matches(kind);
    size_t enums = 0;
    for (const Field& field : fields_of(kind)) {
      const unsigned at = field.position;
      if (field.holds_nodes()) {
        const KindSet allowed = allowed_kinds(kind, field);
        rule.role[at] = role_of(allowed);
        rule.least[at] = (field.type == Field::Type::List ? needs_an_item(kind) : !allowed[0]) ? 1 : 0;
        if (!rule.uses_extras) rule.child_mask[at] = kAllBits;
      } else if (field.type == Field::Type::Text) {
        assert(at == 0 && !rule.uses_extras);
        rule.text_mask = kAllBits;
        const bool is_delimited = kind == Kind::StringLiteral || kind == Kind::RegExpLiteral;
        rule.shortest_text = kind == Kind::TemplateElement || kind == Kind::JSXText ? 0
                             : is_delimited                                         ? 2
                                                                                    : 1;
      } else {
        const auto mask = static_cast<uint16_t>(((1U << field.bits) - 1) << at);
        rule.flag_mask |= mask;
        if (field.type == Field::Type::Flag) continue;
        rule.enum_mask.at(enums) = mask;
        rule.enum_limit[enums++] = static_cast<uint16_t>((field.values - 1U) << at);
      }
    }
  }

  std::vector<KindSet> sets_ = {KindSet()};
};

// Each parent notes the role of its children. If there are as many references as nodes and each node's kind
// fits its role, then each has exactly one parent; and as children come first, there is no cycle.
class Verifier {
 public:
  Verifier(const detail::TreeStorage& storage, const Rules& rules)
      : tree_(storage), rules_(rules), size_(static_cast<uint32_t>(storage.tags.size())), roles_(size_) {}

  std::optional<std::string> run() {
    if (!has_absent_node()) return "the absent node is missing";
    if (!tree_.root || tree_.root.index >= size_) return "there is no root";
    if (!comments_are_ordered()) return "a comment is out of place";
    for (uint32_t first = 1; first < size_; first += kBatch) {
      if (const uint32_t id = check_batch(first, std::min(size_, first + kBatch)))
        return fault(id, "has an invalid field");
    }
    roles_[tree_.root.index] = rules_.root_role;
    for (uint32_t id = 1; id < size_; ++id) {
      if (rules_.allows[roles_[id] * 256U + static_cast<uint8_t>(tree_.tags[id])] == 0) {
        return fault(id, "cannot stand where it does");
      }
    }
    if (references_ != size_ - 2) return "a node has two parents";
    return std::nullopt;
  }

 private:
  static constexpr uint32_t kBatch = 1024;

  std::string fault(uint32_t id, std::string_view what) const {
    const std::string_view name = kind_name(tree_.tags[id]);
    const std::string node = "node " + std::to_string(id);
    if (name.empty()) return node + " is of a kind that this release does not know";
    return node + " (" + std::string(name) + " at " + std::to_string(tree_.spans[id].start) + ") " +
           std::string(what);
  }

  bool has_absent_node() const {
    return size_ > 0 && !tree_.extras.empty() && tree_.extras[0] == 0 && tree_.tags[0] == Kind::None &&
           tree_.flags[0] == 0 && tree_.spans[0] == Span() && tree_.data[0].first == 0 &&
           tree_.data[0].second == 0;
  }

  bool comments_are_ordered() const {
    uint32_t end = 0;
    for (const auto [span, style] : tree_.comments) {
      if (span.start < end || span.end < span.start || span.end > tree_.source.size()) return false;
      if (style > Comment::Style::Html || span.size() < (style == Comment::Style::Block ? 4 : 2))
        return false;
      end = span.end;
    }
    return true;
  }

  bool is_stored_text(uint32_t word, uint32_t shortest) const {
    const size_t index = word & ~detail::kStoredText;
    return word != index && index + 1 < tree_.extras.size() && tree_.extras[index + 1] >= shortest &&
           size_t{tree_.extras[index]} + tree_.extras[index + 1] <= tree_.strings.size();
  }

  // Returns the first invalid node, or zero.
  uint32_t check_batch(uint32_t first, uint32_t end) {
    // Stores through `roles` could alias anything that is not a local.
    const Kind* tags = tree_.tags.data();
    const uint16_t* all_flags = tree_.flags.data();
    const Span* spans = tree_.spans.data();
    const detail::NodeData* data = tree_.data.data();
    const KindRule* rules = rules_.kinds.data();
    Role* roles = roles_.data();
    const size_t source_size = tree_.source.size();
    std::array<uint32_t, kBatch> later;
    size_t later_count = 0;
    size_t references = 0;
    for (uint32_t id = first; id < end; ++id) {
      const KindRule& rule = rules[static_cast<uint8_t>(tags[id])];
      const Span span = spans[id];
      const uint16_t flags = all_flags[id];
      if (span.start > span.end || span.end > source_size || (flags & ~rule.flag_mask) != 0 ||
          (flags & rule.enum_mask[0]) > rule.enum_limit[0] ||
          (flags & rule.enum_mask[1]) > rule.enum_limit[1]) {
        return id;
      }
      const uint32_t text = data[id].first & rule.text_mask;
      if ((text < rule.shortest_text || text > source_size - span.start) &&
          !is_stored_text(text, rule.shortest_text))
        return id;
      const std::array words = {data[id].first, data[id].second};
      for (size_t slot = 0; slot < 2; ++slot) {
        const uint32_t child = words[slot] & rule.child_mask[slot];
        if (child >= id || child < (rule.least[slot] & rule.child_mask[slot])) return id;
        roles[child] = rule.role[slot];
        references += child != 0 ? 1 : 0;
      }
      later[later_count] = id;
      later_count += rule.uses_extras ? 1 : 0;
    }
    references_ += references;
    for (const uint32_t id : std::span(later).first(later_count)) {
      if (!check_extras(id)) return id;
    }
    return 0;
  }

  bool check_extras(uint32_t id) {
    const auto tag = static_cast<uint8_t>(tree_.tags[id]);
    const KindRule& rule = rules_.kinds[tag];
    const detail::Layout layout = detail::kLayouts[tag];
    const detail::NodeData data = tree_.data[id];
    if (layout.words > 2 && size_t{data.second} + layout.words - 1 > tree_.extras.size()) return false;
    const uint32_t* rest = layout.words > 2 ? &tree_.extras[data.second] : &data.second;
    for (unsigned slot = 0; slot < layout.words; ++slot) {
      const uint32_t word = slot == 0 ? data.first : rest[slot - 1];
      if (word < rule.least[slot]) return false;
      if ((layout.lists >> slot & 1U) != 0) {
        if (!check_list(id, word, rule, slot)) return false;
      } else {
        if (word >= id) return false;
        roles_[word] = rule.role[slot];
        references_ += word != 0 ? 1 : 0;
      }
    }
    return true;
  }

  bool check_list(uint32_t id, uint32_t list, const KindRule& rule, unsigned slot) {
    if (list >= tree_.extras.size() || tree_.extras[list] >= tree_.extras.size() - list) return false;
    const std::span<const uint32_t> items(&tree_.extras[list] + 1, tree_.extras[list]);
    // Stopping early keeps the time linear when many nodes name one list.
    references_ += items.size();
    if (items.size() < rule.least[slot] || references_ > size_) return false;
    Role* roles = roles_.data();
    const Role role = rule.role[slot];
    for (const uint32_t item : items) {
      if (item - 1 >= id - 1) return false;
      roles[item] = role;
    }
    return !rule.is_template || alternates(items);
  }

  bool alternates(std::span<const uint32_t> parts) const {
    for (size_t i = 0; i < parts.size(); ++i) {
      if ((tree_.tags[parts[i]] == Kind::TemplateElement) != (i % 2 == 0)) return false;
    }
    return parts.size() % 2 == 1;
  }

  const detail::TreeStorage& tree_;
  const Rules& rules_;
  uint32_t size_;
  std::vector<Role> roles_;
  size_t references_ = 0;
};

}  // namespace

std::optional<std::string> verify_storage(const detail::TreeStorage& storage) {
  static const Rules rules;
  return Verifier(storage, rules).run();
}

std::optional<std::string> verify_tree(const Tree& tree) {
  return verify_storage(compact_copy(tree).storage());
}

Tree compact_copy(const Tree& tree) {
  Tree copy;
  detail::TreeStorage& storage = copy.storage();
  storage.source = tree.source();
  storage.language = tree.language();
  storage.comments.append(tree.comments());
  storage.root = Factory(copy).deep_clone(tree.root());
  return copy;
}

}  // namespace silt
