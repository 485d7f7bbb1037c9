namespace Geo {
  export const unit = 2;
  export interface P {
    x: number;
  }
  export function twice(p: P): P {
    return { x: helper(p.x) * unit };
  }
  function helper(n: number) {
    return n + 1;
  }
  export class V {
    constructor(public x: number) {}
  }
  export namespace Inner {
    export let count = 0;
    export function inc() {
      count++;
    }
  }
  export enum K {
    A,
    B,
  }
}
namespace OnlyTypes {
  export type T = number;
}
const n: OnlyTypes.T = 1;
Geo.Inner.inc();
Geo.Inner.inc();
console.log(Geo.twice({ x: n }), new Geo.V(3), Geo.unit, Geo.Inner.count, Geo.K.B);
console.log(String.raw`a\n${1}\``);
