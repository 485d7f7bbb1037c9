// How console.log arranges the entries of an array or object, which are already text.

// The output must be that of Node's util.inspect, so the proportions and limits here are Node's.
enum { SILT_LINE_WIDTH = 80, SILT_SHOWN_ITEMS = 100, SILT_MOST_COLUMNS = 12, SILT_SEPARATOR_WIDTH = 2 };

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

// The items of a long array, as cells.
typedef struct {
  const Value* texts;
  int count;
  int columns;
  double widest, total;  // with separators
} SiltGrid;

// `entries` also counts what follows the cells.
SILT_RARE static int silt_best_columns(const SiltGrid* grid, uint32_t entries, int room) {
  enum { NARROW_CELL = 8, EVEN_SHARE = 5, LEAST_ACROSS = 3 };
  const double line_height = 2.5;  // in widths of a character
  const bool is_lopsided = grid->widest > NARROW_CELL && grid->total <= EVEN_SHARE * grid->widest;
  if (is_lopsided || LEAST_ACROSS * grid->widest >= room) return 1;
  // The block should look square, and cells look narrower the more their widths differ.
  const double spread = sqrt(grid->widest - grid->total / entries);
  const double apparent = fmax(grid->widest - LEAST_ACROSS - spread, 1);
  const double side = sqrt(line_height * apparent * grid->count);
  const int square = (int)silt_math_round(side / apparent), fitting = (int)(room / grid->widest);
  return (int)silt_clamp(silt_clamp(square, fitting), SILT_MOST_COLUMNS);
}

SILT_RARE static int64_t silt_cell_padding(const SiltGrid* grid, int cell) {
  int64_t widest = 0;
  for (int i = cell % grid->columns; i < grid->count; i += grid->columns) {
    if (silt_text_width(grid->texts[i]) > widest) widest = silt_text_width(grid->texts[i]);
  }
  return widest - silt_text_width(grid->texts[cell]);
}

// Replaces the entries of a long array by rows, if they suit. With `has_tail`, the last keeps its own line.
SILT_RARE static SiltArray* silt_arrange_in_rows(SiltArray* entries, bool has_tail, int room,
                                                 bool aligns_right) {
  SiltGrid grid = {entries->items, (int)entries->length - has_tail};
  for (int i = 0; i < grid.count; i++) {
    const double width = (double)silt_text_width(grid.texts[i]) + SILT_SEPARATOR_WIDTH;
    grid.total += width;
    grid.widest = fmax(grid.widest, width);
  }
  grid.columns = silt_best_columns(&grid, entries->length, room);
  if (grid.columns <= 1) return entries;
  const Value rows = silt_array(entries->arena, 0, NULL);
  for (int first = 0; first < grid.count; first += grid.columns) {
    SiltBuilder row = {entries->arena};
    for (int i = first; i < first + grid.columns && i < grid.count; i++) {
      if (i > first) silt_put(&row, ", ");
      if (aligns_right || i > first)
        silt_put_spaces(&row, silt_cell_padding(&grid, aligns_right ? i : i - 1));
      silt_put_primitive(&row, grid.texts[i]);
    }
    silt_array_push(rows, silt_finish(&row, entries->arena));
  }
  if (has_tail) silt_array_push(rows, entries->items[grid.count]);
  return silt_as_array(rows);
}

// `taken` counts the indentation and the text up to the opening bracket.
SILT_RARE static bool silt_fits_on_line(const SiltArray* entries, int64_t taken, int64_t line_width) {
  for (uint32_t i = 0; i < entries->length; i++) {
    const SiltString* const entry = silt_as_string(entries->items[i]);
    taken += entry->length + SILT_SEPARATOR_WIDTH;
    if (silt_has_unit(entry, 0, entry->length, '\n')) return false;
  }
  enum { MARGIN = 10 };
  return taken + MARGIN <= line_width;
}

SILT_RARE static void silt_put_gap(SiltBuilder* b, int indent, bool on_one_line) {
  if (on_one_line) return silt_put_unit(b, ' ');
  silt_put_line_break(b, indent);
}

// Writes what comes between the brackets.
SILT_RARE static void silt_put_entries(SiltBuilder* b, const SiltArray* entries, int indent,
                                       bool on_one_line) {
  for (uint32_t i = 0; i < entries->length; i++) {
    silt_put(b, i > 0 ? "," : "");
    silt_put_gap(b, indent + 2, on_one_line);
    silt_put_primitive(b, entries->items[i]);
  }
  silt_put_gap(b, indent, on_one_line);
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
    if (silt_is_lone_surrogate(s, i)) snprintf(escape, sizeof escape, "\\u%04x", unit);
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
SILT_RARE static void silt_put_string_literal(SiltBuilder* b, const SiltString* s, int indent,
                                              int64_t line_width) {
  const size_t length = s->length > 10000 ? 10000 : s->length;
  const bool breaks = length > 16 && (int64_t)length > line_width - indent - 4;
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
  if (silt_is_symbol_key(key)) {
    silt_put(b, "[Symbol(");
    silt_put_range(b, name, (size_t)silt_index_of(key, SILT_CHAR(' '), 0) + 1, name->length);
    return silt_put(b, ")]");
  }
  if (silt_string_is((Value)name, "__proto__")) return silt_put(b, "['__proto__']");
  bool is_plain = name->length > 0 && silt_unit(name, 0) - '0' >= 10;
  for (size_t i = 0; i < name->length; i++)
    is_plain &= silt_digit_value(silt_unit(name, i)) < 36 || silt_unit(name, i) == '_';
  is_plain ? silt_put_range(b, name, 0, name->length) : silt_put_quoted(b, name, 0, name->length);
}
