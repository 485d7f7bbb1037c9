interface Meeting {
  start: number;
  end: number;
  title?: string;
}

const minutes = (clock: string) => {
  const [h, m] = clock.split(":").map(Number);
  return h * 60 + m;
};
const clock = (total: number) =>
  `${String(Math.floor(total / 60)).padStart(2, "0")}:${("0" + (total % 60)).slice(-2)}`;

function merge(meetings: Meeting[]): Meeting[] {
  const merged: Meeting[] = [];
  for (const meeting of [...meetings].sort((a, b) => a.start - b.start)) {
    const last = merged[merged.length - 1];
    if (last && meeting.start <= last.end) last.end = Math.max(last.end, meeting.end);
    else merged.push({ ...meeting });
  }
  return merged;
}

function roomsNeeded(meetings: Meeting[]): number {
  const events = meetings.flatMap(({ start, end }) => [
    [start, 1],
    [end, -1],
  ]);
  events.sort(([t1, d1], [t2, d2]) => t1 - t2 || d1 - d2);
  let busy = 0;
  return Math.max(0, ...events.map(([, delta]) => (busy += delta)));
}

const day = [
  "09:00-10:30 standup",
  "10:00-11:00",
  "13:00-14:00 lunch",
  "10:15-10:45 call",
  "14:00-14:05",
].map((line) => {
  const [range, title] = line.split(" ");
  const [start, end] = range.split("-").map(minutes);
  const meeting: Meeting = { start, end };
  if (title) meeting.title = title;
  return meeting;
});
console.log(day);
console.log(
  merge(day).map((m) => `${clock(m.start)}-${clock(m.end)}`),
  roomsNeeded(day),
);
