// Writes runtime/io/zone_names.h from the answers of the Node that runs this script, for the system's time zones.
// Usage: node tools/generate_runtime_zones.mjs | clang-format > runtime/io/zone_names.h
import { readFileSync } from "node:fs";

const database = readFileSync("/usr/share/zoneinfo/tzdata.zi", "utf8");
const zones = [...database.matchAll(/^(?:Z|L \S+) (\S+)/gm)].map((match) => match[1]).sort();

/** The names of a zone's standard and summer time; empty if it has none. @param {string} timeZone */
function namesOf(timeZone) {
  const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "long" });
  /** @param {number} year */
  const namesIn = (year) =>
    [0, 6]
      .map((month) => format.formatToParts(Date.UTC(year, month, 15)).at(-1)?.value ?? "")
      .filter((name) => !name.startsWith("GMT"));
  /** @param {string} name */
  const isSummer = (name) => /Daylight|Summer|Irish/.test(name);
  const standard = namesIn(2025).find((name) => !isSummer(name)) ?? "";
  const years = Array.from({ length: 18 }, (_, i) => namesIn(2025 - 3 * i));
  return [
    standard,
    years
      .filter((names) => names.includes(standard))
      .flat()
      .find(isSummer) ?? "",
  ];
}

/** @type {Map<string, string[]>} */
const rows = new Map();
for (const zone of zones.filter((name) => name !== "Factory")) {
  const names = namesOf(zone)
    .map((name) => JSON.stringify(name))
    .join(", ");
  if (!names.startsWith('""')) rows.set(names, [...(rows.get(names) ?? []), zone]);
}

/** @param {string[]} members */
const literal = (members) =>
  (`,${members.join(",")},`.match(/.{1,90}/g) ?? []).map((part) => `"${part}"`).join("\n");

console.log(`// Written by tools/generate_runtime_zones.mjs. The names are those of Unicode's CLDR ${process.versions.cldr}.

static const struct {
  const char* names[2];  // of standard and summer time
  const char* members;
} silt_zones[] = {
${[...rows].map(([names, members]) => `{{${names}}, ${literal(members)}},`).join("\n")}
};`);
