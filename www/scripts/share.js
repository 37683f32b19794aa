// Handing text to someone else.

/**
 * Offers words and a link through the system's share sheet, or failing that the clipboard, or
 * failing that a box to copy them from. True if they went to the clipboard.
 * @param {string} words
 * @param {string} link
 */
export async function offer(words, link) {
  if (await wasOfferedInSheet({ text: words, url: link })) return false;
  const text = words ? `${words}\n${link}` : link;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const box = document.querySelector("#copy textarea");
    if (box instanceof HTMLTextAreaElement) box.value = text;
    box?.closest("dialog")?.showModal();
    return false;
  }
}

/** @param {ShareData} data */
async function wasOfferedInSheet(data) {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof Error && error.name === "AbortError";
  }
}
