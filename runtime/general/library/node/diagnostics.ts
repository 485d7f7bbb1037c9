// Node's diagnostics_channel module, as far as libraries use it to announce their work.

const __channels = new Map();
let __isSubscribed = false; // any channel, ever

class __Channel {
  __subscribers: Function[] = [];

  constructor(public name: unknown) {}
  get hasSubscribers(): boolean {
    return this.__subscribers.length > 0;
  }
  subscribe(subscriber: Function): void {
    __isSubscribed = true;
    this.__subscribers = [...this.__subscribers, subscriber];
  }
  unsubscribe(subscriber: Function): boolean {
    const at = this.__subscribers.indexOf(subscriber);
    if (at >= 0) this.__subscribers = this.__subscribers.toSpliced(at, 1);
    return at >= 0;
  }
  publish(message: unknown): void {
    for (const subscriber of this.__subscribers) subscriber(message, this.name);
  }
}

class __TracingChannel {
  constructor(name: string) {
    this.__parts = ["start", "end", "asyncStart", "asyncEnd", "error"].map(
      (part: string) =>
        (this[part] = __module_diagnostics_channel.channel(`tracing:${name}:${part}`)),
    );
  }
  get hasSubscribers(): boolean {
    return __isSubscribed && this.__parts.some((part: __Channel) => part.hasSubscribers);
  }
  traceSync(action: Function, _: unknown, receiver?: unknown, ...values: unknown[]): unknown {
    if (this.hasSubscribers)
      silt_stop("TypeError: Subscribing to a tracing channel is not supported");
    return silt_apply(action, receiver, values);
  }
  tracePromise(...values: unknown[]): unknown {
    return this.traceSync(...values);
  }
}

class __module_diagnostics_channel {
  static channel(name: unknown): __Channel {
    if (!__channels.has(name)) __channels.set(name, new __Channel(name));
    return __channels.get(name);
  }
  static hasSubscribers(name: unknown): boolean {
    return __module_diagnostics_channel.channel(name).hasSubscribers;
  }
  static subscribe(name: unknown, subscriber: Function): void {
    __module_diagnostics_channel.channel(name).subscribe(subscriber);
  }
  static unsubscribe(name: unknown, subscriber: Function): boolean {
    return __module_diagnostics_channel.channel(name).unsubscribe(subscriber);
  }
  static tracingChannel(name: string): __TracingChannel {
    return new __TracingChannel(name);
  }
}
