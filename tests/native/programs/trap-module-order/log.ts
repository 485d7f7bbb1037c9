export const events: string[] = ["log"];
export default function record(event: string): number {
  return events.push(event);
}
