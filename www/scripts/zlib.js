// The browser's zlib, for links. Its streams are far easier to drive from here than from Rust.

/** @param {string} text */
export async function compress(text) {
  const compressed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Response(compressed).arrayBuffer();
}

/**
 * The text, or null as soon as it is over the limit. Rejects if the bytes are damaged.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {number} mostBytes
 */
export async function decompress(bytes, mostBytes) {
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
