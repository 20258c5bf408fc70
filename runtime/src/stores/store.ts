/** Where originals and decisions are kept. Implement it to use your own database. */
export interface Store {
  /** Resolves to `undefined` for a key that is missing or has expired. Any other failure rejects. */
  get(key: string): Promise<Uint8Array | undefined>;
  /** Resolves once a `get` from any process would see the whole value. */
  put(key: string, value: Uint8Array): Promise<void>;
  /**
   * Writes atomically unless the key exists, and says whether it wrote.
   * Without it, two processes that decide one result at the same moment may each keep their own view.
   */
  putIfAbsent?(key: string, value: Uint8Array): Promise<boolean>;
  /** Deleting a missing key succeeds. */
  delete(key: string): Promise<void>;
  /** What it holds ends with the process. */
  readonly volatile?: boolean;
}
