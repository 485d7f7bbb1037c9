// Every kind of TypeScript node, with text beyond ASCII: é and 😀.
import type { Base } from "./base";
import legacy = require("./legacy");
export import Alias = Outer.Inner;

declare global {
  function greet(this: Window, name?: string): void;
}
namespace Outer.Inner {
  export const enum Level {
    Low = 1,
    "very high",
  }
}

export interface Store<in out T extends object = {}> extends Base<T> {
  readonly [key: string]: unknown;
  new (size: number): this;
  <const U>(item: U): asserts item is U;
  name?: `id-${number}`;
  get size(): -1 | 1n;
  find(...keys: symbol[]): [first: T, second?: T, ...T[]];
}

type Leaves<T> = T extends (infer U extends string)[] ? U : never;
type Frozen<T> = { +readonly [K in keyof T as K & string]-?: T[K] };
type Makers = (abstract new () => [any?]) | (() => typeof legacy.make<null>);
type Loaded = import("./base").Base<undefined>;
type Lone = | boolean;

@sealed
export abstract class Box<T> extends Holder<T> implements Base<T> {
  declare static readonly tag: unique symbol;
  protected abstract weight: number;
  @watch accessor label!: string;
  constructor(
    private readonly item: T,
    @inject() owner?: Outer.Person,
  ) {
    super();
  }
  abstract open(): void;
  override map = <U,>(change: (item: T) => U) => change(this.item!) as U;
}

export const make = (<any>Box<string>)?.create<1>()!.next satisfies object;
