#include "lsp/protocol.h"

namespace silt::lsp {

namespace {

Message faulty(Json id, ErrorCode code, const std::string& reason) {
  return {.id = std::move(id), .error = ResponseError(code, reason)};
}

// Nothing for the client's answer to a request.
std::optional<Message> read_message(const std::string& body) {
  Json message = Json::parse(body, nullptr, false);
  if (message.is_discarded()) return faulty(nullptr, ErrorCode::ParseError, "The message is not JSON.");
  if (!message.is_object())
    return faulty(nullptr, ErrorCode::InvalidRequest, "The message is not an object.");
  Json id = std::move(message["id"]);
  if (!id.is_null() && !id.is_number() && !id.is_string())
    return faulty(nullptr, ErrorCode::InvalidRequest, "An id must be a number or a string.");
  if (message.contains("result") || message.contains("error")) return std::nullopt;
  if (!message["method"].is_string())
    return faulty(std::move(id), ErrorCode::InvalidRequest, "The message has no method.");
  return Message{std::move(id), message["method"].get<std::string>(), std::move(message["params"])};
}

}  // namespace

void Connection::read_all() {
  while (const std::optional<std::string> body = channel_.receive()) {
    std::optional<Message> message = read_message(*body);
    if (message && message->method == "exit") break;
    if (message) queue(*std::move(message));
  }
  queue({.method = "exit"});
}

void Connection::queue(Message message) {
  const std::lock_guard lock(mutex_);
  if (message.method != "$/cancelRequest") {
    waiting_.push_back(std::move(message));
    arrived_.notify_one();
    return;
  }
  if (!message.params.contains("id")) return;
  for (Message& request : waiting_) {
    if (!request.id.is_null() && request.id == message.params["id"])
      request.error = ResponseError(ErrorCode::RequestCancelled, "The request was cancelled.");
  }
}

Message Connection::next() {
  std::unique_lock lock(mutex_);
  arrived_.wait(lock, [&] { return !waiting_.empty(); });
  Message message = std::move(waiting_.front());
  waiting_.pop_front();
  return message;
}

bool Connection::has_waiting() {
  const std::lock_guard lock(mutex_);
  return !waiting_.empty();
}

void Connection::send(Json message) const {
  message["jsonrpc"] = "2.0";
  channel_.send(message.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void Connection::respond(const Json& id, Json result) const {
  send({{"id", id}, {"result", std::move(result)}});
}

void Connection::refuse(const Json& id, const ResponseError& error) const {
  send({{"id", id}, {"error", {{"code", static_cast<int>(error.code)}, {"message", error.what()}}}});
}

void Connection::notify(std::string_view method, Json params) const {
  send({{"method", method}, {"params", std::move(params)}});
}

void Connection::request(std::string_view method, Json params) const {
  send({{"id", method}, {"method", method}, {"params", std::move(params)}});
}

}  // namespace silt::lsp
