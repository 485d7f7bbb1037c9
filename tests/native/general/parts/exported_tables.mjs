export const Kept = { one: 1 };
export const Changed = { one: 1 };
export const Passed = { one: 1 };
const Renamed = { one: 1 };
export { Renamed as Alias };
export const readAll = () => [Kept.one, Changed.one, Passed.one, Renamed.one];
