enum Weekday {
  Mon = 1,
  Tue,
  Wed,
  Thu,
  Fri,
  Sat,
  Sun,
}

type CivilDate = { year: number; month: number; day: number };

const isLeap = (year: number) => (year % 4 == 0 && year % 100 != 0) || year % 400 == 0;
const daysIn = (year: number, month: number) =>
  [31, isLeap(year) ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];

function ordinal({ year, month, day }: CivilDate): number {
  const y = year - 1;
  let days = y * 365 + Math.floor(y / 4) - Math.floor(y / 100) + Math.floor(y / 400) + day;
  while (--month) days += daysIn(year, month);
  return days;
}

const weekday = (date: CivilDate): Weekday => ((ordinal(date) - 1) % 7) + 1;

function printMonth(year: number, month: number) {
  console.log(
    Object.keys(Weekday)
      .filter((key) => isNaN(Number(key)))
      .join(" "),
  );
  process.stdout.write("    ".repeat(weekday({ year, month, day: 1 }) - Weekday.Mon));
  for (let day = 1; day <= daysIn(year, month); day++) {
    process.stdout.write(
      day.toString().padStart(3) + (weekday({ year, month, day }) === Weekday.Sun ? "\n" : " "),
    );
  }
  console.log();
}

printMonth(2024, 2);
console.log(
  Weekday[weekday({ year: 1969, month: 7, day: 20 })],
  ordinal({ year: 2000, month: 1, day: 1 }) - ordinal({ year: 1970, month: 1, day: 1 }),
);
