/** The browser's language, unless the address names one. */
export const isChinese = (new URLSearchParams(location.search).get("lang") ?? navigator.language).startsWith("zh");
