/** A small seeded generator (a Weyl sequence through an integer hash), so that every answer repeats. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = scramble(scramble(Math.floor(seed / 2 ** 32)) ^ seed);
  }

  /** In [0, 1). */
  fraction(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return (scramble(this.state) >>> 2) / 2 ** 30;
  }

  below(bound: number): number {
    return (this.fraction() * bound) | 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}
