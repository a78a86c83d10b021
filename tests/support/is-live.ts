/** Runs in the page: whether React runs it, and each part with a script of its own that does not wait for the shopper to come near. */
export function isLive(): boolean {
  if (!document.documentElement.hasAttribute('data-hydrated')) return false;
  // React starts such a part with the comment `$`, and tags each element that it has taken over.
  const comments = document.createTreeWalker(document.body, NodeFilter.SHOW_COMMENT);
  while (comments.nextNode()) {
    const { nodeValue, nextSibling: first } = comments.currentNode;
    if (nodeValue !== '$' || !(first instanceof Element) || first.closest('[data-when-near]')) continue;
    if (!Object.keys(first).some((key) => key.startsWith('__reactFiber'))) return false;
  }
  return true;
}
