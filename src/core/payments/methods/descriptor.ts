import type { Currency, Money } from '../../money/money';
import type { Settings } from '../../settings/schema';
import type { checkoutText } from '../../text/checkout';

type Phrase = keyof typeof checkoutText.messages;

/** What a shopper is asked to pay: an order's total, or its balance. */
export interface Sale {
  amount: Money;
  currency: Currency;
  hasGoods: boolean;
  /** Only for a customer who has been granted days to pay. */
  payDays?: number | null | undefined;
}

interface Descriptor {
  /** As it stands in a sentence for the owner. */
  name: string;
  /** For the back office's lists and exports. */
  title: string;
  /** What shoppers read. */
  label: Phrase;
  help: Phrase | null;
  /** It is offered only while each of these is on, or filled in. */
  needs: readonly (keyof Settings)[];
  takes(sale: Sale): boolean;
}

/** The shopper pays on a provider's page. */
export interface OnlineDescriptor extends Descriptor {
  paid: 'online';
  /** As the provider's dashboard names them. */
  webhookEvents: readonly string[];
}

/** The money changes hands outside the shop, and the owner records it. An order `on-delivery` or `on-account` is made first. */
export interface OfflineDescriptor extends Descriptor {
  paid: 'by-transfer' | 'on-delivery' | 'on-account' | 'never';
  /** Whether having it on is the owner's own doing, and not a default or one of the demo's settings. */
  isChosen(settings: Settings, fromDemo: ReadonlyMap<string, unknown>): boolean;
}

/** All that pages and rules know of a way to pay. What talks to its provider is its adapter, on the server. */
export type MethodDescriptor = OnlineDescriptor | OfflineDescriptor;
