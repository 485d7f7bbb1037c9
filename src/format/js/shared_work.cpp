#include "format/js/shared_work.h"

#include <algorithm>
#include <system_error>

#include "format/js/direct/writer.h"

namespace silt::js {

namespace {

constexpr uint32_t kRunBytes = 32 << 10;
// A statement this long is left out of the runs, so that its own lists can be shared.
constexpr uint32_t kLongBytes = DirectWriter::kLongItem;

// Builds the statements of one run, as the list whose token is zero.
class RunExpander final : public doc::Expander {
 public:
  RunExpander(Printer& printer, uint32_t list, uint32_t first)
      : printer_(printer), list_(list), first_(first) {}

  Doc expand(uint32_t token, uint32_t index) override {
    return token == 0 ? printer_.expand(list_, first_ + index) : printer_.expand(token, index);
  }

 private:
  Printer& printer_;
  uint32_t list_;
  uint32_t first_;
};

}  // namespace

SharedWork::SharedWork(Printer& printer, const doc::PrintOptions& options, uint32_t helpers)
    : printer_(printer), engine_(printer.composer->engine()), options_(options) {
  helpers_.reserve(helpers);
  try {
    while (helpers_.size() < helpers) helpers_.emplace_back([this] { help(); });
  } catch (const std::system_error&) {
    // The threads that did start, or none, will do.
  }
}

SharedWork::~SharedWork() {
  {
    const std::lock_guard lock(mutex_);
    is_over_ = true;
  }
  changed_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

Doc SharedWork::expand(uint32_t token, uint32_t index) {
  if (index == 0) {
    const Node holder = printer_.context.node({token});
    if (holder.is<Program, Block>() && holder.span().size() >= kLongBytes)
      offer_runs(token, statements_of(holder));
  }
  if (ahead_.empty() || ahead_.back()->list != token || ahead_.back()->first != index)
    return printer_.expand(token, index);

  Run& run = *ahead_.back();
  ahead_.pop_back();
  std::unique_lock lock(mutex_);
  if (run.state == Run::State::Open) {
    run.state = Run::State::Kept;
    lock.unlock();
    return printer_.expand(token, index);
  }
  changed_.wait(lock, [&] { return run.state == Run::State::Printed; });
  lock.unlock();
  if (run.failure) std::rethrow_exception(run.failure);
  engine_.pass_over_items(run.count - 1);
  // A line break follows, so the width does not matter.
  const size_t size = run.text.size() - doc::detail::kBlock;
  return printer_.padded_ascii({std::exchange(run.text, {}).data(), size});
}

void SharedWork::offer_runs(uint32_t list, NodeList statements) {
  const std::optional<uint32_t> indentation = engine_.plain_indentation();
  if (!indentation) return;
  const std::lock_guard lock(mutex_);
  const size_t outer_runs = ahead_.size();
  const auto is_long = [&](uint32_t index) { return statements[index].span().size() >= kLongBytes; };
  for (uint32_t first = 0, end = 0; first < statements.size(); first = std::max(end, first + 1)) {
    for (end = first; end < statements.size() && !is_long(end); ++end) {
      if (statements[end].start() - statements[first].start() >= kRunBytes) break;
    }
    if (end == first) continue;
    ahead_.push_back(runs_.create(Run{list, first, end - first, *indentation}));
    offered_.push_back(ahead_.back());
  }
  std::reverse(ahead_.begin() + static_cast<ptrdiff_t>(outer_runs), ahead_.end());
  changed_.notify_all();
}

void SharedWork::help() {
  std::optional<Printer> printer;
  format::Composer composer = printer_.composer->for_other_thread();
  std::unique_lock lock(mutex_);
  for (;;) {
    changed_.wait(lock, [&] { return is_over_ || !offered_.empty(); });
    if (is_over_) return;
    Run& run = *offered_.back();
    offered_.pop_back();
    if (run.state != Run::State::Open) continue;
    run.state = Run::State::Taken;
    lock.unlock();
    try {
      if (!printer) printer.emplace().join_file(composer, printer_);
      print_run(run, *printer);
    } catch (...) {
      run.failure = std::current_exception();
    }
    lock.lock();
    run.state = Run::State::Printed;
    changed_.notify_all();
  }
}

void SharedWork::print_run(Run& run, Printer& printer) const {
  const size_t arena_size = printer.docs().size();
  RunExpander expander(printer, run.list, run.first);
  doc::PrintOptions options = options_;
  options.expander = &expander;
  const Doc lines = printer.concat(kHardLine, printer.docs().deferred(run.count, 0), kHardLine);
  const std::string_view text =
      printer.composer->engine().print(printer.docs(), printer.indent_to(run.indentation, lines), options);
  const size_t start = text.find_first_not_of(" \t", 1);
  run.text.reserve(text.size() + doc::detail::kBlock);
  run.text.assign(text.substr(start, text.rfind('\n') - start)).append(doc::detail::kBlock, '\0');
  printer.docs().rewind(arena_size);
}

}  // namespace silt::js
