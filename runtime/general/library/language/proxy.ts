declare function silt_new_proxy(target: unknown): any;

class Proxy {
  static __new(target: unknown, handler: unknown): object {
    if (!silt_is_object(target) || !silt_is_object(handler))
      throw new TypeError("Cannot create proxy with a non-object as target or handler");
    silt_set_hook(__Hook.Trap, __trap);
    const proxy = silt_new_proxy(target);
    proxy.__target = target;
    proxy.__handler = handler;
    return proxy;
  }
  static revocable(target: unknown, handler: unknown): object {
    const proxy = new Proxy(target, handler);
    return { proxy, revoke: () => void (proxy.__handler = null) };
  }
}

// Does an operation on a proxy. One that has no trap of its own is made of others.
function __trap(proxy: any, name: string, a: any, b: any, c: any): unknown {
  const target = proxy.__target;
  if (proxy.__handler === null)
    throw new TypeError(`Cannot perform '${name}' on a proxy that has been revoked`);
  const ask = (otherwise: Function, ...values: unknown[]) =>
    silt_apply(__methodOf(proxy.__handler, name) ?? otherwise, proxy.__handler, [
      target,
      ...values,
    ]);
  switch (name) {
    case "get":
      return __requireSameIfFixed(name, target, a, ask(Reflect.get, a, b));
    case "set":
      if (!ask(Reflect.set, a, b, c)) return false;
      __requireSameIfFixed(name, target, a, b);
      return true;
    case "has":
      return !!ask(Reflect.has, a) || __requireRemovable(name, target, a);
    case "deleteProperty":
      return !!ask(Reflect.deleteProperty, a) && !__requireRemovable(name, target, a);
    case "apply":
      return ask(Reflect.apply, a, b);
    case "construct":
      return __objectFor("The construct trap's result was", ask(Reflect.construct, a, b));
    case "defineProperty":
      return !!ask(Reflect.defineProperty, a, b);
    case "getPrototypeOf":
      return __checkedPrototype(ask(Reflect.getPrototypeOf));
    case "setPrototypeOf":
      return !!ask(Reflect.setPrototypeOf, a);
    case "isExtensible":
      return !!ask(Reflect.isExtensible);
    case "preventExtensions":
      return !!ask(Reflect.preventExtensions);
    case "ownKeys":
      return __listOf(ask(Reflect.ownKeys)).map(__checkedKey);
    case "getOwnPropertyDescriptor":
      return __completeDescriptor(ask(Reflect.getOwnPropertyDescriptor, a));
    case "isArray":
      return silt_is_array(target);
    case "attributes":
      return __attributesIn(__descriptorOf(proxy, a));
    case "lock":
      return __lockProxy(proxy, a);
    case "define":
      return Object.defineProperty(proxy, a, {
        value: b,
        writable: true,
        enumerable: true,
        configurable: true,
      });
  }
  const own = __descriptorOf(proxy, a);
  if (own !== undefined) return own.writable === true && __define(proxy, a, { value: b });
  return __define(proxy, a, { value: b, writable: true, enumerable: true, configurable: true });
}

function __requireSameIfFixed(
  trap: string,
  target: unknown,
  key: unknown,
  value: unknown,
): unknown {
  const isFixed =
    !silt_is_proxy(target) && !(silt_attributes_of(target, key) & ~__Attribute.Enumerable);
  if (!isFixed || __sameValue(silt_own_value(target, key), value)) return value;
  throw new TypeError(
    `'${trap}' on proxy: property '${__shown(key)}' is a read-only and non-configurable data property on the proxy target`,
  );
}

function __requireRemovable(trap: string, target: unknown, key: unknown): false {
  if (silt_is_proxy(target) || silt_attributes_of(target, key) & __Attribute.Configurable)
    return false;
  throw new TypeError(
    `'${trap}' on proxy: property '${__shown(key)}' is non-configurable in the proxy target`,
  );
}

function __checkedKey(key: unknown): unknown {
  return typeof key === "string" || typeof key === "symbol"
    ? key
    : __throwAbout(key, "is not a valid property name");
}

function __completeDescriptor(given: unknown): PropertyDescriptor | undefined {
  if (given === undefined) return undefined;
  const {
    value,
    get,
    set,
    writable = false,
    enumerable = false,
    configurable = false,
  } = __checkedDescriptor(given);
  return "get" in given || "set" in given
    ? { get, set, enumerable, configurable }
    : { value, writable, enumerable, configurable };
}

function __attributesIn(descriptor: PropertyDescriptor | undefined): int {
  if (descriptor === undefined) return -1;
  const kind =
    "get" in descriptor ? __Attribute.Accessor : descriptor.writable ? __Attribute.Writable : 0;
  return (
    kind |
    (descriptor.enumerable ? __Attribute.Enumerable : 0) |
    (descriptor.configurable ? __Attribute.Configurable : 0)
  );
}

function __lockProxy(proxy: object, kept: int): void {
  if (!Reflect.preventExtensions(proxy))
    throw new TypeError("'preventExtensions' on proxy: trap returned falsish");
  for (const key of kept === __Attribute.Plain ? [] : silt_own_keys(proxy)) {
    const staysWritable =
      kept & __Attribute.Writable || silt_attributes_of(proxy, key) & __Attribute.Accessor;
    __defineOrThrow(
      proxy,
      key,
      staysWritable ? { configurable: false } : { configurable: false, writable: false },
    );
  }
}
