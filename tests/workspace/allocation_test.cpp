#include <gtest/gtest.h>

#include "cli/format_run.h"
#include "heap_counter.h"
#include "scratch_folder.h"
#include "silt/format.h"

namespace silt::workspace {
namespace {

// Already formatted, and with many of the constructs that have scratch memory of their own.
constexpr std::string_view kComponent = R"(import { useMemo, type ReactNode } from "react";

/** Lists the open orders of one customer. */
export function Orders<T extends Order>({ orders, empty }: Props<T>) {
  const total = useMemo(
    () =>
      orders
        .filter((order) => order.state === "open" && !order.archived)
        .map((order) => order.price * 1.5e3) // in cents
        .reduce((sum, price) => sum + price, 0),
    [orders],
  );
  const label: ReactNode = total > 0 ? `${orders.length} for ${total}` : empty;
  return (
    <ul className="orders" title={label}>
      Open orders, newest first: {/\d+/gu.test(label) && <b>{label}</b>}
    </ul>
  );
}

class Cache extends Map<string, "fresh" | "stale"> {
  @logged private readonly limits = { "max-age": 60, sizes: [1, 2, 4] };
}
)";

template <class Work>
size_t allocations_of(Work work) {
  const size_t before = testing::heap_use().allocations;
  work();
  return testing::heap_use().allocations - before;
}

TEST(Allocations, AWarmFormatterMakesNone) {
  using Parser = FormatOptions::Parser;
  const std::pair<Parser, std::string_view> files[] = {
      {Parser::TypeScript, kComponent},
      {Parser::Babel, "for (const [key, value] of entries) if (value) use(key);\n"},
      {Parser::Json,
       "// note\n{ \"name\": \"a string too long to be stored inline\", \"sizes\": [1, 2.5] }\n"},
      {Parser::JsonStringify, "{\n  \"name\": \"a string too long to be stored inline\"\n}\n"},
  };
  Formatter formatter;
  for (const auto& file : files) {
    const SourceText source(file.second);
    std::string_view text;
    const auto format = [&] { text = formatter.format(source, {.parser = file.first}, "a.tsx").text; };
    format();
    EXPECT_EQ(allocations_of(format), 0U) << file.second;
    EXPECT_EQ(text, file.second);
  }
}

TEST(Allocations, AWholeRunMakesLessThanOneForEachFurtherFile) {
  const testing::ScratchFolder folder;
  const std::filesystem::path start = std::filesystem::current_path();
  std::filesystem::current_path(folder.root());
  folder.write(".gitignore", "dist\n/generated/*.tsx");
  folder.write(".prettierrc", "overrides: [{files: '*.js', options: {semi: false}}]");
  folder.write(".editorconfig", "root = true\n[*.{ts,tsx}]\nindent_size = 2");
  const auto run_on = [&](int files) {
    for (int i = 0; i < files; ++i) folder.write("open-orders-" + std::to_string(i) + ".tsx", kComponent);
    const cli::FormatRequest request = {
        .selection = {.patterns = {"*.tsx"}}, .actions = {.list_different = true}, .threads = 1};
    return allocations_of([&] {
      Workspace workspace({.folder = folder.root()});
      cli::Console console({});
      EXPECT_EQ(cli::format_files(workspace, request, console), 0);
    });
  };
  const size_t for_few = run_on(10);
  const size_t for_many = run_on(210);
  std::filesystem::current_path(start);
  EXPECT_GT(for_few, 0U);
  EXPECT_LT(for_many - for_few, 100U);
}

}  // namespace
}  // namespace silt::workspace
