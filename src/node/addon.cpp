// The Node-API add-on: `open(settings)` gives a workspace, and `ask(workspace, request, text)` and `askSync`
// give
// `[json, text]`. See requests.h.

#include <node_api.h>

#include <array>
#include <memory>
#include <stdexcept>

#include "node/requests.h"

namespace silt::node {

namespace {

using SharedWorkspace = std::shared_ptr<workspace::Workspace>;

void check(napi_status status) {
  if (status != napi_ok)
    throw std::runtime_error("silt's add-on was called with a value that it cannot take.");
}

template <size_t Count>
std::array<napi_value, Count> arguments_of(napi_env env, napi_callback_info info) {
  std::array<napi_value, Count> values = {};
  size_t count = Count;
  check(napi_get_cb_info(env, info, &count, values.data(), nullptr, nullptr));
  return values;
}

std::string to_text(napi_env env, napi_value value) {
  size_t size = 0;
  check(napi_get_value_string_utf8(env, value, nullptr, 0, &size));
  std::string text(size, '\0');
  check(napi_get_value_string_utf8(env, value, text.data(), size + 1, &size));
  return text;
}

napi_value to_string(napi_env env, std::string_view text) {
  napi_value value = nullptr;
  check(napi_create_string_utf8(env, text.data(), text.size(), &value));
  return value;
}

napi_value to_pair(napi_env env, const Answer& given) {
  napi_value pair = nullptr;
  check(napi_create_array_with_length(env, 2, &pair));
  check(napi_set_element(env, pair, 0, to_string(env, given.json)));
  check(napi_set_element(env, pair, 1, to_string(env, given.text)));
  return pair;
}

struct Call {
  Call(napi_env env, napi_callback_info info) {
    const auto [handle, asked, given] = arguments_of<3>(env, info);
    void* shared = nullptr;
    check(napi_get_value_external(env, handle, &shared));
    space = *static_cast<SharedWorkspace*>(shared);
    request = to_text(env, asked);
    text = to_text(env, given);
  }

  SharedWorkspace space;
  std::string request;
  std::string text;

  // For a call that runs on the thread pool.
  Answer result;
  std::exception_ptr failure;
  napi_deferred promise = nullptr;
  napi_async_work work = nullptr;
};

napi_value open(napi_env env, napi_callback_info info) {
  const auto [settings] = arguments_of<1>(env, info);
  auto shared = std::make_unique<SharedWorkspace>(
      std::make_shared<workspace::Workspace>(read_settings(to_text(env, settings))));
  const auto release = [](napi_env, void* data, void*) { delete static_cast<SharedWorkspace*>(data); };
  napi_value handle = nullptr;
  check(napi_create_external(env, shared.get(), release, nullptr, &handle));
  static_cast<void>(shared.release());
  return handle;
}

napi_value ask_sync(napi_env env, napi_callback_info info) {
  const Call call(env, info);
  return to_pair(env, answer(*call.space, call.request, call.text));
}

void work_on(napi_env /*env*/, void* data) {
  Call& call = *static_cast<Call*>(data);
  try {
    call.result = answer(*call.space, call.request, call.text);
  } catch (const std::exception&) {
    call.failure = std::current_exception();
  }
}

// The environment may be ending, so failures to settle the promise are let be.
void settle(napi_env env, napi_status /*status*/, void* data) {
  const std::unique_ptr<Call> call(static_cast<Call*>(data));
  napi_delete_async_work(env, call->work);
  try {
    if (call->failure) std::rethrow_exception(call->failure);
    napi_resolve_deferred(env, call->promise, to_pair(env, call->result));
  } catch (const std::exception& failure) {
    napi_value message = nullptr;
    napi_value error = nullptr;
    napi_create_string_utf8(env, failure.what(), NAPI_AUTO_LENGTH, &message);
    napi_create_error(env, nullptr, message, &error);
    napi_reject_deferred(env, call->promise, error);
  }
}

napi_value ask(napi_env env, napi_callback_info info) {
  auto call = std::make_unique<Call>(env, info);
  napi_value promise = nullptr;
  check(napi_create_promise(env, &call->promise, &promise));
  check(
      napi_create_async_work(env, nullptr, to_string(env, "silt"), work_on, settle, call.get(), &call->work));
  check(napi_queue_async_work(env, call->work));
  static_cast<void>(call.release());
  return promise;
}

// No C++ exception may reach the host.
template <napi_callback Function>
napi_value guarded(napi_env env, napi_callback_info info) {
  try {
    return Function(env, info);
  } catch (const std::exception& failure) {
    napi_throw_error(env, nullptr, failure.what());
    return nullptr;
  }
}

}  // namespace

}  // namespace silt::node

NAPI_MODULE_INIT() {
  namespace addon = silt::node;
  const std::array<napi_property_descriptor, 3> functions = {{
      {.utf8name = "open", .method = addon::guarded<addon::open>},
      {.utf8name = "ask", .method = addon::guarded<addon::ask>},
      {.utf8name = "askSync", .method = addon::guarded<addon::ask_sync>},
  }};
  return napi_define_properties(env, exports, functions.size(), functions.data()) == napi_ok ? exports
                                                                                             : nullptr;
}
