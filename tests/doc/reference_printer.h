#pragma once

// A plain printer over a pointer tree, with no precomputed widths or flags: the model for the real one.

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace reference {

// clang-format off
enum class Type {
  Text, Concat, Group, Indent, Align, Dedent, Root, IndentIfBreak, IfBreak, Choice, Fill, Suffix, Boundary,
  Line, SoftLine, HardLine, LiteralLine, BreakParent,
};
// clang-format on

struct Doc {
  Type type = Type::Text;
  std::string text;
  std::vector<Doc> children;
  int number = 0;  // a group id or an amount
  bool broken = false;
};

// Marks the groups that hold a forced break, and says whether `doc` breaks its parent.
inline bool propagate(Doc& doc) {
  bool breaks = doc.type == Type::HardLine || doc.type == Type::LiteralLine || doc.type == Type::BreakParent;
  for (Doc& child : doc.children) breaks |= propagate(child);
  if (doc.type == Type::Choice) return false;
  doc.broken |= doc.type == Type::Group && breaks;
  return breaks || doc.broken;
}

class Printer {
 public:
  Printer(int width, int tab_width, bool tabs) : width_(width), tab_width_(tab_width), tabs_(tabs) {}

  std::string print(Doc& doc) {
    propagate(doc);
    stack_.push_back({{}, false, &doc});
    while (!stack_.empty()) {
      const Command command = stack_.back();
      stack_.pop_back();
      step(command);
      if (stack_.empty()) flush();
    }
    return out_;
  }

 private:
  static constexpr int kTab = -1;
  struct Command {
    std::vector<int> indentation;
    bool flat;
    const Doc* doc;
    size_t from = 0;  // the first child of a fill that is left
  };

  static void push_children(std::vector<Command>& stack, const Command& command) {
    for (size_t i = command.doc->children.size(); i > command.from; --i) {
      stack.push_back({command.indentation, command.flat, &command.doc->children[i - 1]});
    }
  }

  const Doc* branch(const Command& command) {
    const bool broken = command.doc->number != 0 ? broke_[command.doc->number] : !command.flat;
    return &command.doc->children[broken ? 0 : 1];
  }

  bool fits(std::vector<Command> work, bool with_rest) {
    int remaining = width_ - column_;
    int spaces = 0;
    bool has_suffix = !suffixes_.empty();
    size_t rest = with_rest ? stack_.size() : 0;
    while (remaining - (spaces > 0 ? spaces - 1 : 0) >= 0) {
      if (work.empty() && rest == 0) return true;
      if (work.empty()) work.push_back(stack_[--rest]);
      Command command = work.back();
      work.pop_back();
      const Doc& doc = *command.doc;
      switch (doc.type) {
        case Type::Text:
          if (!doc.text.empty()) remaining -= std::exchange(spaces, 0) + static_cast<int>(doc.text.size());
          break;
        case Type::HardLine:
        case Type::LiteralLine: return true;
        case Type::Line:
        case Type::SoftLine:
          if (!command.flat) return true;
          spaces += doc.type == Type::Line ? 1 : 0;
          break;
        case Type::Suffix: has_suffix = true; break;
        case Type::Boundary:
          if (has_suffix) return false;
          break;
        case Type::IfBreak: work.push_back({{}, command.flat, branch(command)}); break;
        case Type::Choice:
          work.push_back({{}, command.flat, command.flat ? &doc.children.front() : &doc.children.back()});
          break;
        default:
          if (doc.broken && !with_rest) return false;
          command.flat &= !doc.broken;
          push_children(work, command);
      }
    }
    return false;
  }

  void flush() {
    stack_.insert(stack_.end(), suffixes_.rbegin(), suffixes_.rend());
    suffixes_.clear();
  }

  void line(const Command& command) {
    remeasure_ |= command.flat;
    if (!suffixes_.empty()) {
      stack_.push_back(command);
      return flush();
    }
    column_ = 0;
    if (command.doc->type != Type::LiteralLine) out_.erase(out_.find_last_not_of(" \t") + 1);
    out_ += '\n';
    if (command.doc->type == Type::LiteralLine) return;
    size_t last_tab = 0;
    for (size_t i = 0; i < command.indentation.size(); ++i) {
      if (command.indentation[i] == kTab) last_tab = i + 1;
    }
    for (size_t i = 0; i < command.indentation.size(); ++i) {
      const bool tab = tabs_ && i < last_tab;
      const int columns = tab || command.indentation[i] == kTab ? tab_width_ : command.indentation[i];
      out_ += tab ? std::string("\t") : std::string(static_cast<size_t>(columns), ' ');
      column_ += columns;
    }
  }

  void fill(const Command& command) {
    const std::vector<Doc>& parts = command.doc->children;
    const size_t at = command.from;
    if (at == parts.size()) return;
    const auto flat = [&](size_t index) { return Command{{}, true, &parts[index]}; };
    const bool item_fits = fits({flat(at)}, false);
    if (at + 1 < parts.size()) {
      const bool more = at + 2 < parts.size();
      const bool pair_fits = more ? fits({flat(at + 2), flat(at + 1), flat(at)}, false) : item_fits;
      if (more) stack_.push_back({command.indentation, command.flat, command.doc, at + 2});
      stack_.push_back({command.indentation, pair_fits, &parts[at + 1]});
    }
    stack_.push_back({command.indentation, item_fits, &parts[at]});
  }

  void step(Command command) {
    static const Doc kHardLine = {.type = Type::HardLine};
    const Doc& doc = *command.doc;
    switch (doc.type) {
      case Type::Text:
        out_ += doc.text;
        column_ += static_cast<int>(doc.text.size());
        return;
      case Type::Line:
      case Type::SoftLine:
        if (!command.flat) return line(command);
        if (doc.type == Type::SoftLine) return;
        out_ += ' ';
        ++column_;
        return;
      case Type::HardLine:
      case Type::LiteralLine: return line(command);
      case Type::Boundary:
        if (!suffixes_.empty()) stack_.push_back({command.indentation, command.flat, &kHardLine});
        return;
      case Type::Suffix: return suffixes_.push_back({command.indentation, command.flat, doc.children.data()});
      case Type::IfBreak: return stack_.push_back({command.indentation, command.flat, branch(command)});
      case Type::Fill: return fill(command);
      case Type::Choice: {
        const bool settled = command.flat && !std::exchange(remeasure_, false);
        remeasure_ = false;
        for (const Doc& state : doc.children) {
          if (&state == &doc.children.back()) break;
          if (settled || fits({{{}, true, &state}}, true)) {
            return stack_.push_back({command.indentation, true, &state});
          }
        }
        return stack_.push_back({command.indentation, false, &doc.children.back()});
      }
      case Type::Group: {
        const bool settled = command.flat && !remeasure_;
        remeasure_ = false;
        command.flat = !doc.broken && (settled || fits({{{}, true, &doc}}, true));
        if (doc.number != 0) broke_[doc.number] = !command.flat;
        break;
      }
      case Type::IndentIfBreak:
        if (broke_[doc.number]) command.indentation.push_back(kTab);
        break;
      case Type::Indent: command.indentation.push_back(kTab); break;
      case Type::Align: command.indentation.push_back(doc.number); break;
      case Type::Dedent:
        if (!command.indentation.empty()) command.indentation.pop_back();
        break;
      case Type::Root: command.indentation.clear(); break;
      case Type::Concat:
      case Type::BreakParent: break;
    }
    push_children(stack_, command);
  }

  int width_;
  int tab_width_;
  bool tabs_;
  int column_ = 0;
  bool remeasure_ = false;
  std::map<int, bool> broke_;
  std::vector<Command> stack_;
  std::vector<Command> suffixes_;
  std::string out_;
};

}  // namespace reference
