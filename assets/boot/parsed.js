// The moment from which the whole page is here.

/** Settles once the page has been read. */
export const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
