import type {Options} from './options'
import fs = require('fs')

/** A shape that can be drawn. */
export interface Shape<Unit extends string = 'px'> extends Drawable, Serializable<Unit>, Comparable<Shape<Unit>> {
  /**
   * The area, in square units.
   *
   * @since 1.0.0
   */
  readonly area: number, name?: string
  [key: string]: unknown
  (scale: number): Shape<Unit>
  new (options: Options): Shape
  move<T>(x: T, y: T): void
  get size(): number
  'quoted': 1
  hint: /** lone */ | Hint
}
type Direction = 'north' | 'north-east' | 'east' | 'south-east' | 'south' | 'south-west' | 'west'
type Maybe = {value: string, description: string, createdAt: Date, updatedAt: Date, owner: User} | null
type MaybeMapped = void | {readonly [Property in keyof SomeRatherLongTypeName]: SomeRatherLongTypeName[Property]}
type Both = Base & {extra: string} & Other
type Unwrap<T> = T extends Promise<infer Inner extends object> ? Unwrap<Inner> : T extends Array<infer Item> ? Item : T
type Short<T> = T extends string ? 1 : 2
type Getters<T> = {-readonly [K in keyof T as `get${Capitalize<K & string>}`]+?: () => T[K]}
type Handlers = [first: (() => void), second?: (string | number)[], ...rest: (keyof typeof table)[]]
type Make = abstract new (...parts: readonly string[]) => import('./thing').Thing<1>
export const enum Level {Low = 1, 'High' = Low << 1}
declare module 'plugin' { export function setup(this: Window): asserts this is Ready }
namespace Outer.Inner { export let count!: number }

/**
 * Applies a function to each element.
 *
 * @example
 *   map([1, 2], (n) => n + 1)
 */
export const map: {
  <A, B>(f: (a: A, index: number) => B): <E, R>(self: Stream.Stream<A, E, R>) => Stream.Stream<B, E, R>
  <A, E, R, B>(self: Stream.Stream<A, E, R>, f: (a: A, index: number) => B): Stream.Stream<B, E, R>
} = dual(2, <A, E, R, B>(self: Stream.Stream<A, E, R>, f: (a: A, index: number) => B): Stream.Stream<B, E, R> =>
  pipe(self, toChannel, channel.mapOut((chunk) => Chunk.map(chunk, f)), fromChannel))

@Component({selector: 'app'})
export abstract class Repository<Entity extends {id: string}> extends BaseRepository<Entity> implements Disposable {
  private static readonly cache: Map<string, Array<Entity>> = new Map<string, Array<Entity>>()
  declare kind: string; accessor count = 0
  constructor(private readonly database: Database, @Inject(LOGGER) protected logger?: Logger) { super() }
  abstract find(id: string): Promise<Entity | undefined>
  save(entity: Entity): void
  override save({id, ...fields}: {id: string, revision: number, updatedAt: Date, author: string}): void {}
}
function isText(value: unknown): value is string { return typeof value === 'string' }
const element = document.querySelector('#a-selector-that-is-long') as unknown as HTMLInputElement
const limits = {low: 1} as const satisfies Limits, old = <Options>{}, same = <T,>(a: T) => a
const problem = schema.safeParse({aFirstProperty: 1, aSecondProperty: 'two', aThird: true}).error!
;(target as any).field = source!.field!.inner
const aPositionWithoutAnglesThatIsComputedHere = getThePositionIgnoringAngles(position!)
const aResultWhoseTypeArgumentsMustBreakOverSeveralLines = create<[first: {
  a: string}]>()
let {render} = (aParameterWithALongName: string, anotherOne: number, more: boolean) => {}
type Keys<T> = {[K in // why these
  | keyof T | 'extra']: 1}
this.selectedValue = aConfigurationObjectWithALongName.anInnerSectionOfTheSettings?.theValueThatIsWanted
const negated = !(value?.field /* why */)
class Controller { create(@Body(new ValidationPipe({whitelist: true, transform: true})) body: {name: string}) {}
  update(@Body() {owner: {id}}: Change, @Param() /* raw */ name: string) {} }
const specialised = (make<string>)(), checked = (make<string>) instanceof Maker<string>
