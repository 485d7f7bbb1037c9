#include "doc/map_text.h"

#include <string>
#include <unordered_map>

#include "base/stack.h"

namespace silt::doc {

using namespace detail;  // NOLINT(google-build-using-namespace)

class TextMapper {
 public:
  TextMapper(Builder& builder, const TextMapping& mapping) : builder_(builder), mapping_(mapping) {}

  static std::string_view bytes_since(const Builder& builder, size_t since) {
    return {reinterpret_cast<const char*>(builder.words_.data() + since),
            (builder.size() - since) * sizeof(uint32_t)};
  }

  Doc map(Doc doc) {
    if (stack_is_low()) return on_new_stack([&] { return map(doc); });
    const Type type = type_of(builder_.header(doc));
    if (type == Type::Text) return map_piece(doc);
    if (type > Type::LineSuffix) return doc;
    if (alternatives_ == 0) return map_record(doc, type);
    // Alternatives share their parts, which would take exponential time to visit one by one.
    if (const auto known = mapped_.find(doc.bits); known != mapped_.end()) return known->second;
    const Doc result = map_record(doc, type);
    mapped_.emplace(doc.bits, result);
    return result;
  }

 private:
  uint32_t word(uint32_t offset) const { return builder_.words_[offset]; }

  Doc map_piece(Doc doc) {
    piece_.clear();
    if ((doc.bits & kImmediate) == 0) {
      piece_ = builder_.text_of(doc);
    } else {
      for (uint32_t i = 0; i < immediate_size(doc); ++i)
        piece_.push_back(static_cast<char>(doc.bits >> 8 * i));
    }
    return piece_.empty() ? doc : mapping_(piece_).value_or(doc);
  }

  Doc map_record(Doc doc, Type type) {
    assert(type != Type::Draft);
    const bool is_if_break = type == Type::IfBreak;
    const uint32_t first = doc.bits + (is_if_break ? 1 : 2);
    const uint32_t end = first + (is_if_break ? 2 : word(doc.bits + 1));
    const uint32_t branches = is_if_break || type == Type::Choice ? 1 : 0;
    Parts children(builder_);
    bool has_changed = false;
    alternatives_ += branches;
    for (uint32_t at = first; at < end; ++at) {
      const Doc child = map({word(at)});
      has_changed |= child.bits != word(at);
      children.add(child);
    }
    alternatives_ -= branches;
    return has_changed ? rebuild(doc, children, end) : doc;
  }

  // A record like `old`, whose own children end at `end`, with other children.
  Doc rebuild(Doc old, Parts& children, uint32_t end) {
    const uint32_t header = word(old.bits);
    const bool is_broken = (header & kBroken) != 0;
    switch (type_of(header)) {
      case Type::Indent: return builder_.indent(children.concat());
      case Type::Group: return builder_.group_broken_if(is_broken, children.concat());
      case Type::NamedGroup: return builder_.named_group({word(end)}, is_broken, children.concat());
      case Type::IndentIfBreak:
      case Type::Align: return builder_.record(type_of(header), word(end), children.concat());
      case Type::Fill: return builder_.fill(children.items());
      case Type::Choice: return builder_.choice_among(children.items());
      case Type::IfBreak: return builder_.if_break(children[0], children[1], {word(end)});
      case Type::LineSuffix: return builder_.line_suffix(children[0]);
      default:
        return (header & kLabelled) != 0 ? builder_.labelled(word(end), children[0]) : children.concat();
    }
  }

  Builder& builder_;
  const TextMapping& mapping_;
  std::string piece_;          // a copy, since the mapping may move the builder's arena
  uint32_t alternatives_ = 0;  // the choices and `if_break`s around the present document
  std::unordered_map<uint32_t, Doc> mapped_;
};

Doc map_text(Builder& builder, Doc doc, const TextMapping& mapping) {
  return TextMapper(builder, mapping).map(doc);
}

bool may_hold(const Builder& builder, Doc doc, size_t since, char byte) {
  return (doc.bits & kImmediate) != 0 ||
         TextMapper::bytes_since(builder, since).find(byte) != std::string_view::npos;
}

}  // namespace silt::doc
