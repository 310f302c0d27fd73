/**
 * The hash of some bytes, as an `integrity` attribute spells it.
 * @param {BufferSource} bytes
 */
export async function integrityOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}
