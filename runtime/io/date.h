// Clocks and the calendar. A time is milliseconds since 1970, or NaN.

static double silt_clock(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double silt_started_at;
static inline double silt_date_now(void) { return floor(silt_clock(CLOCK_REALTIME)); }
static inline double silt_performance_now(void) { return silt_clock(CLOCK_MONOTONIC) - silt_started_at; }
static inline double silt_clip_time(double time) { return fabs(time) <= 8.64e15 ? trunc(time) + 0.0 : NAN; }

static struct tm silt_calendar(double time, bool is_utc) {
  const time_t seconds = (time_t)floor(time / 1000);
  struct tm parts;
  return *(is_utc ? gmtime_r : localtime_r)(&seconds, &parts);
}

// The fields are year, month, day, hour, minute, second, millisecond, weekday and minutes behind UTC.
static double silt_date_field(double time, int64_t field, bool is_utc) {
  if (time != time) return NAN;
  const struct tm t = silt_calendar(time, is_utc);
  const int fields[] = {t.tm_year + 1900,
                        t.tm_mon,
                        t.tm_mday,
                        t.tm_hour,
                        t.tm_min,
                        t.tm_sec,
                        (int)(time - 1000 * floor(time / 1000)),
                        t.tm_wday,
                        (int)(-t.tm_gmtoff / 60)};
  return fields[field];
}

// A local time that is skipped or repeated takes the offset from before the change.
static double silt_local_to_utc(double local) {
  if (!(fabs(local) < 9e15)) return NAN;
  const double before = 1000.0 * (double)silt_calendar(local - 864e5, false).tm_gmtoff;
  const double after = 1000.0 * (double)silt_calendar(local + 864e5, false).tm_gmtoff;
  const bool is_after = 1000.0 * (double)silt_calendar(local - before, false).tm_gmtoff != before &&
                        1000.0 * (double)silt_calendar(local - after, false).tm_gmtoff == after;
  return local - (is_after ? after : before);
}

// Fields out of range carry over into the larger ones.
static double silt_make_time(double year, double month, double day, double hour, double minute, double second,
                             double millisecond, bool is_utc) {
  if (!(fabs(year) < 1e6 && fabs(month) < 1e7)) return NAN;
  struct tm first = {.tm_year = (int)year - 1900, .tm_mon = (int)month, .tm_mday = 1};
  const double minutes = ((trunc(day) - 1) * 24 + trunc(hour)) * 60 + trunc(minute);
  const double time = ((double)timegm(&first) + minutes * 60 + trunc(second)) * 1000 + trunc(millisecond);
  return silt_clip_time(is_utc ? time : silt_local_to_utc(time));
}

// Takes the forms of ISO 8601 that ECMAScript defines, also with a space for the T.
SILT_RARE static double silt_parse_date(Value text) {
  Arena scratch;
  silt_open(&scratch, "library");
  const char* at = silt_to_utf8(&scratch, text, NULL);
  const bool has_digit = strpbrk(at, "0123456789");
  int year = 0, month = 1, day = 1, hour = 0, minute = 0, second = 0, zone_hour = 0, zone_minute = 0,
      read = 0;
  sscanf(at, "%4d%n-%2d%n-%2d%n", &year, &read, &month, &read, &day, &read);
  bool is_known = read == 4 || read == 7 || read == 10, is_utc = at[read] == 0;
  at += read, read = 0;
  if (*at == 'T' || *at == ' ') sscanf(at, "%*c%2d:%2d%n:%2d%n", &hour, &minute, &read, &second, &read);
  at += read;
  double millisecond = 0;
  if (*at == '.') {
    for (int scale = 100; *++at >= '0' && *at <= '9'; scale /= 10) millisecond += scale * (*at - '0');
  }
  const int sign = *at == '+' ? 1 : *at == '-' ? -1 : 0;
  read = *at == 'Z';
  if (sign) sscanf(at, "%*c%2d:%2d%n", &zone_hour, &zone_minute, &read);
  is_utc |= read > 0, is_known &= at[read] == 0;
  silt_close(&scratch);
  if (!is_known && has_digit)
    silt_fail("RangeError: A date must be written as in ISO 8601, such as 2024-03-09T14:30:00Z");
  if (!is_known || month < 1 || month > 12 || day < 1 || day > 31 || hour > 24 || minute > 59 || second > 59)
    return NAN;
  return silt_make_time(year, month - 1, day, hour - sign * zone_hour, minute - sign * zone_minute, second,
                        millisecond, is_utc);
}

SILT_RARE static Value silt_date_to_iso(Arena* arena, double time) {
  if (time != time) silt_throw_range("Invalid time value");
  const struct tm t = silt_calendar(time, true);
  const int year = t.tm_year + 1900;
  char text[64];
  int size = snprintf(text, sizeof text, year >= 0 && year <= 9999 ? "%04d" : "%+07d", year);
  size += snprintf(text + size, sizeof text - (size_t)size, "-%02d-%02dT%02d:%02d:%02d.%03dZ", t.tm_mon + 1,
                   t.tm_mday, t.tm_hour, t.tm_min, t.tm_sec, (int)silt_date_field(time, 6, true));
  return silt_from_latin1(arena, text, (size_t)size);
}

// `format` is as for strftime.
SILT_RARE static Value silt_format_date(Arena* arena, double time, Value format, bool is_utc) {
  char text[64] = "Invalid Date";
  if (time == time) {
    const struct tm t = silt_calendar(time, is_utc);
    strftime(text, sizeof text, silt_to_utf8(arena, format, NULL), &t);
  }
  return silt_from_latin1(arena, text, strlen(text));
}

// The prelude's Date keeps its time in its first field.
static inline double silt_time_of(Value date) { return silt_as_number(silt_slot(date, 0)); }
