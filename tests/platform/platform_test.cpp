#include <gtest/gtest.h>

#include "platform/path.h"
#include "platform/posix/cpu_quota.h"
#include "platform/process.h"
#include "scratch_folder.h"

namespace silt::platform {
namespace {

using namespace std::chrono_literals;

TEST(Path, ResolvesAndRelates) {
  EXPECT_EQ(resolve("/a/b", "../c/./d//"), "/a/c/d");
  EXPECT_EQ(resolve("/a", "/../b"), "/b");
  EXPECT_EQ(relative("/a/b", "/a/bc/d"), "../bc/d");
  EXPECT_EQ(relative("/", "/a"), "a");
  EXPECT_EQ(relative("/a", "/a"), "");
  EXPECT_EQ(parent_folder("/a"), "/");
  EXPECT_FALSE(is_within("/a/b", "/a/bc"));
}

TEST(CpuQuota, IsTheLeastOfAGroupAndThoseAboveIt) {
  const testing::ScratchFolder folder;
  const auto quota = [&] { return cpu_quota(folder.path("groups"), folder.root()); };
  folder.write("groups", "0::/pods/one\n");
  folder.write("pods/one/cpu.max", "max 100000\n");
  EXPECT_EQ(quota(), std::nullopt);
  folder.write("cpu.max", "800000 100000\n");
  EXPECT_EQ(quota(), 8U);
  folder.write("pods/cpu.max", "150000 100000\n");
  EXPECT_EQ(quota(), 2U);
}

TEST(CpuQuota, IsReadFromTheFirstVersionOfControlGroups) {
  const testing::ScratchFolder folder;
  const auto quota = [&] { return cpu_quota(folder.path("groups"), folder.root()); };
  folder.write("groups", "5:cpuset:/other\n4:cpu,cpuacct:/box\n");
  folder.write("cpu/cpu.cfs_period_us", "100000\n");
  folder.write("cpu/cpu.cfs_quota_us", "-1\n");
  EXPECT_EQ(quota(), std::nullopt);
  folder.write("cpu/cpu.cfs_quota_us", "20000\n");
  EXPECT_EQ(quota(), 1U);
}

TEST(Coprocess, AnswersUntilItEndsAndRaisesNoSignal) {
  const Deadline later = Deadline::clock::now() + 60s;
  const std::string words[] = {"head", "-n1"};
  Coprocess process;
  ASSERT_FALSE(process.start(words));
  std::string received;
  EXPECT_EQ(process.receive(received, Deadline::clock::now() + 5ms), std::errc::timed_out);
  EXPECT_FALSE(process.send("one\n", later));
  std::error_code end;
  while (!end) end = process.receive(received, later);
  EXPECT_EQ(received, "one\n");
  EXPECT_NE(end, std::errc::timed_out);
  EXPECT_TRUE(process.send(std::string(size_t{8} << 20, 'x'), later));
}

}  // namespace
}  // namespace silt::platform
