#pragma once

#include "doc/engine.h"
#include "format/js/printer.h"

namespace silt::js {

// Compares the output with the source while it is printed, and leaves out all items after a difference.
class Comparison final : public doc::Expander {
 public:
  // `printer` has opened the file, and `inner` builds its items.
  Comparison(Printer& printer, doc::Expander& inner) : printer_(printer), inner_(inner) {}

  Doc expand(uint32_t token, uint32_t index) override;
  bool has_found_difference() const { return has_found_difference_; }

 private:
  void compare_finished_lines();

  Printer& printer_;
  doc::Expander& inner_;
  size_t compared_ = 0;
  bool has_found_difference_ = false;
};

}  // namespace silt::js
