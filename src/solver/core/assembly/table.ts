/** An array at a fixed address, with no length and no bounds checks. */
@unmanaged
export class Table<Item> {
  @inline @operator('[]') get(index: i32): Item {
    return load<Item>(changetype<usize>(this) + index * sizeof<Item>());
  }
  @inline @operator('[]=') set(index: i32, value: Item): void {
    store<Item>(changetype<usize>(this) + index * sizeof<Item>(), value);
  }
  /** The part that starts at an index. */
  @inline from(index: i32): Table<Item> {
    return changetype<Table<Item>>(changetype<usize>(this) + index * sizeof<Item>());
  }
  @inline vector(index: i32): v128 {
    return v128.load(changetype<usize>(this.from(index)));
  }
  @inline setVector(index: i32, values: v128): void {
    v128.store(changetype<usize>(this.from(index)), values);
  }
}

/** The same for 16-bit numbers, which are read and written as plain integers, or eight at a time. */
@unmanaged
export class Shorts {
  @inline @operator('[]') get(index: i32): i32 {
    return load<u16>(changetype<usize>(this) + (index << 1));
  }
  @inline @operator('[]=') set(index: i32, value: i32): void {
    store<u16>(changetype<usize>(this) + (index << 1), value);
  }
  @inline from(index: i32): Shorts {
    return changetype<Shorts>(changetype<usize>(this) + (index << 1));
  }
  @inline vector(index: i32): v128 {
    return v128.load(changetype<usize>(this.from(index)));
  }
  @inline setVector(index: i32, values: v128): void {
    v128.store(changetype<usize>(this.from(index)), values);
  }
}
