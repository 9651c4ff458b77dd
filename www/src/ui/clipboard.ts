import { notify } from "../shell/notices";
import { shellWords } from "../words/shell";

/** Copies `text`. Where the browser refuses, selects it in `shown` for the user to copy. */
export async function copy(text: string, shown: Element | null | undefined): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (shown instanceof HTMLInputElement || shown instanceof HTMLTextAreaElement) shown.select();
    else if (shown) getSelection()?.selectAllChildren(shown);
    if (!document.execCommand("copy")) {
      notify({ news: () => shellWords().copyYourself });
      return false;
    }
  }
  notify({ news: () => shellWords().copied });
  return true;
}
