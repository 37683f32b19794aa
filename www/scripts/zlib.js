// The browser's zlib and base64, for links. Its streams are far easier to drive here than from Rust.

/**
 * The text, compressed, in URL-safe base64 without padding.
 * @param {string} text
 */
export async function pack(text) {
  const compressed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(compressed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * The text that was packed, or null as soon as it is over the limit. Rejects if it is damaged.
 * @param {string} base64
 * @param {number} mostBytes
 */
export async function unpack(base64, mostBytes) {
  const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [text, length] = ["", 0];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    length += chunk.value.length;
    if (length > mostBytes) return reader.cancel().then(() => null);
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}
