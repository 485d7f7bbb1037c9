#pragma once

#include <sys/stat.h>

#include <cerrno>
#include <string_view>
#include <system_error>
#include <utility>

#include "silt/source.h"

namespace silt::project {

// Owns an open file.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(); }

  explicit operator bool() const { return number_ >= 0; }
  int get() const { return number_; }
  // Some file systems report a failed write only here.
  std::error_code close();

 private:
  int number_;
};

using FileStatus = struct stat;

inline std::error_code last_error() { return {errno, std::generic_category()}; }

// These refuse more than SourceText::kMaxSize bytes, with an error whose message says so.
std::error_code read_file(const char* path, SourceText& text, FileStatus* status = nullptr);
std::error_code read_stream(int descriptor, SourceText& text);
inline std::error_code read_standard_input(SourceText& text) { return read_stream(0, text); }

std::error_code write_all(int descriptor, std::string_view bytes);

}  // namespace silt::project
