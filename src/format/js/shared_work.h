#pragma once

// Formats a very large file on several threads. Long lists of statements are cut into runs. The file's own
// printer takes the runs from the front, while helpers print those at the back to text, which it then copies.

#include <condition_variable>
#include <exception>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "doc/engine.h"
#include "format/js/printer.h"
#include "silt/arena.h"

namespace silt::js {

class SharedWork final : public doc::Expander {
 public:
  // Below this many bytes, a file is done before a helper would be of use.
  static constexpr size_t kSmallestFile = size_t{1} << 20;

  // `printer` has opened the file, and its composer is to lay it out with this as the expander.
  SharedWork(Printer& printer, const doc::PrintOptions& options, uint32_t helpers);
  SharedWork(const SharedWork&) = delete;
  SharedWork& operator=(const SharedWork&) = delete;
  ~SharedWork();

  Doc expand(uint32_t token, uint32_t index) override;

 private:
  struct Run {
    enum class State : uint8_t { Open, Kept, Taken, Printed };

    uint32_t list;  // the token of its statements
    uint32_t first;
    uint32_t count;
    uint32_t indentation;
    State state = State::Open;
    std::string text;
    std::exception_ptr failure;
  };

  void offer_runs(uint32_t list, NodeList statements);
  void help();
  void print_run(Run& run, Printer& printer) const;

  Printer& printer_;
  doc::Engine& engine_;
  const doc::PrintOptions options_;

  // The runs that the file's printer has yet to pass, the next one last.
  std::vector<Run*> ahead_;
  TypedArena<Run> runs_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Run*> offered_;
  bool is_over_ = false;
  std::vector<std::thread> helpers_;
};

}  // namespace silt::js
