type State = { susceptible: number; infected: number; recovered: number };
type Derivative = (s: State) => State;

const sir =
  (beta: number, gamma: number): Derivative =>
  ({ susceptible: s, infected: i }) => ({
    susceptible: -beta * s * i,
    infected: beta * s * i - gamma * i,
    recovered: gamma * i,
  });

function moved(state: State, rate: State, dt: number): State {
  const next = { ...state };
  for (const key of Object.keys(next) as (keyof State)[]) next[key] += rate[key] * dt;
  return next;
}

const midpoint = (f: Derivative, state: State, dt: number) =>
  moved(state, f(moved(state, f(state), dt / 2)), dt);

let state: State = { susceptible: 0.999, infected: 1e-3, recovered: 0 };
let peak = state;
const model = sir(0.4, 0.1);
for (let tick = 1; tick <= 1600; tick++) {
  state = midpoint(model, state, 0.1);
  if (state.infected > peak.infected) peak = state;
  if (tick % 400 === 0)
    console.log(
      tick / 10,
      Object.values(state)
        .map((v) => v.toExponential(3))
        .join(" "),
    );
}
console.log(peak);
