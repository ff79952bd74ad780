// What the benchmarks share.

/** In the page: notes when the first frame that holds `selector` has been drawn. */
export function noteArrival(selector) {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.shownAt = performance.now())));
  }).observe(document, { childList: true, subtree: true });
}
