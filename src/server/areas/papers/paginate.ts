import { sum } from '~/core/money/money';
import type { Strip } from './sheet';

const heightOf = (strips: Strip[]) => sum(strips.map(({ height }) => height));

/** Fills pages of this height. Strips that are kept together are parted only where no page would hold them. */
export function paginate(strips: Strip[], room: number): Strip[][] {
  let page: Strip[] = [];
  let used = 0;
  const pages = [page];
  for (const chain of chainsOf(strips, room)) {
    const turns = used + heightOf(chain) > room;
    const first = chain.findIndex(({ draw }) => draw);
    if (turns && first < 0) continue;
    if (turns) {
      const head = chain[first]?.head ?? [];
      page = heightOf(head) <= Math.min(room / 3, room - heightOf(chain)) ? [...head] : [];
      used = heightOf(page);
      pages.push(page);
    }
    const placed = turns ? chain.slice(first) : chain;
    page.push(...placed);
    used += heightOf(placed);
  }
  return pages;
}

function chainsOf(strips: Strip[], tallest: number): Strip[][] {
  const chains: Strip[][] = [];
  for (const strip of strips) {
    const chain = chains.at(-1);
    if (chain?.at(-1)?.keep && heightOf(chain) + strip.height <= tallest) chain.push(strip);
    else chains.push([strip]);
  }
  return chains;
}
