interface Job {
  name: string;
  arrival: number;
  burst: number;
}
type Running = Job & { remaining: number; finished?: number };

function schedule(jobs: Job[], quantum: number) {
  const all: Running[] = jobs.map((job) => ({ ...job, remaining: job.burst }));
  const pending = all.slice(),
    ready: Running[] = [];
  let clock = 0,
    timeline = "";
  const admit = () => {
    while (pending[0]?.arrival <= clock) ready.push(pending.shift()!);
  };
  while (pending.length + ready.length) {
    admit();
    const job = ready.shift();
    if (!job) {
      clock++;
      timeline += ".";
      continue;
    }
    const slice = Math.min(quantum, job.remaining);
    timeline += job.name.repeat(slice);
    clock += slice;
    admit();
    if ((job.remaining -= slice) > 0) ready.push(job);
    else job.finished = clock;
  }
  return { timeline, all };
}

const jobs = [
  { name: "A", arrival: 0, burst: 5 },
  { name: "B", arrival: 1, burst: 3 },
  { name: "C", arrival: 11, burst: 2 },
];
console.log(schedule(jobs, 2));
console.log(schedule(jobs, Infinity).timeline, jobs[0]);
