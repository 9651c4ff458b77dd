import { computed, signal } from "@preact/signals";
import { type Link, writeLink } from "../core";
import { load, store } from "../state/storage";

export const isHosted = /^https?:$/.test(location.protocol);

/** Where a copy of the page is hosted, as the teacher typed it. Only a page on disk needs it. */
export const typedAddress = signal(load("address") ?? "");
typedAddress.subscribe((text) => store("address", text || undefined));

/** The address that links start with, if there is one. */
export const address = computed((): string | undefined => {
  try {
    const url = new URL(isHosted ? location.href : typedAddress.value.trim());
    url.hash = "";
    return /^https?:$/.test(url.protocol) ? url.href : undefined;
  } catch {
    return undefined;
  }
});

/** A link or, without an address, the code that any copy of the page opens when pasted. */
export function shareable(link: Link): string {
  return (address.value ?? "") + writeLink(link);
}
