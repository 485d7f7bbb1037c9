type Listener<T> = (payload: T) => void;

class Emitter<Events> {
  private listeners: { [K in keyof Events]?: Listener<Events[K]>[] } = {};

  on<K extends keyof Events>(event: K, listener: Listener<Events[K]>): () => void {
    (this.listeners[event] ??= []).push(listener);
    return () => {
      this.listeners[event] = this.listeners[event]?.filter((l) => l !== listener);
    };
  }

  once<K extends keyof Events>(event: K, listener: Listener<Events[K]>) {
    const off = this.on(event, (payload) => {
      off();
      listener(payload);
    });
  }

  emit<K extends keyof Events>(event: K, payload: Events[K]) {
    this.listeners[event]?.forEach((listener) => listener(payload));
  }
}

interface ShopEvents {
  sale: { item: string; price: number };
  close: string;
}

const shop = new Emitter<ShopEvents>();
let takings = 0;
const stop = shop.on("sale", ({ price }) => (takings += price));
shop.once("sale", (sale) => console.log("first sale", sale));
shop.on("close", (reason) => console.log(`closed for ${reason} with ${takings}`));
shop.emit("sale", { item: "pen", price: 2 });
shop.emit("sale", { item: "ink", price: 5 });
stop();
shop.emit("sale", { item: "pad", price: 100 });
shop.emit("close", "lunch");
