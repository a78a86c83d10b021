export interface Acceptance {
  /** The one that was on the page. */
  revision: number;
  name: string;
  purchaseOrder: string;
  paymentMethod: string;
  acceptsTerms: boolean;
}

export interface Reply {
  kind: 'changes' | 'declined';
  revision: number;
  message: string;
}
