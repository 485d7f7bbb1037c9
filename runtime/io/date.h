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

typedef struct {
  struct tm parts;
  time_t seconds;
  bool is_known, is_utc;
} SiltCalendar;

// Programs ask for one field of a date after another.
static SiltCalendar silt_last_calendar;

// The result lasts until the next call.
static const struct tm* silt_calendar(double time, bool is_utc) {
  const time_t seconds = (time_t)floor(time / 1000);
  SiltCalendar* const last = &silt_last_calendar;
  if (!last->is_known || last->seconds != seconds || last->is_utc != is_utc)
    (is_utc ? gmtime_r : localtime_r)(&seconds, &last->parts);
  last->seconds = seconds;
  last->is_utc = is_utc;
  last->is_known = true;
  return &last->parts;
}

// The fields are year, month, day, hour, minute, second, millisecond, weekday and minutes behind UTC.
static double silt_date_field(double time, int64_t field, bool is_utc) {
  if (time != time) return NAN;
  const struct tm* const t = silt_calendar(time, is_utc);
  switch (field) {
    case 0: return t->tm_year + 1900;
    case 1: return t->tm_mon;
    case 2: return t->tm_mday;
    case 3: return t->tm_hour;
    case 4: return t->tm_min;
    case 5: return t->tm_sec;
    case 6: return (int)(time - 1000 * floor(time / 1000));
    case 7: return t->tm_wday;
    default: return (int)(-t->tm_gmtoff / 60);
  }
}

// A local time that is skipped or repeated takes the offset from before the change.
static double silt_local_to_utc(double local) {
  if (!(fabs(local) < 9e15)) return NAN;
  const double before = 1000.0 * (double)silt_calendar(local - 864e5, false)->tm_gmtoff;
  const double after = 1000.0 * (double)silt_calendar(local + 864e5, false)->tm_gmtoff;
  const bool is_after = 1000.0 * (double)silt_calendar(local - before, false)->tm_gmtoff != before &&
                        1000.0 * (double)silt_calendar(local - after, false)->tm_gmtoff == after;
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

// The name of the local time zone at a time, in English.
SILT_RARE static Value silt_zone_name(Arena* arena, double time) {
  const double half_year = 182 * 864e5;
  char link[256] = "", wanted[sizeof link + 2];
  const char* zone = getenv("TZ");
  if (!zone) zone = readlink("/etc/localtime", link, sizeof link - 1) > 0 ? link : "UTC";
  if (strstr(zone, "zoneinfo/")) zone = strstr(zone, "zoneinfo/") + strlen("zoneinfo/");
  snprintf(wanted, sizeof wanted, ",%s,", *zone ? zone + (*zone == ':') : "UTC");
  const struct tm now = *silt_calendar(time, false), other = *silt_calendar(time + half_year, false);
  // Ireland's winter is its "daylight saving".
  const bool is_summer = now.tm_isdst != other.tm_isdst ? now.tm_gmtoff > other.tm_gmtoff : now.tm_isdst > 0;
  const long minutes = labs(now.tm_gmtoff) / 60;
  for (size_t i = 0; i < SILT_COUNT(silt_zones); i++) {
    const char* const name = silt_zones[i].names[is_summer];
    if (*name && strstr(silt_zones[i].members, wanted)) return silt_from_utf8(arena, name, strlen(name));
  }
  snprintf(wanted, sizeof wanted, "GMT%c%02ld:%02ld", now.tm_gmtoff < 0 ? '-' : '+', minutes / 60,
           minutes % 60);
  const char* const name = minutes == 0 ? "Coordinated Universal Time" : wanted;
  return silt_from_latin1(arena, name, strlen(name));
}

SILT_RARE static Value silt_date_to_iso(Arena* arena, double time) {
  if (time != time) silt_throw_range("Invalid time value");
  const struct tm t = *silt_calendar(time, true);
  const int year = t.tm_year + 1900;
  char text[64];
  int size = snprintf(text, sizeof text, year >= 0 && year <= 9999 ? "%04d" : "%+07d", year);
  size += snprintf(text + size, sizeof text - (size_t)size, "-%02d-%02dT%02d:%02d:%02d.%03dZ", t.tm_mon + 1,
                   t.tm_mday, t.tm_hour, t.tm_min, t.tm_sec, (int)silt_date_field(time, 6, true));
  return silt_from_latin1(arena, text, (size_t)size);
}

// The prelude's Date keeps its time in its first field.
static inline double silt_time_of(Value date) { return silt_as_number(silt_slot(date, 0)); }
