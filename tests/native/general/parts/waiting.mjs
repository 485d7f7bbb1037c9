export let state = "before";
await null;
state = "after";
export default function change(to) {
  state = to;
}
