import type { Money } from '~/core/money/money';
import type { Order } from '~/core/orders/order';
import type { Settings } from '~/core/settings/schema';
import type { Dispute, Payment, PaymentProgress, Refund, RefundProgress } from './tables';

/** How the shop talks to a payment provider. It is given no database, and must never be called inside a transaction. */
export interface Adapter {
  /** Makes a page on which to pay `amount`. Null when the money changes hands outside the shop. */
  start(settings: Settings, order: Order, amount: Money, returnUrl: string): Promise<PayLink | null>;
  /**
   * How the payment stands now. On the way, an open one is completed if it is `wanted`, and shut if it is not.
   * `refunds` are the references known so far, for a provider that cannot always list them.
   */
  check(settings: Settings, payment: Payment, wanted: boolean, refunds: string[]): Promise<Report | null>;
  /** Safe to repeat: the refund's token makes it happen once. */
  refund(settings: Settings, order: Order, payment: Payment, refund: Refund): Promise<RefundReport>;
  /** What a webhook is about, or null when it does not come from the provider. */
  readWebhook(settings: Settings, body: string, headers: Headers): Promise<WebhookSubject | null>;
  /** Only where a payment can be disputed. */
  disputes?: {
    /** The account's disputes opened since an instant. It may leave out those of `closed` that still are. */
    list(settings: Settings, since: number, closed: ReadonlySet<string>): Promise<DisputeReport[]>;
    read(settings: Settings, reference: string): Promise<DisputeReport>;
    /** Whether the money of a lost dispute may be listed as a refund too. */
    showAsRefunds: boolean;
  };
}

export type WebhookSubject =
  /** `ids` are references and charges. */
  | { ids: string[]; refund?: string }
  | { dispute: string }
  /** Only its webhook tells a reversal from a refund, so this one is taken at its signed word. */
  | { reversal: DisputeReport };

export interface DisputeReport extends Pick<Dispute, 'reference' | 'kind' | 'state' | 'reason' | 'openedAt'> {
  /** Empty when it is about something that the shop never makes. */
  charge: string;
  value: string;
}

export interface PayLink {
  reference: string;
  url: string;
}

export interface Report {
  state: PaymentProgress;
  charge: string | null;
  /** Decimal text, so that a wrong amount cannot be rounded into the right one. Null until it is paid. */
  received: { value: string; currency: string } | null;
  refunds: RefundReport[];
  /** Why it failed, or what it waits for. */
  problem?: { kind: Exclude<Payment['problem'], 'amount' | null>; detail: string };
  /** The provider holds none of the money any more, whatever `refunds` add up to. */
  emptied?: boolean;
}

export interface RefundReport {
  reference: string;
  /** Our own token, unless the refund was made in the provider's dashboard. */
  token: string | null;
  value: string;
  state: Exclude<RefundProgress, 'requested'>;
}

export class ProviderError extends Error {
  override name = 'ProviderError';
  /** True when the provider said no. Otherwise nobody knows whether the request took effect. */
  readonly refused: boolean;
  /** The HTTP status of the provider's answer, where it is known. */
  readonly status: number | undefined;

  constructor(message: string, refused: boolean, status?: number) {
    super(message);
    this.refused = refused;
    this.status = status;
  }

  /** The shop's keys are wrong, or lack a permission, which only the owner can mend. */
  get deniesAccess(): boolean {
    return this.status === 401 || this.status === 403;
  }
}

interface Parts {
  goods: Money;
  discount: Money;
  shipping: Money;
  taxes: Order['totals']['taxes'];
}

/** The parts of what is asked, which is `goods - discount + shipping` and the taxes. A balance is all one part. */
export function partsOf({ totals }: Order, amount: Money): Parts {
  const { subtotal: goods, discount, shipping, taxes, taxIncluded, total } = totals;
  // An exemption comes off the shipping too, so its discount is not the goods' alone.
  if (amount !== total || totals.exempt) return { goods: amount, discount: 0, shipping: 0, taxes: [] };
  return { goods, discount, shipping: shipping?.cost ?? 0, taxes: taxIncluded ? [] : taxes };
}
