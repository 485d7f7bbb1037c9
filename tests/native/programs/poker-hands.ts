const RANKS = "23456789TJQKA";
const SUITS = ["♠", "♥", "♦", "♣"] as const;
type Card = { rank: number; suit: (typeof SUITS)[number] };

enum Hand {
  HighCard,
  Pair,
  TwoPair,
  Trips,
  Straight,
  Flush,
  FullHouse,
  Quads,
}

function classify(cards: Card[]): Hand {
  const tally: { [rank: number]: number } = {};
  for (const { rank } of cards) tally[rank] = (tally[rank] ?? 0) + 1;
  const shape = Object.values(tally).sort().reverse().join("");
  const ranks = Object.keys(tally).map(Number);
  const byShape: Record<string, Hand> = {
    "41": Hand.Quads,
    "32": Hand.FullHouse,
    "311": Hand.Trips,
    "221": Hand.TwoPair,
    "2111": Hand.Pair,
  };
  if (shape in byShape) return byShape[shape];
  if (new Set(cards.map((c) => c.suit)).size === 1) return Hand.Flush;
  return ranks[4] - ranks[0] === 4 ? Hand.Straight : Hand.HighCard;
}

const deck: Card[] = SUITS.flatMap((suit) => [...RANKS].map((_, rank) => ({ rank, suit })));
let seed = 1;
const seen = new Map<Hand, number>();
for (let deal = 0; deal < 3000; deal++) {
  const pile = deck.slice();
  const hand = Array.from(
    { length: 5 },
    () => pile.splice((seed = (seed * 16807) % 2147483647) % pile.length, 1)[0],
  );
  const kind = classify(hand);
  if (!seen.has(kind))
    console.log(Hand[kind].padEnd(10), hand.map((c) => RANKS[c.rank] + c.suit).join(" "));
  seen.set(kind, (seen.get(kind) ?? 0) + 1);
}
console.log(new Map([...seen].sort((a, b) => a[0] - b[0])));
