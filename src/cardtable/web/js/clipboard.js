/** Copying text, on a secure origin or not. */

/**
 * Copies what a field holds, and says whether it could. If not, the text is left selected.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP on a home network has no clipboard API; copying a selection still works there.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}
