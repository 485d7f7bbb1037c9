declare function silt_table_size(table: unknown): size;
declare function silt_table_has(table: unknown, key: unknown): boolean;
declare function silt_table_delete(table: unknown, key: unknown): boolean;
declare function silt_table_make_weak(table: unknown): void;
declare function silt_table_clear(table: unknown): void;
declare function silt_table_next(table: unknown, cursor: int): int;

// The runtime knows that the table is the first field.
class __Keyed extends __Collection {
  __table = __table();

  get size(): number {
    return silt_table_size(this.__table);
  }
  has(key: unknown): boolean {
    return silt_table_has(this.__table, key);
  }
  delete(key: unknown): boolean {
    __shortened(this.__table);
    return silt_table_delete(this.__table, key);
  }
  clear(): void {
    __shortened(this.__table);
    silt_table_clear(this.__table);
  }
  forEach(visit: Function): void {
    for (let at = this.__next(-1); at >= 0; at = this.__next(at)) {
      visit(this.__valueAt(at), this.__keyAt(at), this);
    }
  }
  forEach$2(visit: Function, self: unknown): void {
    this.forEach(visit.bind(self));
  }
  __next(cursor: int): int {
    return silt_table_next(this.__table, cursor);
  }
  __keyAt(cursor: int): unknown {
    return __tableKey(this.__table, cursor);
  }
}

class Map extends __Keyed {
  constructor(entries?: Iterable<any> | null) {
    super();
    if (entries === undefined || entries === null) return;
    for (const entry of entries) {
      if (!__isObject(entry)) throw new TypeError("An iterator's value is not an entry object");
      this.set(entry[0], entry[1]);
    }
  }
  get(key: unknown): unknown {
    return __tableGet(this.__table, key);
  }
  set(key: unknown, value: unknown): this {
    __tableSet(this.__table, key, value);
    return this;
  }
  toString(): string {
    return "[object Map]";
  }
  [Symbol.iterator](): __Iterator {
    return new __EntryIterator(this);
  }
  __valueAt(cursor: int): unknown {
    return __tableValue(this.__table, cursor);
  }
  __at(cursor: int): unknown {
    return [__tableKey(this.__table, cursor), __tableValue(this.__table, cursor)];
  }
}

class Set extends __Keyed {
  constructor(items?: Iterable<unknown> | null) {
    super();
    if (items === undefined || items === null) return;
    for (const item of items) this.add(item);
  }
  add(item: unknown): this {
    __tableSet(this.__table, item, true);
    return this;
  }
  toString(): string {
    return "[object Set]";
  }
  __valueAt(cursor: int): unknown {
    return __tableKey(this.__table, cursor);
  }
}

class WeakMap {
  __entries = new Map();

  constructor(entries?: Iterable<any> | null) {
    silt_table_make_weak(this.__entries.__table);
    if (entries === undefined || entries === null) return;
    for (const entry of entries) {
      if (!__isObject(entry)) throw new TypeError("An iterator's value is not an entry object");
      this.set(entry[0], entry[1]);
    }
  }

  has(key: object): boolean {
    return this.__entries.has(key);
  }
  get(key: object): unknown {
    return this.__entries.get(key);
  }
  set(key: object, value: unknown): this {
    if (!__isObject(key)) throw new TypeError("Invalid value used as weak map key");
    this.__entries.set(key, value);
    return this;
  }
  delete(key: object): boolean {
    return this.__entries.delete(key);
  }
  toString(): string {
    return "[object WeakMap]";
  }
}

class WeakSet {
  __items = new Set();

  constructor(items?: Iterable<object> | null) {
    silt_table_make_weak(this.__items.__table);
    if (items === undefined || items === null) return;
    for (const item of items) this.add(item);
  }

  has(item: object): boolean {
    return this.__items.has(item);
  }
  add(item: object): this {
    if (!__isObject(item)) throw new TypeError("Invalid value used in weak set");
    this.__items.add(item);
    return this;
  }
  delete(item: object): boolean {
    return this.__items.delete(item);
  }
  toString(): string {
    return "[object WeakSet]";
  }
}
