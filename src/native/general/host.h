#pragma once

#include <string>
#include <string_view>

namespace silt::native::general {

// The globals that Node has and the library lacks.
inline bool is_node_global(const std::string& name) {
  static constexpr std::string_view kNames =
      " Atomics BigInt64Array BigUint64Array Blob BroadcastChannel CompressionStream DecompressionStream "
      "File FormData Headers "
      "MessageChannel MessagePort ReadableStream Request Response SharedArrayBuffer TransformStream "
      "WebAssembly WritableStream fetch ";
  return kNames.find(" " + name + " ") != kNames.npos;
}

}  // namespace silt::native::general
