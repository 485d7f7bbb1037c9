// Date.parse: the format that ECMAScript defines, and else dates as people and mail programs write them.

typedef struct {
  const SiltString* text;
  size_t at;
} SiltDateReader;

// What a text has said so far.
typedef struct {
  double date[3];  // in the order written
  int date_count;
  int named_month;  // from one
  double clock[4];  // hour, minute, second and millisecond
  bool has_clock;
  bool has_zone;
  double zone;  // minutes ahead of UTC
} SiltDateParts;

static inline bool silt_date_takes(SiltDateReader* r, uint32_t mark) {
  const bool is_there = silt_peek(r->text, r->at) == mark;
  r->at += is_there;
  return is_there;
}

static inline bool silt_date_at_digit(const SiltDateReader* r) {
  return silt_peek(r->text, r->at) - '0' < 10;
}

// NaN unless there are exactly `count` digits; zero stands for any number of them.
SILT_RARE static double silt_date_number(SiltDateReader* r, size_t count) {
  const size_t start = r->at;
  const double number = silt_read_digits(r->text, &r->at, 10);
  return count == 0 || r->at - start == count ? number : NAN;
}

// "12:30", "12:30:15" or "12:30:15.250", after its hour and colon.
SILT_RARE static void silt_read_clock(SiltDateReader* r, SiltDateParts* parts, double hour, size_t digits) {
  parts->has_clock = true;
  parts->clock[0] = hour;
  parts->clock[1] = silt_date_number(r, digits);
  if (!silt_date_takes(r, ':')) return;
  parts->clock[2] = silt_date_number(r, digits);
  if (!silt_date_takes(r, '.')) return;
  if (!silt_date_at_digit(r)) parts->clock[3] = NAN;
  for (int scale = 100; silt_date_at_digit(r); scale /= 10)
    parts->clock[3] += scale * (int)(silt_unit(r->text, r->at++) - '0');
}

// "+01", "+0100" or "+01:00". False if there is no sign.
SILT_RARE static bool silt_read_offset(SiltDateReader* r, SiltDateParts* parts, bool may_be_hours) {
  const int sign = silt_date_takes(r, '+') ? 1 : silt_date_takes(r, '-') ? -1 : 0;
  if (sign == 0) return false;
  const size_t start = r->at;
  const double first = silt_date_number(r, 0);
  const bool is_short = r->at - start <= 2;
  if (silt_date_takes(r, ':')) {
    parts->zone = sign * (60 * first + silt_date_number(r, 0));
  } else {
    parts->zone = sign * (!is_short      ? 60 * floor(first / 100) + fmod(first, 100)
                          : may_be_hours ? 60 * first
                                         : NAN);
  }
  return parts->has_zone = true;
}

SILT_RARE static double silt_time_from_parts(double year, double month, double day,
                                             const SiltDateParts* parts) {
  const double* const c = parts->clock;
  const bool is_end_of_day = c[0] == 24 && c[1] + c[2] + c[3] == 0;
  if (!(month >= 1 && month <= 12 && day >= 1 && day <= 31 && (c[0] < 24 || is_end_of_day) && c[1] < 60 &&
        c[2] < 60))
    return NAN;
  return silt_make_time(year, month - 1, day, c[0], c[1] - parts->zone, c[2], c[3], parts->has_zone);
}

// False if the text is not meant to be of this form.
SILT_RARE static bool silt_parse_iso_date(const SiltString* text, double* time) {
  SiltDateReader r = {text};
  SiltDateParts parts = {.has_zone = true};
  const int sign = silt_date_takes(&r, '+') ? 1 : silt_date_takes(&r, '-') ? -1 : 0;
  const double year = sign ? sign * silt_date_number(&r, 6) : silt_date_number(&r, 4);
  const double month = silt_date_takes(&r, '-') ? silt_date_number(&r, 2) : 1;
  const double day = silt_date_takes(&r, '-') ? silt_date_number(&r, 2) : 1;
  if (isnan(year + month + day)) return false;
  if (silt_date_takes(&r, 'T') || silt_date_takes(&r, 't')) {
    const double hour = silt_date_number(&r, 2);
    silt_read_clock(&r, &parts, silt_date_takes(&r, ':') ? hour : NAN, 2);
    parts.has_zone =
        silt_date_takes(&r, 'Z') || silt_date_takes(&r, 'z') || silt_read_offset(&r, &parts, false);
  } else if (r.at < text->length) {
    return false;
  }
  const bool is_valid = r.at == text->length && !(sign < 0 && year == 0) && fabs(parts.zone) < 24 * 60;
  *time = is_valid ? silt_time_from_parts(year, month, day, &parts) : NAN;
  return true;
}

