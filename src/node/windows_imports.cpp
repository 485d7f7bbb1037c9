// On Windows a library names the file that each of its imports comes from, but the host may be node.exe, Bun
// or an editor. So the add-on fills the slots of its imports itself. One that is missing here fails the link.

#include "platform/host.h"

#define SILT_IMPORT(name) void* __imp_##name = silt::platform::host_function(#name)

extern "C" {
SILT_IMPORT(napi_create_array_with_length);
SILT_IMPORT(napi_create_async_work);
SILT_IMPORT(napi_create_error);
SILT_IMPORT(napi_create_external);
SILT_IMPORT(napi_create_promise);
SILT_IMPORT(napi_create_string_utf8);
SILT_IMPORT(napi_define_properties);
SILT_IMPORT(napi_delete_async_work);
SILT_IMPORT(napi_get_cb_info);
SILT_IMPORT(napi_get_value_external);
SILT_IMPORT(napi_get_value_string_utf8);
SILT_IMPORT(napi_queue_async_work);
SILT_IMPORT(napi_reject_deferred);
SILT_IMPORT(napi_resolve_deferred);
SILT_IMPORT(napi_set_element);
SILT_IMPORT(napi_throw_error);
}
