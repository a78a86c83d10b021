import type Stripe from 'stripe';
import { type Money, sum, toDecimal } from '~/core/money/money';
import type { Order } from '~/core/orders/order';
import { stripeDecimals, toStripeUnits } from '~/core/payments/limits';
import type { Settings } from '~/core/settings/schema';
import { taxLabel } from '~/core/tax/label';
import { checkoutText } from '~/core/text/checkout';
import { paymentsText } from '~/core/text/payments';
import { translator } from '~/core/text/wording';
import { randomToken } from '../../platform/tokens';
import { orderName, orderSummary } from './order-words';
import { type Adapter, type DisputeReport, type PayLink, ProviderError, partsOf, type RefundReport } from './provider';
import type { PaymentProgress } from './tables';

const REFUSALS = [400, 401, 402, 403, 404];

export const stripe: Adapter = {
  async start(settings, order, amount, returnUrl) {
    try {
      return await createSession(settings, order, amount, returnUrl, order.email);
    } catch (error) {
      // The address only saves the shopper typing it, so one that Stripe dislikes must not stop the sale.
      if (!(error instanceof ProviderError && error.status === 400)) throw error;
      return createSession(settings, order, amount, returnUrl, undefined);
    }
  },

  check: (settings, { reference }, wanted) =>
    withStripe(settings, async (api) => {
      const look = () => api.checkout.sessions.retrieve(reference, { expand: ['payment_intent'] });
      let session = await look();
      if (session.status === 'open' && !wanted) {
        // Expiring fails if the shopper paid a moment ago.
        session = await api.checkout.sessions.expire(reference).catch(async (error) => {
          const since = await look();
          if (since.status === 'open') throw error;
          return since;
        });
      }

      const intent = typeof session.payment_intent === 'object' ? session.payment_intent : null;
      const state = progressOf(session, intent);
      if (state !== 'paid' || !intent) {
        const why = state === 'failed' && intent?.last_payment_error?.message;
        const problem = why ? ({ kind: 'shopper', detail: `Stripe: ${why}` } as const) : undefined;
        return { state, charge: intent?.id ?? null, received: null, refunds: [], problem };
      }

      const refunds: RefundReport[] = [];
      for await (const refund of api.refunds.list({ payment_intent: intent.id, limit: 100 })) {
        refunds.unshift(refundReport(refund));
      }
      const currency = intent.currency.toUpperCase();
      const value = toDecimal(intent.amount_received, stripeDecimals(currency));
      return { state, charge: intent.id, received: { value, currency }, refunds };
    }),

  refund: (settings, { currency }, { charge }, { token, amount }) =>
    withStripe(settings, async (api) => {
      const request = { payment_intent: charge ?? '', amount: toStripeUnits(amount, currency), metadata: { token } };
      return refundReport(await api.refunds.create(request, { idempotencyKey: token }));
    }),

  async readWebhook({ stripe_webhook_secret: secret }, body, headers) {
    const signature = headers.get('stripe-signature');
    if (!secret || !signature) return null;
    const { webhooks, errors } = await loadSdk();
    try {
      const subject = webhooks.constructEvent(body, signature, secret).data.object;
      if ('object' in subject && subject.object === 'dispute') return { dispute: subject.id };
      const ids = ['id' in subject && subject.id, 'payment_intent' in subject && subject.payment_intent];
      return { ids: ids.filter((id) => typeof id === 'string') };
    } catch (error) {
      if (error instanceof errors.StripeSignatureVerificationError) return null;
      throw error;
    }
  },

  // A bank debit that bounces after it has succeeded comes as a dispute too.
  disputes: {
    showAsRefunds: false,
    list: (settings, since) =>
      withStripe(settings, async (api) => {
        const reports: DisputeReport[] = [];
        for await (const dispute of api.disputes.list({ created: { gte: Math.floor(since / 1000) }, limit: 100 })) {
          reports.unshift(disputeReport(dispute));
        }
        return reports;
      }),
    read: (settings, reference) =>
      withStripe(settings, async (api) => disputeReport(await api.disputes.retrieve(reference))),
  },
};

function createSession(
  settings: Settings,
  order: Order,
  amount: Money,
  returnUrl: string,
  email: string | undefined,
): Promise<PayLink> {
  return withStripe(settings, async (api) => {
    const metadata = { order: String(order.id) };
    const { id, url } = await api.checkout.sessions.create(
      {
        mode: 'payment',
        line_items: lineItems(settings, order, amount),
        customer_email: email,
        client_reference_id: metadata.order,
        payment_intent_data: { description: orderName(settings, order, amount), metadata },
        // The shopper pays the total that they saw, not one converted to their own currency.
        adaptive_pricing: { enabled: false },
        // The shop is the seller and has worked out the tax. Some accounts make Stripe the seller unless told so.
        managed_payments: { enabled: false },
        success_url: returnUrl,
        cancel_url: returnUrl,
      },
      { idempotencyKey: randomToken() },
    );
    if (!url) throw new ProviderError('Stripe gave no page to pay on.', false);
    return { reference: id, url };
  });
}

