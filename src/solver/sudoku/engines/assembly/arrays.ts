// Arrays at fixed addresses, with no length and no bounds checks.

@unmanaged
export class Array16 {
  @inline @operator('[]') get(index: i32): i32 {
    return load<u16>(changetype<usize>(this) + (index << 1));
  }
  @inline @operator('[]=') set(index: i32, value: i32): void {
    store<u16>(changetype<usize>(this) + (index << 1), value);
  }
  @inline vector(first: i32): v128 {
    return v128.load(changetype<usize>(this) + (first << 1));
  }
  @inline setVector(first: i32, items: v128): void {
    v128.store(changetype<usize>(this) + (first << 1), items);
  }
}

@unmanaged
export class Array32<Item> {
  @inline @operator('[]') get(index: i32): Item {
    return load<Item>(changetype<usize>(this) + (index << 2));
  }
  @inline @operator('[]=') set(index: i32, value: Item): void {
    store<Item>(changetype<usize>(this) + (index << 2), value);
  }
  @inline vector(first: i32): v128 {
    return v128.load(changetype<usize>(this) + (first << 2));
  }
  @inline setVector(first: i32, items: v128): void {
    v128.store(changetype<usize>(this) + (first << 2), items);
  }
}
