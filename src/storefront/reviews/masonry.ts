const ROW = 20;
const ROW_GAP = 1;

/** Lets each card of a grid span as many short rows as its content needs. Returns the function that stops it. */
export function packMasonry(grid: HTMLElement, gap: number): () => void {
  const articles = [...grid.querySelectorAll('article')];
  const pack = () => {
    const heights = articles.map((article) => article.offsetHeight);
    for (const [index, height] of heights.entries()) {
      if (height === 0) continue;
      const rows = Math.ceil((height + gap + ROW_GAP) / (ROW + ROW_GAP));
      articles[index]?.parentElement?.style.setProperty('grid-row-end', `span ${rows}`);
      grid.dataset.packed = '';
    }
  };
  // At once as well, since Back puts the page where it was before an observer first reports.
  pack();
  const observer = new ResizeObserver(pack);
  for (const article of articles) observer.observe(article);
  return () => observer.disconnect();
}
