#include <gtest/gtest.h>

#include <stdexcept>
#include <thread>

#include "base/interner.h"
#include "base/stack.h"
#include "silt/arena.h"

namespace silt {
namespace {

TEST(Arena, AlignsAndKeepsWhatItHolds) {
  Arena arena;
  std::vector<std::string_view> copies;
  for (size_t i = 0; i < 2000; ++i) {
    copies.push_back(arena.copy(std::string(i, static_cast<char>('a' + i % 26))));
    const size_t alignment = size_t{1} << i % 9;
    ASSERT_EQ(reinterpret_cast<uintptr_t>(arena.allocate(i % 7, alignment)) % alignment, 0);
  }
  for (size_t i = 0; i < copies.size(); ++i)
    ASSERT_EQ(copies[i], std::string(i, static_cast<char>('a' + i % 26)));
  EXPECT_THROW(arena.allocate(SIZE_MAX), std::bad_alloc);
}

TEST(Arena, AScopeGivesItsMemoryBack) {
  Arena arena;
  const int* kept = arena.create<int>(7);
  size_t capacity = 0;
  for (int round = 0; round < 10; ++round) {
    const Arena::Scope scope(arena);
    for (int i = 0; i < 1000; ++i) std::memset(arena.allocate(100), 0xFF, 100);
    std::memset(arena.allocate(3 << 20), 0xFF, 3 << 20);
    if (round == 0) capacity = arena.capacity();
  }
  EXPECT_EQ(arena.capacity(), capacity);
  EXPECT_EQ(arena.create<int>(8), kept + 1);
  EXPECT_EQ(*kept, 7);
}

TEST(TypedArena, KeepsAddressesAndDestroysInReverse) {
  struct Item {
    int number;
    std::vector<int>* log;
    Item(int value, std::vector<int>* destroyed) : number(value), log(destroyed) {
      if (value < 0) throw std::invalid_argument("negative");
    }
    ~Item() { log->push_back(number); }
  };
  std::vector<int> destroyed;
  {
    TypedArena<Item> first;
    std::vector<Item*> items;
    for (int i = 0; i < 1000; ++i) {
      EXPECT_THROW(first.create(-1, &destroyed), std::invalid_argument);
      items.push_back(first.create(i, &destroyed));
    }
    TypedArena<Item> arena = std::move(first);
    size_t seen = 0;
    arena.for_each([&](Item& item) { EXPECT_EQ(&item, items[seen++]); });
    EXPECT_EQ(seen, arena.size());
    EXPECT_TRUE(destroyed.empty());
  }
  ASSERT_EQ(destroyed.size(), 1000);
  for (int i = 0; i < 1000; ++i) ASSERT_EQ(destroyed[i], 999 - i);
}

TEST(Interner, GivesEachTextOneDenseId) {
  Interner names;
  for (int round = 0; round < 2; ++round) {
    for (uint32_t i = 0; i < 3000; ++i) ASSERT_EQ(names.intern_copy(std::to_string(i)).index, i + 1);
  }
  EXPECT_EQ(names[names.intern("42")], "42");
  EXPECT_EQ(names.size(), 3001);
  EXPECT_FALSE(names.find(""));
  EXPECT_TRUE(names.intern(""));
  names.clear();
  EXPECT_FALSE(names.find("42"));
}

size_t descend(size_t levels, bool fail) {
  if (stack_is_low()) return on_new_stack([&] { return descend(levels, fail); });
  volatile char frame[1024] = {1};
  if (levels == 0 && fail) throw std::runtime_error("bottom");
  return levels == 0 ? 0 : descend(levels - 1, fail) + frame[0];
}

TEST(Stack, RecursionOutgrowsAnyThreadsStack) {
  EXPECT_EQ(descend(60'000, false), 60'000);
  std::thread([] { EXPECT_EQ(descend(20'000, false), 20'000); }).join();
  EXPECT_THROW(descend(20'000, true), std::runtime_error);
}

}  // namespace
}  // namespace silt
