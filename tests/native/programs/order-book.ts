type Side = "buy" | "sell";
interface Order {
  readonly id: number;
  side: Side;
  price: number;
  quantity: number;
}
type Trade = Pick<Order, "price" | "quantity"> & { between: [number, number] };

class OrderBook {
  private book: Record<Side, Order[]> = { buy: [], sell: [] };
  private lastId = 0;
  readonly trades: Trade[] = [];

  submit(request: Omit<Order, "id">): Order {
    const order = { id: ++this.lastId, ...request };
    const sign = order.side === "buy" ? 1 : -1;
    const opposite = this.book[sign > 0 ? "sell" : "buy"];
    while (
      order.quantity > 0 &&
      opposite.length > 0 &&
      sign * (order.price - opposite[0].price) >= 0
    ) {
      const [resting] = opposite;
      const quantity = Math.min(order.quantity, resting.quantity);
      this.trades.push({ price: resting.price, quantity, between: [order.id, resting.id] });
      order.quantity -= quantity;
      resting.quantity -= quantity;
      if (resting.quantity === 0) opposite.shift();
    }
    if (order.quantity) {
      this.book[order.side].push(order);
      this.book[order.side].sort((a, b) => sign * (b.price - a.price));
    }
    return order;
  }
}

const market = new OrderBook();
const first = market.submit({ side: "sell", price: 10.5, quantity: 100 });
market.submit({ side: "sell", price: 10.25, quantity: 30 });
market.submit({ quantity: 20, price: 9, side: "buy" });
market.submit({ side: "buy", price: 11, quantity: 70 });
console.log(first);
console.log(market);
