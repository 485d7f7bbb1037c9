#include "lsp/server.h"

#include <algorithm>
#include <thread>

#include "base/unicode.h"
#include "lsp/document.h"
#include "lsp/edits.h"
#include "lsp/projects.h"
#include "lsp/protocol.h"

namespace silt::lsp {

namespace {

// Numbers that the protocol defines.
constexpr int kIncrementalSync = 2;
constexpr int kSeverityError = 1;
constexpr int kMessageWarning = 2;

constexpr size_t kMostDiagnostics = 100;

struct OpenFile {
  Identity identity;
  Dialect dialect;
  Document document;
  int64_t version = 0;
  // Whether the diagnostics that the client has may be out of date.
  bool is_stale = true;
};

struct Session {
  enum class Phase : uint8_t { Starting, Running, ShutDown };

  Connection connection;
  Phase phase = Phase::Starting;
  Encoding encoding = Encoding::Utf16;
  bool can_watch_files = false;
  Projects projects;
  std::map<std::string, OpenFile> files;  // by URI
};

// A member, or null if the value is no object or lacks it.
const Json& optional_at(const Json& value, std::initializer_list<const char*> keys) {
  static const Json kAbsent;
  const Json* found = &value;
  for (const char* key : keys) found = found->contains(key) ? &found->at(key) : &kAbsent;
  return *found;
}

const std::string& text_at(const Json& object, const char* key) {
  return object.at(key).get_ref<const std::string&>();
}

const std::string& uri_in(const Json& params) { return text_at(params.at("textDocument"), "uri"); }

OpenFile& file_in(Session& session, const Json& params) {
  const auto found = session.files.find(uri_in(params));
  if (found == session.files.end())
    throw ResponseError(ErrorCode::InvalidParams, "The document is not open.");
  return found->second;
}

Span span_of(const Document& document, const Json& range) {
  const auto offset = [&](const Json& position) {
    const auto count = [&](const char* key) {
      return static_cast<uint32_t>(std::clamp<double>(position.at(key).get<double>(), 0, UINT32_MAX));
    };
    return document.offset_of({count("line"), count("character")});
  };
  const uint32_t start = offset(range.at("start"));
  return {start, std::max(start, offset(range.at("end")))};
}

Json range_of(const Document& document, Span span) {
  const auto position = [&](uint32_t offset) -> Json {
    const Position found = document.position_of(offset);
    return {{"line", found.line}, {"character", found.character}};
  };
  return {{"start", position(span.start)}, {"end", position(span.end)}};
}

void warn(Session& session, const std::string& message) {
  session.connection.notify("window/logMessage", {{"type", kMessageWarning}, {"message", message}});
}

void add_folder(Session& session, const std::string& uri) {
  if (std::string folder = path_of_uri(uri); !folder.empty()) session.projects.add_folder(std::move(folder));
}

Json initialize(Session& session, const Json& params) {
  if (session.phase != Session::Phase::Starting)
    throw ResponseError(ErrorCode::InvalidRequest, "The server is running already.");
  for (const Json& offered : optional_at(params, {"capabilities", "general", "positionEncodings"})) {
    if (offered == "utf-8") session.encoding = Encoding::Utf8;
  }
  session.can_watch_files = optional_at(params, {"capabilities", "workspace", "didChangeWatchedFiles",
                                                 "dynamicRegistration"}) == true;
  for (const Json& folder : optional_at(params, {"workspaceFolders"}))
    add_folder(session, text_at(folder, "uri"));
  if (optional_at(params, {"rootUri"}).is_string()) add_folder(session, text_at(params, "rootUri"));
  session.phase = Session::Phase::Running;
  const Json capabilities = {
      {"positionEncoding", session.encoding == Encoding::Utf8 ? "utf-8" : "utf-16"},
      {"textDocumentSync", {{"openClose", true}, {"change", kIncrementalSync}}},
      {"documentFormattingProvider", true},
      {"documentRangeFormattingProvider", true},
      {"workspace", {{"workspaceFolders", {{"supported", true}, {"changeNotifications", true}}}}}};
  return {{"capabilities", capabilities}, {"serverInfo", {{"name", "silt"}, {"version", SILT_VERSION}}}};
}

// Formatting needs no watching. Diagnostics do, and so do the workers that have loaded plugins.
Json watch_settings(Session& session, const Json& /*params*/) {
  if (!session.can_watch_files) return nullptr;
  const Json watcher = {
      {"globPattern", "**/{.prettier*,prettier.config.*,.gitignore,package.json,package-lock.json}"}};
  const Json registration = {{"id", "settings"},
                             {"method", "workspace/didChangeWatchedFiles"},
                             {"registerOptions", {{"watchers", Json::array({watcher})}}}};
  session.connection.request("client/registerCapability", {{"registrations", Json::array({registration})}});
  return nullptr;
}

Json read_settings_again(Session& session, const Json& /*params*/) {
  session.projects.forget_workers();
  for (auto& [uri, file] : session.files) {
    file.dialect = session.projects.dialect_of(file.identity);
    file.is_stale = true;
  }
  return nullptr;
}

Json change_folders(Session& session, const Json& params) {
  const Json& event = params.at("event");
  for (const Json& folder : event.at("removed"))
    session.projects.remove_folder(path_of_uri(text_at(folder, "uri")));
  for (const Json& folder : event.at("added")) add_folder(session, text_at(folder, "uri"));
  return read_settings_again(session, params);
}

Json open(Session& session, const Json& params) {
  const Json& item = params.at("textDocument");
  const Identity identity = {path_of_uri(uri_in(params)), item.value("languageId", "")};
  session.files.insert_or_assign(uri_in(params), OpenFile{identity, session.projects.dialect_of(identity),
                                                          Document(text_at(item, "text"), session.encoding),
                                                          item.value("version", int64_t{0})});
  return nullptr;
}

Json close(Session& session, const Json& params) {
  session.files.erase(uri_in(params));
  session.connection.notify("textDocument/publishDiagnostics",
                            {{"uri", uri_in(params)}, {"diagnostics", Json::array()}});
  return nullptr;
}

Json change(Session& session, const Json& params) {
  OpenFile& file = file_in(session, params);
  try {
    for (const Json& each : params.at("contentChanges")) {
      const Json& range = optional_at(each, {"range"});
      const Span whole = {0, static_cast<uint32_t>(file.document.text().size())};
      file.document.replace(range.is_null() ? whole : span_of(file.document, range), text_at(each, "text"));
    }
  } catch (const Json::exception&) {
    // Edits to a text that is no longer the editor's would damage it.
    close(session, params);
    throw;
  }
  file.version = params.at("textDocument").value("version", file.version);
  file.is_stale = true;
  return nullptr;
}

Json format(Session& session, const Json& params) {
  const OpenFile& file = file_in(session, params);
  const std::string_view text = file.document.text();
  std::optional<Span> units;
  if (params.contains("range")) {
    const Span bytes = span_of(file.document, params.at("range"));
    units = {static_cast<uint32_t>(utf16_length(text.substr(0, bytes.start))),
             static_cast<uint32_t>(utf16_length(text.substr(0, bytes.end)))};
  }
  const Projects::Formatting result = session.projects.format(file.identity, text, units);
  for (const std::string& warning : result.warnings) warn(session, warning);
  // A syntax error is a diagnostic already, and must not interrupt each save.
  if (result.problem && result.problem->kind == workspace::Problem::Kind::Source) {
    warn(session, workspace::describe_fault(text, result.problem->span, result.problem->message));
  } else if (result.problem) {
    throw ResponseError(ErrorCode::RequestFailed, result.problem->message);
  }
  if (!result.text) return nullptr;
  Json edits = Json::array();
  for (const Edit& edit : edits_between(text, *result.text))
    edits.push_back({{"range", range_of(file.document, edit.span)}, {"newText", edit.text}});
  return edits;
}

Json shut_down(Session& session, const Json& /*params*/) {
  session.phase = Session::Phase::ShutDown;
  return nullptr;
}

constexpr std::pair<std::string_view, Json (*)(Session&, const Json&)> kMethods[] = {
    {"initialize", initialize},
    {"initialized", watch_settings},
    {"shutdown", shut_down},
    {"textDocument/didOpen", open},
    {"textDocument/didChange", change},
    {"textDocument/didClose", close},
    {"textDocument/formatting", format},
    {"textDocument/rangeFormatting", format},
    {"workspace/didChangeWatchedFiles", read_settings_again},
    {"workspace/didChangeWorkspaceFolders", change_folders},
};

Json perform(Session& session, const Message& message) {
  if (message.error) throw ResponseError(*message.error);
  if (session.phase == Session::Phase::Starting && message.method != "initialize")
    throw ResponseError(ErrorCode::ServerNotInitialized, "The server has not been initialized.");
  if (session.phase == Session::Phase::ShutDown)
    throw ResponseError(ErrorCode::InvalidRequest, "The server has been shut down.");
  const auto* method =
      std::ranges::find(kMethods, message.method, [](const auto& entry) { return entry.first; });
  if (method == std::end(kMethods))
    throw ResponseError(ErrorCode::MethodNotFound, "Unknown method " + message.method + ".");
  try {
    return method->second(session, message.params);
  } catch (const ResponseError&) {
    throw;
  } catch (const Json::exception& error) {
    throw ResponseError(ErrorCode::InvalidParams, error.what());
  } catch (const std::exception& error) {
    throw ResponseError(ErrorCode::InternalError, error.what());
  }
}

void handle(Session& session, const Message& message) {
  const bool is_notification = message.id.is_null() && !message.error;
  try {
    Json result = perform(session, message);
    if (!is_notification) session.connection.respond(message.id, std::move(result));
  } catch (const ResponseError& error) {
    if (!is_notification) {
      session.connection.refuse(message.id, error);
    } else if (error.code == ErrorCode::InvalidParams || error.code == ErrorCode::InternalError) {
      warn(session, message.method + ": " + error.what());
    }
  }
}

void publish_diagnostics(Session& session) {
  for (auto& [uri, file] : session.files) {
    if (!std::exchange(file.is_stale, false)) continue;
    Json diagnostics = Json::array();
    for (const Diagnostic& error : session.projects.find_errors(file.dialect, file.document.text())) {
      if (diagnostics.size() == kMostDiagnostics) break;
      diagnostics.push_back({{"range", range_of(file.document, error.span)},
                             {"severity", kSeverityError},
                             {"source", "silt"},
                             {"message", error.message}});
    }
    session.connection.notify(
        "textDocument/publishDiagnostics",
        {{"uri", uri}, {"version", file.version}, {"diagnostics", std::move(diagnostics)}});
  }
}

}  // namespace

int serve() {
  Session session;
  std::thread reader([&] { session.connection.read_all(); });
  for (Message message = session.connection.next(); message.method != "exit";
       message = session.connection.next()) {
    handle(session, message);
    // While the user types faster than this, only the last text is checked.
    if (session.phase == Session::Phase::Running && !session.connection.has_waiting())
      publish_diagnostics(session);
  }
  reader.join();
  return session.phase == Session::Phase::ShutDown ? 0 : 1;
}

}  // namespace silt::lsp