/** A shop that takes no cards never pays for loading it. */
async function loadSdk(): Promise<typeof Stripe> {
  return (await import('stripe')).default;
}

async function withStripe<Result>(settings: Settings, work: (api: Stripe) => Promise<Result>): Promise<Result> {
  if (!settings.stripe_secret_key) throw new ProviderError('The setting stripe_secret_key is empty.', true);
  const Sdk = await loadSdk();
  const { hostname: host, port, protocol } = new URL(settings.stripe_api_url);
  const secure = protocol === 'https:';
  const api = new Sdk(settings.stripe_secret_key, {
    host,
    port: port || (secure ? 443 : 80),
    protocol: secure ? 'https' : 'http',
    timeout: 10_000,
    maxNetworkRetries: 1,
    telemetry: false,
  });
  try {
    return await work(api);
  } catch (error) {
    if (!(error instanceof Sdk.errors.StripeError)) throw error;
    const refused = REFUSALS.includes(error.statusCode ?? 0) && !(error instanceof Sdk.errors.StripeRateLimitError);
    throw new ProviderError(`Stripe: ${error.message}`, refused, error.statusCode);
  }
}

/** A session is complete as soon as the form is sent, but a bank debit takes days to succeed or fail. */
function progressOf(session: Stripe.Checkout.Session, intent: Stripe.PaymentIntent | null): PaymentProgress {
  if (intent?.status === 'succeeded') return 'paid';
  if (session.status === 'expired') return 'closed';
  if (session.status !== 'complete') return 'open';
  return intent?.status === 'requires_payment_method' || intent?.status === 'canceled' ? 'failed' : 'processing';
}

function refundReport({ id, amount, currency, metadata, status }: Stripe.Refund): RefundReport {
  const failed = status === 'failed' || status === 'canceled';
  return {
    reference: id,
    token: metadata?.token ?? null,
    value: toDecimal(amount, stripeDecimals(currency.toUpperCase())),
    state: status === 'succeeded' ? 'done' : failed ? 'failed' : 'pending',
  };
}

function disputeReport(dispute: Stripe.Dispute): DisputeReport {
  const { id, payment_intent: intent, amount, currency, reason, created } = dispute;
  return {
    ...{ reference: id, kind: 'dispute', state: outcomeOf(dispute), reason, openedAt: created * 1000 },
    charge: typeof intent === 'string' ? intent : (intent?.id ?? ''),
    value: toDecimal(amount, stripeDecimals(currency.toUpperCase())),
  };
}

function outcomeOf({ status, balance_transactions: moves }: Stripe.Dispute): DisputeReport['state'] {
  if (status === 'won') return 'won';
  if (status === 'lost') return 'lost';
  // A chargeback is prevented either by blocking it or by paying the shopper.
  if (status === 'prevented') return sum(moves.map(({ amount }) => amount)) < 0 ? 'lost' : 'withdrawn';
  return status === 'warning_closed' ? 'withdrawn' : 'open';
}

/** The goods are one line, since Stripe takes at most 100 and none can be a discount. */
function lineItems(settings: Settings, order: Order, asked: Money): Stripe.Checkout.SessionCreateParams.LineItem[] {
  const say = translator(checkoutText, settings);
  const { goods, discount, shipping, taxes } = partsOf(order, asked);
  const { coupon } = order.totals;
  const discounted =
    discount > 0 && coupon ? ` ${translator(paymentsText, settings)('afterDiscount', { code: coupon })}` : '';
  const lines = [
    {
      name: orderName(settings, order, asked),
      description: `${orderSummary(order, 300)}.${discounted}`,
      amount: goods - discount,
    },
    { name: say(order.totals.shipping?.pickup ? 'pickup' : 'shippingCost'), amount: shipping },
    ...taxes.map(({ name, percent, amount }) => ({
      name: taxLabel({ name, percent }, say, settings.decimal_separator),
      amount,
    })),
  ];
  return lines
    .filter(({ amount }) => amount > 0)
    .map(({ amount, ...product_data }) => ({
      quantity: 1,
      price_data: {
        currency: order.currency.code.toLowerCase(),
        unit_amount: toStripeUnits(amount, order.currency),
        product_data,
      },
    }));
}
