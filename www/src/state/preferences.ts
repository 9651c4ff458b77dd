import { computed, signal } from "@preact/signals";
import type { Language } from "../core";
import { remembered } from "./storage";

const browserLanguage: Language =
  navigator.languages.find((tag) => /^(ko|en)\b/.test(tag))?.startsWith("ko") === true ? "ko" : "en";

const chosenLanguage = remembered<Language>("language", ["en", "ko"]);
/** From a link: it wins for this visit, and isn't remembered. */
export const linkLanguage = signal<Language | undefined>(undefined);
export const language = computed(() => linkLanguage.value ?? chosenLanguage.value ?? browserLanguage);

export function switchLanguage(): void {
  const other = language.value === "ko" ? "en" : "ko";
  chosenLanguage.value = other;
  if (linkLanguage.value) linkLanguage.value = other;
}

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = signal(darkSystem.matches ? "dark" : "light");
darkSystem.onchange = () => {
  systemTheme.value = darkSystem.matches ? "dark" : "light";
};

const chosenTheme = remembered("theme", ["light", "dark"]);
export const theme = computed(() => chosenTheme.value ?? systemTheme.value);

export function switchTheme(): void {
  chosenTheme.value = theme.value === "dark" ? "light" : "dark";
}

/** How the stone table's cells are labelled: SK and CY, or Win and Lose. */
export const cellLabels = remembered("labels", ["players", "outcomes"]);
