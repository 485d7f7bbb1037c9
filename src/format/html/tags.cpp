// The elements, attributes and event handlers are those of the HTML Living Standard (WHATWG) and HTML 4, and
// the displays those of its section "Rendering", each as far as Prettier's output follows them.

#include "format/html/tags.h"

#include <array>

#include "format/html/characters.h"

namespace silt::format::html {

namespace {

using enum Display;
using enum Tag::Trait;

constexpr auto kTags = std::to_array<Tag>({
    {"a", Inline, 0,
     "charset coords download href hreflang name ping referrerpolicy rel rev shape target type"},
    {"abbr"},
    {"acronym"},
    {"address", Block},
    {"applet", Inline, 0, "align alt archive code codebase height hspace name object vspace width"},
    {"area", None, kVoid,
     "alt coords download href hreflang nohref ping referrerpolicy rel shape target type"},
    {"article", Block},
    {"aside", Block},
    {"audio", InlineBlock, 0, "autoplay controls crossorigin loading loop muted preload src"},
    {"b"},
    {"base", None, kVoid, "href target"},
    {"basefont", None, 0, "color face size"},
    {"bdi"},
    {"bdo"},
    {"bgsound"},
    {"big"},
    {"blink"},
    {"blockquote", Block, 0, "cite"},
    {"body", Block, kBreaksContent, "alink background bgcolor link text vlink"},
    {"br", Inline, kVoid, "clear"},
    {"button", InlineBlock, 0,
     "command commandfor disabled form formaction formenctype formmethod formnovalidate formtarget "
     "name popovertarget popovertargetaction type value"},
    {"canvas", Inline, 0, "height width"},
    {"caption", Table, 0, "align"},
    {"center", Block},
    {"cite"},
    {"code"},
    {"col", Table, kVoid, "align bgcolor char charoff span valign width"},
    {"colgroup", Table, 0, "align bgcolor char charoff span valign width"},
    {"command"},
    {"content"},
    {"data", Inline, 0, "value"},
    {"datalist", None},
    {"dd", Block, kEndsWithParent, "", "dd dt"},
    {"del", Inline, 0, "cite datetime"},
    {"details", Block, 0, "name open"},
    {"dfn"},
    {"dialog", Block, 0, "closedby open"},
    {"dir", Block, 0, "compact"},
    {"div", Block, 0, "align"},
    {"dl", Block, 0, "compact"},
    {"dt", Block, 0, "", "dd dt"},
    {"em"},
    {"embed", Inline, kVoid, "height src type width"},
    {"fencedframe"},
    {"fieldset", Block, 0, "disabled form name"},
    {"figcaption", Block},
    {"figure", Block},
    {"font", Inline, 0, "color face size"},
    {"footer", Block},
    {"form", Block, 0, "accept accept-charset action autocomplete enctype method name novalidate rel target"},
    {"frame", Inline, 0, "frameborder longdesc marginheight marginwidth name noresize scrolling src"},
    {"frameset", Inline, 0, "cols rows"},
    {"geolocation"},
    {"h1", Block, 0, "align"},
    {"h2", Block, 0, "align"},
    {"h3", Block, 0, "align"},
    {"h4", Block, 0, "align"},
    {"h5", Block, 0, "align"},
    {"h6", Block, 0, "align"},
    {"head", None, kListsChildren, "profile"},
    {"header", Block},
    {"hgroup", Block},
    {"hr", Block, kVoid, "align color noshade size width"},
    {"html", Block, kListsChildren, "manifest version"},
    {"i"},
    {"iframe", Inline, 0,
     "align allow allowfullscreen allowpaymentrequest frameborder height loading longdesc "
     "marginheight marginwidth name referrerpolicy sandbox scrolling src srcdoc width"},
    {"image"},
    {"img", Inline, kVoid,
     "align alt border controls crossorigin decoding fetchpriority height hspace ismap loading "
     "longdesc name referrerpolicy sizes src srcset usemap vspace width"},
    {"input", InlineBlock, kVoid,
     "accept align alpha alt autocomplete checked colorspace dirname disabled form formaction "
     "formenctype formmethod formnovalidate formtarget height list max maxlength min minlength "
     "multiple name pattern placeholder popovertarget popovertargetaction readonly required size src "
     "step type value width"},
    {"ins", Inline, 0, "cite datetime"},
    {"isindex", Inline, 0, "action prompt"},
    {"kbd"},
    {"keygen"},
    {"label", Inline, 0, "for form"},
    {"legend", Block, 0, "align"},
    {"li", Block, kEndsWithParent, "type value", "li"},
    {"link", None, kVoid,
     "as blocking charset color crossorigin disabled fetchpriority href hreflang imagesizes "
     "imagesrcset integrity media referrerpolicy rel rev sizes target type"},
    {"listing", Block, kPreformatted | kDropsLineFeed},
    {"main", Block},
    {"map", Inline, 0, "name"},
    {"mark"},
    {"marquee", InlineBlock},
    {"math", Inline, kStartsNamespace},
    {"menu", Block, 0, "compact"},
    {"menuitem"},
    {"meta", None, kVoid, "charset content http-equiv media name scheme"},
    {"meter", InlineBlock, 0, "high low max min optimum value"},
    {"multicol"},
    {"nav", Block},
    {"nextid"},
    {"nobr"},
    {"noembed", None},
    {"noframes", None},
    {"noscript"},
    {"object", InlineBlock, 0,
     "align archive border classid codebase codetype data declare form height hspace name standby "
     "type typemustmatch usemap vspace width"},
    {"ol", Block, kListsChildren, "compact reversed start type"},
    {"optgroup", Block, kEndsWithParent, "disabled label", "optgroup"},
    {"option", Block, kEndsWithParent, "disabled label selected value", "optgroup option"},
    {"output", Inline, 0, "for form name"},
    {"p", Block, kEndsWithParent, "align",
     "address article aside blockquote div dl fieldset footer form h1 h2 h3 h4 h5 h6 header hgroup hr "
     "main nav ol p pre section table ul"},
    {"param", Block, kVoid, "name type value valuetype"},
    {"picture"},
    {"plaintext", Block, kPreformatted},
    {"pre", Block, kPreformatted | kDropsLineFeed, "width wrap"},
    {"progress", InlineBlock, 0, "max value"},
    {"q", Inline, 0, "cite"},
    {"rb", Inline, kEndsWithParent, "", "rb rp rt rtc"},
    {"rbc"},
    {"rp", None, kEndsWithParent, "", "rb rp rt rtc"},
    {"rt", Inline, kEndsWithParent, "", "rb rp rt rtc"},
    {"rtc", Inline, kEndsWithParent, "", "rb rp rtc"},
    {"ruby"},
    {"s"},
    {"samp"},
    {"script", Block, kRawText | kCode | kBreaksContent | kStandsAlone,
     "async blocking charset crossorigin defer fetchpriority integrity language nomodule "
     "referrerpolicy src type"},
    {"search", Block},
    {"section", Block},
    {"select", InlineBlock, kListsChildren | kStandsAlone,
     "autocomplete disabled form multiple name required size"},
    {"selectedcontent"},
    {"shadow"},
    {"slot", Inline, 0, "name"},
    {"small"},
    {"source", Block, kVoid, "height media sizes src srcset type width"},
    {"spacer"},
    {"span"},
    {"strike"},
    {"strong"},
    {"style", None, kRawText | kCode | kBreaksContent, "blocking media type"},
    {"sub"},
    {"summary", Block},
    {"sup"},
    {"svg", Inline, kStartsNamespace},
    {"table", Table, 0, "align bgcolor border cellpadding cellspacing frame rules summary width"},
    {"tbody", Table, kEndsWithParent, "align bgcolor char charoff valign", "tbody tfoot"},
    {"td", Block, kEndsWithParent,
     "abbr align axis bgcolor char charoff colspan headers height nowrap rowspan scope valign width",
     "td th"},
    {"template", Inline, 0,
     "for shadowrootclonable shadowrootcustomelementregistry shadowrootdelegatesfocus shadowrootmode "
     "shadowrootserializable shadowrootslotassignment"},
    {"textarea", Inline, kRawText | kPreformatted | kDropsLineFeed,
     "autocomplete cols dirname disabled form maxlength minlength name placeholder readonly required "
     "rows wrap"},
    {"tfoot", Table, kEndsWithParent, "align bgcolor char charoff valign", "tbody"},
    {"th", Block, kEndsWithParent,
     "abbr align axis bgcolor char charoff colspan headers height nowrap rowspan scope valign width",
     "td th"},
    {"thead", Table, 0, "align bgcolor char charoff valign", "tbody tfoot"},
    {"time", Inline, 0, "datetime"},
    {"title", None, kRawText},
    {"tr", Table, kEndsWithParent, "align bgcolor char charoff valign", "tr"},
    {"track", Block, kVoid, "default kind label src srclang"},
    {"tt"},
    {"u"},
    {"ul", Block, kListsChildren, "compact type"},
    {"var"},
    {"video", InlineBlock, 0,
     "autoplay controls crossorigin height loading loop muted playsinline poster preload src width"},
    {"wbr", Inline, kVoid},
    {"xmp", Block, kPreformatted},
});

constexpr std::string_view kGlobalAttributes =
    "accesskey autocapitalize autocorrect autofocus class contenteditable dir draggable enterkeyhint "
    "exportparts headingoffset headingreset hidden id inert inputmode is itemid itemprop itemref "
    "itemscope itemtype lang nonce part popover slot spellcheck style tabindex title translate "
    "writingsuggestions";

constexpr std::string_view kEvents =
    "abort afterprint auxclick beforeinput beforematch beforeprint beforetoggle beforeunload blur "
    "cancel canplay canplaythrough change click close command contextlost contextmenu "
    "contextrestored copy cuechange cut dblclick drag dragend dragenter dragleave dragover dragstart "
    "drop durationchange emptied ended error focus formdata hashchange input invalid keydown "
    "keypress keyup languagechange load loadeddata loadedmetadata loadstart message messageerror "
    "mousedown mouseenter mouseleave mousemove mouseout mouseover mouseup offline online pagehide "
    "pagereveal pageshow pageswap paste pause play playing popstate progress ratechange "
    "rejectionhandled reset resize scroll scrollend securitypolicyviolation seeked seeking select "
    "slotchange stalled storage submit suspend timeupdate toggle unhandledrejection unload "
    "volumechange waiting wheel";

constexpr size_t kSlotCount = 1024;

// From the size and three of the letters, in either case. The name is not empty.
constexpr size_t first_slot(std::string_view name) {
  const auto letter = [&](size_t at) { return static_cast<size_t>(static_cast<uint8_t>(name[at]) | ' '); };
  return (name.size() * 151 + letter(0) * 47 + letter(name.size() / 2) * 11 + letter(name.size() - 1)) %
         kSlotCount;
}

// A hash table with linear probing. A slot holds an index into `kTags` plus one, or zero.
constexpr auto kSlots = [] {
  static_assert(kTags.size() < UINT8_MAX);
  std::array<uint8_t, kSlotCount> slots = {};
  for (size_t index = 0; index < kTags.size(); ++index) {
    size_t slot = first_slot(kTags[index].name);
    while (slots[slot] != 0) slot = (slot + 1) % kSlotCount;
    slots[slot] = static_cast<uint8_t>(index + 1);
  }
  return slots;
}();

}  // namespace

const Tag& find_tag(std::string_view name) {
  if (name.empty()) return kUnknownTag;
  for (size_t slot = first_slot(name); kSlots[slot] != 0; slot = (slot + 1) % kSlotCount) {
    const Tag& tag = kTags[kSlots[slot] - 1U];
    if (std::ranges::equal(tag.name, name, {}, {}, to_lowercase)) return tag;
  }
  return kUnknownTag;
}

bool has_attribute(const Tag& tag, std::string_view name) {
  return &tag != &kUnknownTag && (has_word(kGlobalAttributes, name) || has_word(tag.attributes, name));
}

bool is_event_handler(std::string_view attribute) {
  return attribute.starts_with("on") && has_word(kEvents, attribute.substr(2));
}

}  // namespace silt::format::html
