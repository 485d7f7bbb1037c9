// Maps and sets. Each class has its table under a name of its own, so that its methods refuse the others.

declare function silt_new_table(): unknown;
declare function silt_map_key(key: unknown): unknown;
declare function silt_table_get(table: unknown, key: unknown): any;
declare function silt_table_set(table: unknown, key: unknown, value: unknown): void;
declare function silt_table_key(table: unknown, cursor: int): any;
declare function silt_table_value(table: unknown, cursor: int): any;

function __checkedEntry(entry: unknown): any {
  if (!silt_is_object(entry))
    throw new TypeError(`Iterator value ${__shown(entry)} is not an entry object`);
  return entry;
}

function __addEntries(map: any, entries: Iterable<any> | undefined | null): void {
  if (entries === undefined || entries === null) return;
  const set = silt_bind(__callable(map.set), map, []);
  for (const entry of entries) set(__checkedEntry(entry)[0], entry[1]);
}

function __addItems(set: any, items: Iterable<unknown> | undefined | null): void {
  if (items === undefined || items === null) return;
  const add = silt_bind(__callable(set.add), set, []);
  for (const item of items) add(item);
}

function __visitTable(table: unknown, visit: Function, owner: unknown): void {
  for (let at = silt_table_next(table, -1); at >= 0; at = silt_table_next(table, at))
    visit(silt_table_value(table, at), silt_table_key(table, at), owner);
}

class __TableIterator {
  next(): IteratorResult<unknown> {
    const table = this.__table;
    const at = table === undefined ? -1 : silt_table_next(table, this.__cursor);
    if (at < 0) return { value: (this.__table = undefined), done: true };
    this.__cursor = at;
    const value =
      this.__part === __Part.Keys ? silt_table_key(table, at) : silt_table_value(table, at);
    return {
      value: this.__part === __Part.Entries ? [silt_table_key(table, at), value] : value,
      done: false,
    };
  }
}

class __MapIterator extends Iterator implements __TableIterator {
  readonly [Symbol.toStringTag] = "Map Iterator";
}

class __SetIterator extends Iterator implements __TableIterator {
  readonly [Symbol.toStringTag] = "Set Iterator";
}

function __iterateTable(type: any, table: unknown, part: __Part): object {
  const iterator = silt_create(type.prototype);
  iterator.__table = table;
  iterator.__cursor = -1;
  iterator.__part = part;
  return iterator;
}

class Map {
  __entries = silt_new_table();
  readonly [Symbol.toStringTag] = "Map";
  static __ready = __hide(Map.prototype, Symbol.iterator, Map.prototype.entries);

  constructor(entries?: Iterable<any> | null) {
    __addEntries(this, entries);
  }
  static get [Symbol.species](): unknown {
    return this;
  }
  static groupBy(items: Iterable<unknown>, keyOf: Function): Map {
    const groups = new Map();
    let index = 0;
    __callable(keyOf);
    for (const item of items) {
      const key = keyOf(item, index++);
      if (groups.has(key)) __push(groups.get(key), item);
      else groups.set(key, [item]);
    }
    return groups;
  }
  get size(): number {
    return silt_table_size(this.__entries);
  }
  get(key: unknown): unknown {
    return silt_table_get(this.__entries, silt_map_key(key));
  }
  set(key: unknown, value: unknown): this {
    silt_table_set(this.__entries, silt_map_key(key), value);
    return this;
  }
  has(key: unknown): boolean {
    return silt_table_has(this.__entries, silt_map_key(key));
  }
  delete(key: unknown): boolean {
    return silt_table_delete(this.__entries, silt_map_key(key));
  }
  clear(): void {
    silt_table_clear(this.__entries);
  }
  forEach(visit: Function, self?: unknown): void {
    __visitTable(this.__entries, __boundTo(visit, self), this);
  }
  keys(): object {
    return __iterateTable(__MapIterator, this.__entries, __Part.Keys);
  }
  values(): object {
    return __iterateTable(__MapIterator, this.__entries, __Part.Values);
  }
  entries(): object {
    return __iterateTable(__MapIterator, this.__entries, __Part.Entries);
  }
}

// The argument of a method such as `union`.
function __setLike(other: any): { size: number; has: Function; keys: () => Iterable<unknown> } {
  const size = Math.trunc(+__objectFor("A method of sets was", other).size);
  if (!(size >= 0))
    throw new (size < 0 ? RangeError : TypeError)(
      "The 'size' property must be a number that is not negative",
    );
  const has = silt_bind(__callable(other.has), other, []);
  const keys = __callable(other.keys);
  return { size, has, keys: () => __iterableOf(silt_apply(keys, other, [])) };
}

// A new set of those items of a table that pass a test.
function __setWhere(table: unknown, test: Function): Set {
  const set = new Set();
  __visitTable(
    table,
    (item: unknown) => test(item) && silt_table_set(set.__items, item, item),
    set,
  );
  return set;
}

function __keepItem(table: unknown, item: unknown): void {
  silt_table_set(table, silt_map_key(item), item === 0 ? 0 : item);
}

