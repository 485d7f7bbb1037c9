#include "workspace/workspace.h"

#include <gtest/gtest.h>

#include <thread>

#include "plugins/unsupported.h"
#include "scratch_folder.h"

namespace silt::workspace {
namespace {

using Way = Route::Way;

class WorkspaceTest : public ::testing::Test {
 protected:
  WorkspaceSettings settings() const { return {.folder = folder.root(), .cache_folder = std::nullopt}; }

  const testing::ScratchFolder folder;
};

TEST_F(WorkspaceTest, GivesOptionsWithThoseOfPlugins) {
  folder.write(".editorconfig", "[*]\nmax_line_length = off");
  folder.write(".prettierrc", R"({"plugins": ["p"], "order": ["a", {"b": 1}], "mode": "x", "semi": false,
                                  "overrides": [{"files": "*.ts", "options": {"mode": "y", "proseWrap": "never"}}]})");
  const Outcome<OptionSet> options = Workspace(settings()).options_for("src/a.ts");
  EXPECT_EQ(
      to_json(options.value.to_value()),
      R"({"order":["a",{"b":1}],"mode":"y","printWidth":1e999,"semi":false,"proseWrap":"never","plugins":["p"]})");
}

TEST_F(WorkspaceTest, FormatsWithOverridesAndWithoutAName) {
  folder.write(".prettierrc", "semi: false");
  Workspace workspace(settings());
  EXPECT_EQ(workspace.format("a.js", "f( 'a' );").value.text, "f(\"a\")\n");
  OptionSet overrides;
  overrides.set("parser", Value::of_string("typescript"));
  overrides.set("cursorOffset", Value::of_number(6));
  const Formatted formatted = workspace.format("", "let   a:B", overrides).value;
  EXPECT_EQ(formatted.text, "let a: B\n");
  EXPECT_EQ(formatted.cursor_offset, 4U);
}

TEST_F(WorkspaceTest, ReturnsProblemsAndWarnsOnce) {
  folder.write(".prettierrc", "smei: false");
  folder.write("bad/.prettierrc", "semi: 1");
  folder.write("broken/.prettierrc.json", "{");
  Workspace workspace(settings());
  const Outcome<Formatted> first = workspace.format("a.js", "a b");
  EXPECT_EQ(first.warnings.size(), 1U);
  EXPECT_EQ(first.problem.value().kind, Problem::Kind::Source);
  EXPECT_TRUE(workspace.format("a.js", "a").warnings.empty());
  EXPECT_EQ(workspace.format("a.xyz", "").problem.value().kind, Problem::Kind::NoParser);
  EXPECT_EQ(workspace.format("bad/a.js", "").problem.value().kind, Problem::Kind::BadOption);
  EXPECT_EQ(workspace.options_for("broken/a.js").problem.value().kind, Problem::Kind::Settings);
}

TEST_F(WorkspaceTest, ForgetsWhatItIsToldHasChanged) {
  Workspace workspace(settings());
  const auto width = [&] { return workspace.options_for("a/b/c.js").value.format_options().tab_width; };
  EXPECT_EQ(width(), 2U);
  folder.write(".editorconfig", "[*]\nindent_size = 3");
  workspace.invalidate("a/b/c.js");
  EXPECT_EQ(width(), 2U);
  workspace.invalidate(".editorconfig");
  EXPECT_EQ(width(), 3U);
  folder.write("a/b/.prettierrc", "tabWidth: 4");
  workspace.invalidate("a");
  EXPECT_EQ(width(), 4U);

  EXPECT_EQ(workspace.file_info("a/b/c.js").value.parser, "babel");
  folder.write(".prettierignore", "b/");
  workspace.invalidate(folder.path(".prettierignore"));
  EXPECT_TRUE(workspace.file_info("a/b/c.js").value.ignored);
}

TEST_F(WorkspaceTest, ForgetsAScriptWhenAFileThatItReadChanges) {
  folder.write(".prettierrc.cjs", "exports.tabWidth = require('./etc/width.json')");
  folder.write("etc/width.json", "3");
  Workspace workspace(settings());
  const auto width = [&] { return workspace.options_for("a.js").value.format_options().tab_width; };
  EXPECT_EQ(width(), 3U);
  folder.write("etc/width.json", "5");
  workspace.invalidate("etc/width.json");
  EXPECT_EQ(width(), 5U);
}

TEST_F(WorkspaceTest, ServesSeveralThreadsWhileItForgets) {
  folder.write("a/.prettierrc", "semi: false");
  Workspace workspace(settings());
  std::vector<std::jthread> threads(4);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      for (int round = 0; round < 50; ++round) {
        EXPECT_EQ(workspace.format("a/x.js", "a;").value.text, "a\n");
        EXPECT_EQ(workspace.format("b/x.ts", "b").value.text, "b;\n");
        EXPECT_FALSE(workspace.is_ignored("b/x.ts").value);
        workspace.invalidate("a/.prettierrc");
      }
    });
  }
}

TEST_F(WorkspaceTest, UsesANativePluginOnlyAsFarAsItIsKnown) {
  static constexpr KnownPlugin kRows[] = {{.package = "sorter",
                                           .versions = "1.2",
                                           .parsers = "babel",
                                           .options = "mode",
                                           .do_natively = [](PluginUse& use) {
                                             if (use.options["mode"].text == "odd")
                                               throw plugins::Unsupported("the mode is odd");
                                           }}};
  const auto way_of = [&](std::string_view file, const std::string& options) {
    folder.write(".prettierrc", "plugins: [sorter]\n" + options);
    WorkspaceSettings chosen = settings();
    chosen.known_plugins = kRows;
    return Workspace(chosen).file_info(file).value.route.way;
  };
  EXPECT_EQ(way_of("a.js", "mode: even"), Way::Native);
  EXPECT_EQ(way_of("a.json", "mode: odd"), Way::Silt);
  EXPECT_EQ(way_of("a.js", "mode: odd"), Way::Prettier);
  EXPECT_EQ(way_of("a.js", "newMode: even"), Way::Prettier);
  folder.write("node_modules/sorter/index.js", "exports.parsers = { babel: {} }");
  folder.write("node_modules/sorter/package.json", R"({"version": "1.2.9"})");
  EXPECT_EQ(way_of("a.js", ""), Way::Native);
  folder.write("node_modules/sorter/package.json", R"({"version": "1.20.0"})");
  EXPECT_EQ(way_of("a.js", ""), Way::Prettier);
}

}  // namespace
}  // namespace silt::workspace
