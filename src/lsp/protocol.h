#pragma once

// JSON-RPC's messages, and the queue between the thread that reads them and the one that answers.

#include <condition_variable>
#include <deque>
#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>

#include "lsp/channel.h"

namespace silt::lsp {

using Json = nlohmann::json;

enum class ErrorCode : int {
  ParseError = -32700,
  InvalidRequest = -32600,
  MethodNotFound = -32601,
  InvalidParams = -32602,
  InternalError = -32603,
  ServerNotInitialized = -32002,
  RequestCancelled = -32800,
  RequestFailed = -32803,
};

struct ResponseError : std::runtime_error {
  ResponseError(ErrorCode error_code, const std::string& message)
      : std::runtime_error(message), code(error_code) {}

  ErrorCode code;
};

struct Message {
  // Null for a notification, and for a message so faulty that it has none.
  Json id;
  std::string method;
  Json params;
  // What to answer instead of doing the method.
  std::optional<ResponseError> error;
};

class Connection {
 public:
  // Queues messages until `exit` or the end of the input. A request that is cancelled while it waits is
  // marked.
  void read_all();

  // Waits for the next message. The last is always `exit`.
  Message next();
  bool has_waiting();

  void respond(const Json& id, Json result) const;
  void refuse(const Json& id, const ResponseError& error) const;
  void notify(std::string_view method, Json params) const;
  // The client's answer is not waited for.
  void request(std::string_view method, Json params) const;

 private:
  void send(Json message) const;
  void queue(Message message);

  Channel channel_;
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<Message> waiting_;
};

}  // namespace silt::lsp
