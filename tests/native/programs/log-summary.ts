enum Level {
  Debug = "DEBUG",
  Warn = "WARN",
  Error = "ERROR",
}

interface LogLine {
  level: Level;
  route: string;
  ms: number;
}
interface Summary {
  count: number;
  slowest: LogLine;
  times: number[];
}

const log = `
DEBUG /home 12ms
WARN /search 340ms
DEBUG /home 15.5ms
TRACE /x 1ms
ERROR /search 1200ms
DEBUG /search 88ms`;

const isLevel = (text: string): text is Level => (Object.values(Level) as string[]).includes(text);

const byRoute = new Map<string, Summary>();
const byLevel: Record<Level, number> = { [Level.Debug]: 0, [Level.Warn]: 0, [Level.Error]: 0 };
for (const [level, route, time] of log
  .trim()
  .split("\n")
  .map((line) => line.split(" "))) {
  if (!isLevel(level)) continue;
  const line = { level, route, ms: parseFloat(time) };
  const summary = byRoute.get(route) ?? { count: 0, slowest: line, times: [] };
  byRoute.set(route, summary);
  byLevel[level] += 1;
  summary.count++;
  summary.times.push(line.ms);
  if (line.ms > summary.slowest.ms) summary.slowest = line;
}
console.log(byRoute);
console.log(byLevel);
