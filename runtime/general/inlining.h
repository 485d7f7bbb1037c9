// A compiled function says in `silt_inlines` whether it is worth the C compiler's time to put the usual case
// of an access in place, and in `silt_meets_views` whether typed arrays are among the usual cases.

enum { silt_inlines = false, silt_meets_views = false };

#define SILT_GET(...) (silt_inlines ? silt_get_here(__VA_ARGS__) : silt_get(__VA_ARGS__))
#define SILT_SET(...) (silt_inlines ? silt_set_here(__VA_ARGS__) : silt_set(__VA_ARGS__))
#define SILT_GET_OF_THIS(...) (silt_inlines ? silt_get_of(own, __VA_ARGS__) : silt_get(__VA_ARGS__))
#define SILT_GET_OF_LIST(...) (silt_inlines ? silt_get_of_list(__VA_ARGS__) : silt_get(__VA_ARGS__))
#define SILT_SET_OF_THIS(...) (silt_inlines ? silt_set_of(own, __VA_ARGS__) : silt_set(__VA_ARGS__))
#define SILT_GET_LENGTH(...)                                          \
  (silt_inlines ? silt_get_length_here(__VA_ARGS__, silt_meets_views) \
                : silt_other(silt_get_length(__VA_ARGS__)))
#define SILT_GET_ITEM(...) \
  (silt_inlines ? silt_get_item_here(__VA_ARGS__, silt_meets_views) : silt_get_item(__VA_ARGS__))
#define SILT_SET_ITEM(...) \
  (silt_inlines ? silt_set_item_here(__VA_ARGS__, silt_meets_views) : silt_set_item(__VA_ARGS__))
#define SILT_GET_ANY(...) \
  (silt_inlines ? silt_get_any_here(__VA_ARGS__, silt_meets_views) : silt_get_any(__VA_ARGS__))
#define SILT_SET_ANY(...) \
  (silt_inlines ? silt_set_any_here(__VA_ARGS__, silt_meets_views) : silt_set_any(__VA_ARGS__))
#define SILT_CALL(...) (silt_inlines ? silt_call_here(__VA_ARGS__) : silt_call(__VA_ARGS__))
#define SILT_GET_ELEMENT(...) \
  (silt_inlines ? silt_get_element_here(__VA_ARGS__) : silt_other(silt_get_item(__VA_ARGS__)))
#define SILT_SET_ELEMENT(...) \
  (silt_inlines ? silt_set_whole_here(__VA_ARGS__, silt_meets_views) : silt_set_whole(__VA_ARGS__))
#define SILT_GET_EITHER(v, key, site) \
  (SILT_LIKELY(!key.other) ? SILT_GET_ITEM(v, key.whole, site) : silt_get_any(v, key.other, site))
#define SILT_ADD_TO(...) (silt_inlines ? silt_add_here(__VA_ARGS__) : silt_set(__VA_ARGS__))
#define SILT_DEFINE(...) (silt_inlines ? silt_define_here(__VA_ARGS__) : silt_define(__VA_ARGS__))
#define SILT_OBJECT_LITERAL(...) (silt_inlines ? silt_literal_here(__VA_ARGS__) : silt_literal(__VA_ARGS__))
#define SILT_ARRAY(...) (silt_inlines ? silt_array_here(__VA_ARGS__) : silt_rest(__VA_ARGS__, 0))
