/** Keeps the best `width` of a stream of scored items, by letting twice as many gather and then cutting. */
export class Shortlist {
  readonly items: Int32Array;
  count = 0;
  /** A score no higher than this is not worth offering. */
  bar = -Infinity;
  private readonly scores: Float64Array;
  private readonly width: number;

  constructor(width: number) {
    this.width = width;
    this.items = new Int32Array(2 * width);
    this.scores = new Float64Array(2 * width);
  }

  clear(): void {
    this.count = 0;
    this.bar = -Infinity;
  }

  offer(item: number, score: number): void {
    this.items[this.count] = item;
    this.scores[this.count++] = score;
    if (this.count === this.items.length) this.cut();
  }

  /** Quickselect. */
  cut(): void {
    const { items, scores, width } = this;
    if (this.count <= width) return;
    for (let from = 0, to = this.count - 1; from < to; ) {
      const pivot = scores[width];
      let low = from;
      let high = to;
      while (low <= high) {
        while (scores[low] > pivot) low++;
        while (scores[high] < pivot) high--;
        if (low > high) break;
        const item = items[low];
        const score = scores[low];
        items[low] = items[high];
        scores[low++] = scores[high];
        items[high] = item;
        scores[high--] = score;
      }
      if (high < width) from = low;
      if (low > width) to = high;
    }
    this.count = width;
    this.bar = scores[width];
  }
}
