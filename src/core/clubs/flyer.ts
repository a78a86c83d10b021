import type { ProofSide } from '../lettering/proof';

export type PaperSize = 'a4' | 'letter';

/** One page that leads to a club's store. All its text is in the shop's language. */
export interface Flyer {
  title: string;
  welcome: string;
  colors: { main: string; second: string };
  crestKey: string | null;
  items: { name: string; price: string; fronts: ProofSide[] }[];
  /** Speaks of the items that there is no room for. */
  more(count: number): string;
  deadline: string;
  invitation: string;
  link: string;
  qr: { size: number; path: string };
  /** Empty for none. */
  passcode: string;
  notes: string[];
}
