const MAX_KEY_LENGTH = 200;
const KEY = /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;

/** No segment starts with a dot and nothing needs escaping, so no key can leave its folder or prefix. */
export function checkKey(key: string): string {
  if (key.length <= MAX_KEY_LENGTH && KEY.test(key)) return key;
  throw new RangeError(
    `Invalid store key ${JSON.stringify(key.slice(0, 40))}: use up to ${MAX_KEY_LENGTH} letters, digits, ` +
      `"_", "-" and ".", in segments that are joined by "/" and do not start with a dot.`,
  );
}
