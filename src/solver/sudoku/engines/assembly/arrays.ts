// Arrays at fixed addresses, with no length and no bounds checks.

@unmanaged
export class Array16 {
  @inline @operator('[]') get(index: i32): i32 {
    return load<u16>(changetype<usize>(this) + (index << 1));
  }
  @inline @operator('[]=') set(index: i32, value: i32): void {
    store<u16>(changetype<usize>(this) + (index << 1), value);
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
}
