// Long-lived structures that keep replacing what they hold, so that sweeps happen while they are in use.
interface Link {
  text: string;
  next?: Link;
}
function queue(rounds: number) {
  let head: Link = { text: "first" };
  let tail = head;
  let letters = 0;
  for (let i = 0; i < rounds; i++) {
    tail = tail.next = { text: `link ${i}` };
    if (i < 50) continue;
    letters += head.text.length;
    head = head.next!;
  }
  return [letters, head.text];
}

const cache = new Map<string, { tags: string[]; read: () => string }>();
const logs: Record<string, string> = {};
const waiting: number[][] = [];
for (let i = 0; i < 20000; i++) {
  const key = `key ${(i * 7919) % 301}`;
  const long = key.padEnd(i % 500 === 0 ? 9000 : 70, ".");
  cache.set(key, { tags: [key, long.slice(2)], read: () => `${i}:${long.length}` });
  if (cache.size > 100) cache.delete(cache.keys().next().value!);
  logs[i % 3] = (logs[i % 3] ?? "") + i + ",";
  waiting.push([i, i + 1]);
  if (i % 4 === 3) while (waiting.length > (i % 8) - 3) waiting.shift();
}
console.log(queue(30000), waiting, logs[1].length, logs[2].slice(-20));
console.log(
  [...cache].slice(-2).map(([key, { tags, read }]) => [key, tags[0], tags[1].length, read()]),
);
export {};
