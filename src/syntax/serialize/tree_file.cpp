// docs/parse.md describes the format.

#include <future>
#include <system_error>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "platform/file.h"
#include "silt/serialize.h"
#include "syntax/serialize/tree_file.h"
#include "syntax/verifier.h"

namespace silt {

namespace {

constexpr std::string_view kMagic = {"\x89SILT\r\n\0", 8};
constexpr uint32_t kVersion = 1;
// From this size on, a second thread computes the checksum while the nodes are validated.
constexpr size_t kWorthAThread = size_t{4} << 20;

struct Header {
  std::array<char, 8> magic;
  uint64_t checksum;  // of all that follows it
  uint32_t version;
  uint32_t language;
  uint32_t root;
  uint32_t nodes;
  uint32_t extras;
  uint32_t comments;
  uint32_t strings;
  uint32_t source;
};
static_assert(sizeof(Header) == 48 && sizeof(Comment) == 12 && std::endian::native == std::endian::little);

// Calls `visit(array, count)` in file order, which leaves each array aligned.
template <class Visit>
void for_each_array(detail::TreeStorage& storage, const Header& header, Visit visit) {
  visit(storage.spans, header.nodes);
  visit(storage.data, header.nodes);
  visit(storage.extras, header.extras);
  visit(storage.comments, header.comments);
  visit(storage.flags, header.nodes);
  visit(storage.tags, header.nodes);
  visit(storage.strings, header.strings);
}

uint64_t checksum_of(std::string_view file) {
  constexpr size_t kSkipped = offsetof(Header, version);
  return XXH3_64bits(file.data() + kSkipped, file.size() - kSkipped);
}

LoadResult refuse(std::string reason) { return {std::nullopt, std::move(reason)}; }
LoadResult refuse_as_corrupt(const std::string& detail) {
  return refuse("The tree file is corrupt: " + detail + ".");
}

// Points `storage` into a file of the size that its header gives. Returns why that is no tree.
std::optional<std::string> borrow_arrays(std::string_view file, const Header& header,
                                         detail::TreeStorage& storage) {
  if (header.version == 0 || header.language > static_cast<uint32_t>(Language::TypeScript) ||
      header.source > SourceText::kMaxSize || header.nodes >= detail::kStoredText) {
    return "its header is invalid";
  }
  if (file.find_first_not_of('\0', file.size() - SourceText::kPadding) != std::string_view::npos)
    return "its padding is not zero";
  const char* next = file.data() + sizeof header;
  for_each_array(storage, header, [&]<class T>(FlatArray<T>& array, size_t count) {
    array = FlatArray<T>::borrow({reinterpret_cast<const T*>(next), count});
    next += count * sizeof(T);
  });
  storage.source = {next, header.source};
  storage.root = {header.root};
  storage.language = static_cast<Language>(header.language);
  return verify_storage(storage);
}

// `file` must be aligned for its words, and `owner` keeps it alive.
LoadResult load(std::string_view file, std::shared_ptr<const void> owner) {
  if (!is_tree_file(file)) return refuse("This is not a tree file.");
  if (file.size() < sizeof(Header)) return refuse("The tree file is truncated.");
  Header header;
  std::memcpy(&header, file.data(), sizeof header);
  if (header.version > kVersion) {
    return refuse("The tree file has format version " + std::to_string(header.version) +
                  " and needs a newer release of silt; this one reads version " + std::to_string(kVersion) +
                  ".");
  }
  Tree tree;
  detail::TreeStorage& storage = tree.storage();
  uint64_t size = sizeof header + uint64_t{header.source} + SourceText::kPadding;
  for_each_array(storage, header, [&]<class T>(FlatArray<T>&, uint64_t count) { size += count * sizeof(T); });
  if (file.size() < size) return refuse("The tree file is truncated.");
  if (file.size() > size) return refuse_as_corrupt("it is longer than its header says");

  storage.owner = std::move(owner);
  const std::launch when =
      std::launch::deferred | (size >= kWorthAThread ? std::launch::async : std::launch{});
  std::future<uint64_t> checksum = std::async(when, checksum_of, file);
  const std::optional<std::string> fault = borrow_arrays(file, header, storage);
  if (header.checksum != checksum.get()) return refuse_as_corrupt("its checksum does not match");
  if (fault) return refuse_as_corrupt(*fault);
  return {std::move(tree), ""};
}

}  // namespace

void seal_tree_file(std::string& file) {
  if (file.size() < sizeof(Header)) return;
  const uint64_t checksum = checksum_of(file);
  std::memcpy(file.data() + offsetof(Header, checksum), &checksum, sizeof checksum);
}

std::string to_tree_file(const Tree& tree) {
  Tree compact = compact_copy(tree);
  detail::TreeStorage& storage = compact.storage();
  const auto count = [](const auto& array) { return static_cast<uint32_t>(array.size()); };
  Header header = {.version = kVersion,
                   .language = static_cast<uint32_t>(storage.language),
                   .root = storage.root.index,
                   .nodes = count(storage.tags),
                   .extras = count(storage.extras),
                   .comments = count(storage.comments),
                   .strings = count(storage.strings),
                   .source = count(storage.source)};
  kMagic.copy(header.magic.data(), kMagic.size());
  std::string file(reinterpret_cast<const char*>(&header), sizeof header);
  for_each_array(storage, header, [&]<class T>(FlatArray<T>& array, size_t items) {
    file += std::string_view(reinterpret_cast<const char*>(array.data()), items * sizeof(T));
  });
  file.append(storage.source).append(SourceText::kPadding, '\0');
  seal_tree_file(file);
  return file;
}

bool is_tree_file(std::string_view bytes) { return bytes.starts_with(kMagic); }

LoadResult open_tree_file(const std::string& path) {
  platform::MappedFile file;
  if (const std::error_code error = platform::map_file(path.c_str(), file))
    return refuse(error.message() + ".");
  return load(file.bytes, std::move(file.owner));
}

LoadResult read_tree_file(std::string_view bytes) {
  const auto copy = std::make_shared<FlatArray<char>>();
  copy->append(bytes);
  return load({copy->data(), copy->size()}, copy);
}

}  // namespace silt
