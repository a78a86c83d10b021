/** 128 random bits. `crypto.randomUUID` is missing from a page that came over plain HTTP. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('');
}
