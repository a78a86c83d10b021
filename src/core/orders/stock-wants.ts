import type { StockShare } from './stock-shares';

/** What some units ask of a product or variation, whether or not it is counted, or of a booking slot. */
export interface StockClaim {
  productId: number;
  itemId: number;
  slot: string | null;
  share: StockShare;
}

/** All that a sale takes. It is plain data, so that a quotation can keep it until it is accepted. */
export interface StockWants {
  claims: StockClaim[];
  places: { productId: number; start: string; places: number }[];
  unitsByProduct: [productId: number, units: number][];
}
