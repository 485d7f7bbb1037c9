// How console.log arranges the entries of an array or object, which are already text.

enum { SILT_LINE_WIDTH = 80, SILT_SHOWN_ITEMS = 100, SILT_MOST_COLUMNS = 12 };

SILT_RARE static void silt_put_spaces(SiltBuilder* b, int64_t count) {
  while (count-- > 0) silt_put_unit(b, ' ');
}

SILT_RARE static void silt_put_line_break(SiltBuilder* b, int64_t indent) {
  silt_put_unit(b, '\n');
  silt_put_spaces(b, indent);
}

SILT_RARE static bool silt_has_unit(const SiltString* s, size_t from, size_t to, uint32_t unit) {
  while (from < to && silt_unit(s, from) != unit) from++;
  return from < to;
}

// How many columns make short entries into a roughly square block. One means no block.
SILT_RARE static int silt_column_count(const SiltArray* entries, const int64_t* widths, int count,
                                       int indent) {
  double total = 0, widest = 0;
  for (int i = 0; i < count; i++)
    total += (double)widths[i] + 2, widest = fmax(widest, (double)widths[i] + 2);
  if (3 * widest + indent >= SILT_LINE_WIDTH || (total / widest <= 5 && widest > 8)) return 1;
  const double cell = fmax(widest - 3 - sqrt(widest - total / entries->length), 1);
  const double square = silt_math_round(sqrt(2.5 * cell * count) / cell);
  return (int)fmin(fmin(square, floor((SILT_LINE_WIDTH - indent) / widest)), SILT_MOST_COLUMNS);
}

// Replaces the entries of a long array by rows, and says whether it did. A last "more items" keeps its line.
SILT_RARE static bool silt_arrange_in_columns(SiltArray* entries, int indent, bool aligns_right) {
  const int count = (int)entries->length - (entries->length > SILT_SHOWN_ITEMS);
  int64_t widths[count], column_widths[SILT_MOST_COLUMNS] = {0};
  for (int i = 0; i < count; i++) widths[i] = silt_text_width(entries->items[i]);
  const int columns = silt_column_count(entries, widths, count, indent);
  if (columns <= 1) return false;
  for (int i = 0; i < count; i++) {
    if (widths[i] > column_widths[i % columns]) column_widths[i % columns] = widths[i];
  }
  uint32_t rows = 0;
  for (int i = 0; i < count;) {
    SiltBuilder row = {entries->arena};
    for (bool is_last = false; !is_last; i++) {
      const int64_t padding = column_widths[i % columns] - widths[i];
      is_last = i + 1 == count || (i + 1) % columns == 0;
      silt_put_spaces(&row, aligns_right ? padding : 0);
      silt_put_primitive(&row, entries->items[i]);
      silt_put(&row, is_last ? "" : ", ");
      silt_put_spaces(&row, aligns_right || is_last ? 0 : padding);
    }
    entries->items[rows++] = silt_finish(&row, entries->arena);
  }
  if ((uint32_t)count < entries->length) entries->items[rows++] = entries->items[count];
  entries->length = rows;
  return true;
}

// `taken` counts the indentation and the text up to the opening bracket.
SILT_RARE static bool silt_fits_on_line(const SiltArray* entries, size_t taken) {
  for (uint32_t i = 0; i < entries->length; i++) {
    const SiltString* const entry = silt_as_string(entries->items[i]);
    taken += entry->length + 2;
    if (silt_has_unit(entry, 0, entry->length, '\n')) return false;
  }
  return taken + 10 <= SILT_LINE_WIDTH;
}

// Writes what comes between the brackets.
SILT_RARE static void silt_put_entries(SiltBuilder* b, const SiltArray* entries, int indent,
                                       bool on_one_line) {
  for (uint32_t i = 0; i < entries->length; i++) {
    silt_put(b, i > 0 ? "," : "");
    on_one_line ? silt_put_unit(b, ' ') : silt_put_line_break(b, indent + 2);
    silt_put_primitive(b, entries->items[i]);
  }
  on_one_line ? silt_put_unit(b, ' ') : silt_put_line_break(b, indent);
}

static inline bool silt_is_lone_surrogate(const SiltString* s, size_t i) {
  if (silt_is_lead(silt_unit(s, i))) return !silt_is_trail(silt_peek(s, i + 1));
  return silt_is_trail(silt_unit(s, i)) && !silt_is_lead(silt_peek(s, i - 1));
}

// The letter after the backslash, for the units that have one.
static inline char silt_short_escape(uint32_t unit) {
  return unit == '\\' ? '\\' : unit < 14 ? "\0\0\0\0\0\0\0\0btn\0fr"[unit] : 0;
}

// Uses the first kind of quote that needs no escapes.
SILT_RARE static void silt_put_quoted(SiltBuilder* b, const SiltString* s, size_t from, size_t to) {
  bool suits_backticks = !silt_has_unit(s, from, to, '`');
  for (size_t i = from; i + 1 < to; i++)
    suits_backticks &= silt_unit(s, i) != '$' || silt_unit(s, i + 1) != '{';
  const uint32_t quote = !silt_has_unit(s, from, to, '\'')  ? '\''
                         : !silt_has_unit(s, from, to, '"') ? '"'
                         : suits_backticks                  ? '`'
                                                            : '\'';
  silt_put_unit(b, quote);
  for (size_t i = from; i < to; i++) {
    const uint32_t unit = silt_unit(s, i);
    char escape[8] = {'\\', unit == quote ? (char)quote : silt_short_escape(unit)};
    if (!escape[1] && (unit < 32 || (unit >= 127 && unit < 160)))
      snprintf(escape, sizeof escape, "\\x%02X", unit);
    if (silt_is_lone_surrogate(s, i)) snprintf(escape, sizeof escape, "\\u%04X", unit);
    escape[1] ? silt_put(b, escape) : silt_put_unit(b, unit);
  }
  silt_put_unit(b, quote);
}

// As in "3 more items" or "1 empty item".
SILT_RARE static void silt_put_count(SiltBuilder* b, const char* before, uint32_t count, const char* what) {
  silt_put(b, before);
  silt_put_primitive(b, silt_number(count));
  silt_put(b, what);
  silt_put(b, count == 1 ? "" : "s");
}

// A string that does not fit is broken after its line ends.
SILT_RARE static void silt_put_string_literal(SiltBuilder* b, const SiltString* s, int indent) {
  const size_t length = s->length > 10000 ? 10000 : s->length;
  const bool breaks = length > 16 && (int64_t)length > SILT_LINE_WIDTH - indent - 4;
  size_t start = 0;
  for (size_t i = 0; breaks && i + 1 < length; i++) {
    if (silt_unit(s, i) != '\n') continue;
    silt_put_quoted(b, s, start, i + 1);
    silt_put(b, " +");
    silt_put_line_break(b, indent + 2);
    start = i + 1;
  }
  silt_put_quoted(b, s, start, length);
  if (length < s->length) silt_put_count(b, "... ", s->length - (uint32_t)length, " more character");
}

SILT_RARE static void silt_put_property_name(SiltBuilder* b, Value key) {
  SiltSpelling room;
  const SiltString* const name = silt_text_of(key, &room);
  bool is_plain = name->length > 0 && silt_unit(name, 0) - '0' >= 10;
  for (size_t i = 0; i < name->length; i++)
    is_plain &= silt_digit_value(silt_unit(name, i)) < 36 || silt_unit(name, i) == '_';
  is_plain ? silt_put_range(b, name, 0, name->length) : silt_put_quoted(b, name, 0, name->length);
}
