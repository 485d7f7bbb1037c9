#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "platform/file.h"
#include "platform/path.h"

namespace silt::testing {

// A temporary folder that is deleted with this object.
class ScratchFolder {
 public:
  ScratchFolder() {
    if (const std::error_code error = platform::make_private_folder(root_)) throw std::system_error(error);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { std::filesystem::remove_all(root_); }

  const std::string& root() const { return root_; }
  std::string path(std::string_view name) const { return platform::resolve(root_, name); }
  void write(std::string_view name, std::string_view text) const {
    if (const std::error_code error = platform::publish_file(path(name), text))
      throw std::system_error(error);
  }

 private:
  std::string root_ = (std::filesystem::temp_directory_path() / "silt-test-").generic_string();
};

}  // namespace silt::testing