function __aliasSetValues(): void {
  __hide(Set.prototype, "keys", Set.prototype.values);
  __hide(Set.prototype, Symbol.iterator, Set.prototype.values);
}

class Set {
  __items = silt_new_table();
  readonly [Symbol.toStringTag] = "Set";
  static __ready = __aliasSetValues();

  constructor(items?: Iterable<unknown> | null) {
    __addItems(this, items);
  }
  static get [Symbol.species](): unknown {
    return this;
  }
  get size(): number {
    return silt_table_size(this.__items);
  }
  add(item: unknown): this {
    __keepItem(this.__items, item);
    return this;
  }
  has(item: unknown): boolean {
    return silt_table_has(this.__items, silt_map_key(item));
  }
  delete(item: unknown): boolean {
    return silt_table_delete(this.__items, silt_map_key(item));
  }
  clear(): void {
    silt_table_clear(this.__items);
  }
  forEach(visit: Function, self?: unknown): void {
    __visitTable(this.__items, __boundTo(visit, self), this);
  }
  values(): object {
    return __iterateTable(__SetIterator, this.__items, __Part.Values);
  }
  entries(): object {
    return __iterateTable(__SetIterator, this.__items, __Part.Entries);
  }
  union(other: unknown): Set {
    const keys = __setLike(other).keys();
    const all = __setWhere(this.__items, () => true);
    for (const item of keys) __keepItem(all.__items, item);
    return all;
  }
  intersection(other: unknown): Set {
    const { size, has, keys } = __setLike(other);
    if (silt_table_size(this.__items) <= size) return __setWhere(this.__items, has);
    const common = new Set();
    for (const item of keys())
      if (silt_table_has(this.__items, silt_map_key(item))) __keepItem(common.__items, item);
    return common;
  }
  difference(other: unknown): Set {
    const { size, has, keys } = __setLike(other);
    const asks = silt_table_size(this.__items) <= size;
    const rest = __setWhere(this.__items, (item: unknown) => !asks || !has(item));
    for (const item of asks ? [] : keys()) silt_table_delete(rest.__items, silt_map_key(item));
    return rest;
  }
  symmetricDifference(other: unknown): Set {
    const keys = __setLike(other).keys();
    const odd = __setWhere(this.__items, () => true);
    for (const item of keys) {
      if (silt_table_has(this.__items, silt_map_key(item)))
        silt_table_delete(odd.__items, silt_map_key(item));
      else __keepItem(odd.__items, item);
    }
    return odd;
  }
  isSubsetOf(other: unknown): boolean {
    const { size, has } = __setLike(other);
    return silt_table_size(this.__items) <= size && [...this].every((item: unknown) => has(item));
  }
  isSupersetOf(other: unknown): boolean {
    const { size, keys } = __setLike(other);
    if (silt_table_size(this.__items) < size) return false;
    for (const item of keys()) if (!silt_table_has(this.__items, silt_map_key(item))) return false;
    return true;
  }
  isDisjointFrom(other: unknown): boolean {
    return this.intersection(other).size === 0;
  }
}

function __weakKey(key: unknown, message: string): unknown {
  if (silt_is_object(key) || (typeof key === "symbol" && Symbol.keyFor(key) === undefined))
    return key;
  throw new TypeError(message);
}

class WeakMap {
  __weakEntries = silt_new_table();
  readonly [Symbol.toStringTag] = "WeakMap";

  constructor(entries?: Iterable<any> | null) {
    silt_table_make_weak(this.__weakEntries);
    __addEntries(this, entries);
  }
  get(key: unknown): unknown {
    return silt_table_get(this.__weakEntries, key);
  }
  set(key: unknown, value: unknown): this {
    silt_table_set(this.__weakEntries, __weakKey(key, "Invalid value used as weak map key"), value);
    return this;
  }
  has(key: unknown): boolean {
    return silt_table_has(this.__weakEntries, key);
  }
  delete(key: unknown): boolean {
    return silt_table_delete(this.__weakEntries, key);
  }
}

class WeakSet {
  __weakItems = silt_new_table();
  readonly [Symbol.toStringTag] = "WeakSet";

  constructor(items?: Iterable<unknown> | null) {
    silt_table_make_weak(this.__weakItems);
    __addItems(this, items);
  }
  add(item: unknown): this {
    silt_table_set(this.__weakItems, __weakKey(item, "Invalid value used in weak set"), true);
    return this;
  }
  has(item: unknown): boolean {
    return silt_table_has(this.__weakItems, item);
  }
  delete(item: unknown): boolean {
    return silt_table_delete(this.__weakItems, item);
  }
}

// This and FinalizationRegistry keep their targets, which only their use of memory can show.
class WeakRef {
  readonly [Symbol.toStringTag] = "WeakRef";

  constructor(target: unknown) {
    this.__referent = __weakKey(target, "Invalid WeakRef: target must be an object");
  }
  deref(): unknown {
    return this.__referent;
  }
}

class FinalizationRegistry {
  register(): void {}
  unregister(): boolean {
    return false;
  }
}