// Takes a month, a half of the day or a zone. False for any other word.
SILT_RARE static bool silt_read_date_word(SiltDateReader* r, SiltDateParts* parts) {
  static const char months[][4] = {"jan", "feb", "mar", "apr", "may", "jun",
                                   "jul", "aug", "sep", "oct", "nov", "dec"};
  static const struct {
    char name[4];
    int hours;
  } zones[] = {{"z", 0},    {"ut", 0},   {"utc", 0},  {"gmt", 0},  {"edt", -4}, {"est", -5},
               {"cdt", -5}, {"cst", -6}, {"mdt", -6}, {"mst", -7}, {"pdt", -7}, {"pst", -8}};
  char word[4] = "";
  size_t length = 0;
  for (; silt_peek(r->text, r->at) >= 'A'; r->at++, length++) {
    if (length < 3)
      word[length] = (char)(silt_unit(r->text, r->at) < 128 ? silt_unit(r->text, r->at) | 32 : '?');
  }
  for (int i = 0; i < 12; i++) {
    if (strcmp(word, months[i]) != 0) continue;
    parts->named_month = i + 1;
    silt_date_takes(r, '-');
    return true;
  }
  if (parts->has_clock && (strcmp(word, "am") == 0 || strcmp(word, "pm") == 0)) {
    parts->clock[0] = parts->clock[0] > 12 ? NAN : fmod(parts->clock[0], 12) + (word[0] == 'p' ? 12 : 0);
    return true;
  }
  for (size_t i = 0; i < SILT_COUNT(zones) && length <= 3 && (parts->date_count > 0 || parts->has_clock);
       i++) {
    if (strcmp(word, zones[i].name) != 0) continue;
    parts->zone = 60 * zones[i].hours;
    return parts->has_zone = true;
  }
  return false;
}

// Words before the first number mean nothing, and nor does what is in parentheses.
SILT_RARE static bool silt_read_date_parts(SiltDateReader* r, SiltDateParts* parts) {
  while (r->at < r->text->length) {
    const bool has_number = parts->date_count > 0 || parts->has_clock;
    const uint32_t unit = silt_unit(r->text, r->at);
    if (silt_date_at_digit(r)) {
      const double number = silt_date_number(r, 0);
      if (!parts->has_clock && silt_date_takes(r, ':')) {
        silt_read_clock(r, parts, number, 0);
        continue;
      }
      if (parts->date_count == 3) return false;
      parts->date[parts->date_count++] = number;
      silt_date_takes(r, '-');
    } else if (unit >= 'A' && !silt_is_space(unit)) {
      if (!silt_read_date_word(r, parts) && (has_number || silt_date_at_digit(r))) return false;
    } else if (unit == '(') {
      while (r->at < r->text->length && !silt_date_takes(r, ')')) r->at++;
    } else if (!(parts->has_clock || parts->has_zone) || !silt_read_offset(r, parts, true)) {
      if (has_number && (unit == '+' || unit == '-' || unit == ')')) return false;
      r->at++;
    }
  }
  return parts->date_count > 0;
}

// The month comes before the day. A first number that cannot be a day is the year.
SILT_RARE static double silt_parse_date(Value text) {
  double time;
  if (silt_parse_iso_date(silt_as_string(text), &time)) return time;
  SiltDateParts parts = {.date = {1, 1, 1}};
  if (!silt_read_date_parts(&(SiltDateReader){silt_as_string(text)}, &parts)) return NAN;
  const double* const d = parts.date;
  const bool starts_with_year = d[0] < 1 || d[0] > 31;
  const double year = starts_with_year ? d[0] : d[parts.named_month ? 1 : 2];
  const double month = parts.named_month ? parts.named_month : d[starts_with_year];
  const double day = d[starts_with_year + !parts.named_month];
  return silt_time_from_parts(year + (year < 50 ? 2000 : year < 100 ? 1900 : 0), month, day, &parts);
}
