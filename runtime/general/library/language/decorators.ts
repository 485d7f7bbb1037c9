// Decorators, as the standard has them and as TypeScript's `experimentalDecorators` does.

type __Decorated = {
  decorators: Function[]; // in the order in which they apply
  kind: string;
  holder: any;
  key: any;
  isStatic: boolean;
  converters: Function[]; // of a field's initial value
  initializers: Function[];
  storage?: symbol; // of an `accessor`
};

function __addDecorator(list: Function[], decorator: unknown, receiver: unknown): void {
  list.unshift(silt_bind(__callable(decorator), receiver, []));
}

function __decorations(decorators: Function[], isLegacy: boolean): __Decorations {
  "use rare";
  return new __Decorations(decorators, isLegacy);
}

function __runInitializers(initializers: Function[], receiver: unknown): void {
  for (const initializer of initializers) silt_apply(initializer, receiver, []);
}

class __Decorations {
  __members: Map<number, __Decorated> = new Map(); // by their place in the source
  __metadata = silt_create(null);
  __ofInstances: Function[] = []; // initializers, as are the next two
  __ofStatics: Function[] = [];
  __ofClass: Function[] = [];

  constructor(decorators: Function[], isLegacy: boolean) {
    this.__decorators = decorators;
    this.__isLegacy = isLegacy;
  }
  __addMember(
    place: number,
    decorators: Function[],
    kind: string,
    holder: object,
    key: any,
    isStatic: boolean,
  ): void {
    const isField = kind === "field" || kind === "accessor";
    const initializers = isField ? [] : isStatic ? this.__ofStatics : this.__ofInstances;
    const storage = kind === "accessor" ? silt_new_symbol(`#${key}`, 1) : undefined;
    this.__members.set(place, {
      decorators,
      kind,
      holder,
      key,
      isStatic,
      converters: [],
      initializers,
      storage,
    });
    if (storage === undefined) return;
    const get = function (this: any) {
      return this[storage];
    };
    const set = function (this: any, value: unknown) {
      this[storage] = value;
    };
    Object.defineProperty(holder, key, { get, set, configurable: true });
  }
  __decorate(member: __Decorated): void {
    const { kind, holder, key } = member;
    const isPrivate = typeof key === "symbol";
    const access = {
      has: (object: any) => key in object,
      get: (object: any) => object[key],
      set: (object: any, value: unknown) => void (object[key] = value),
    };
    const addInitializer = (initializer: unknown) =>
      __push(member.initializers, __callable(initializer));
    const context = {
      kind,
      name: isPrivate ? silt_description(key) : `${key}`,
      static: member.isStatic,
      private: isPrivate,
      access,
      metadata: this.__metadata,
      addInitializer,
    };
    const parts = kind === "field" ? {} : __descriptorOf(holder, key);
    const part = kind === "getter" ? "get" : kind === "setter" ? "set" : "value";
    for (const decorator of member.decorators) {
      const result = decorator(
        kind === "accessor" ? { get: parts.get, set: parts.set } : parts[part],
        { ...context },
      );
      if (result === undefined) continue;
      if (kind === "accessor")
        Object.assign(parts, { get: result.get ?? parts.get, set: result.set ?? parts.set });
      else if (kind !== "field") parts[part] = __callable(result);
      const converter =
        kind === "field" ? __callable(result) : kind === "accessor" ? result.init : undefined;
      if (converter !== undefined) member.converters.unshift(converter);
    }
    if (kind !== "field")
      silt_put_property(
        holder,
        key,
        kind === "method" ? parts.value : silt_new_accessor(parts.get, parts.set),
        silt_attributes_of(holder, key),
      );
  }
  __beforeStatics(given: Function): Function {
    if (this.__isLegacy) return given;
    const turn = (member: __Decorated) =>
      (member.kind === "field" ? 2 : 0) + (member.isStatic ? 0 : 1);
    for (const member of [...this.__members.values()].sort((a, b) => turn(a) - turn(b)))
      this.__decorate(member);
    const addInitializer = (initializer: unknown) =>
      __push(this.__ofClass, __callable(initializer));
    let type = given;
    for (const decorator of this.__decorators)
      type = __callable(
        decorator(type, {
          kind: "class",
          name: given.name,
          metadata: this.__metadata,
          addInitializer,
        }) ?? type,
      );
    if (Symbol["metadata"] !== undefined) type[Symbol["metadata"]] = this.__metadata;
    __runInitializers(this.__ofStatics, type);
    return type;
  }
  __afterStatics(given: Function): Function {
    __runInitializers(this.__ofClass, given);
    if (!this.__isLegacy) return given;
    for (const { decorators, kind, holder, key } of [...this.__members.values()].sort(
      (a, b) => a.isStatic - b.isStatic,
    )) {
      let descriptor = kind === "field" ? undefined : __descriptorOf(holder, key);
      for (const decorator of decorators)
        descriptor = decorator(holder, key, descriptor) || descriptor;
      if (descriptor !== undefined) Object.defineProperty(holder, key, descriptor);
    }
    return this.__decorators.reduce(
      (type: Function, decorator: Function) => decorator(type) || type,
      given,
    );
  }
  __startInstance(instance: object): void {
    __runInitializers(this.__ofInstances, instance);
  }
  __initialValue(place: number, object: object, given: unknown): unknown {
    const { converters, storage } = this.__members.get(place);
    const value = converters.reduce(
      (held: unknown, convert: Function) => silt_apply(convert, object, [held]),
      given,
    );
    if (storage !== undefined) silt_create_property(object, storage, value);
    return value;
  }
  __afterField(place: number, object: object): void {
    __runInitializers(this.__members.get(place).initializers, object);
  }
}
