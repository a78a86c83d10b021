import type { Money } from '~/core/money/money';

declare module '../../platform/outbox' {
  interface Messages {
    /** `amount` is the last part, of an order that was paid in several. */
    'order-paid': { orderId: number; amount?: Money };
    /** `amount` is this part alone. */
    'part-paid': { orderId: number; amount: Money };
    /** Null for a pickup that was cancelled before shipments were recorded. */
    'order-shipped': { orderId: number; shipmentId: number | null };
    'tracking-corrected': { orderId: number; shipmentId: number };
    'shipment-undone': { orderId: number };
    /** `amount` is this refund alone, and 0 where its credit only lowers a balance due. Older mail names no credit. */
    'order-refunded': { orderId: number; amount: Money; creditId?: number | null };
    'order-changed': { orderId: number; changeId: number };
    /** `lapsed` when it was the shop that gave up waiting for the money. */
    'order-cancelled': { orderId: number; lapsed: boolean };
    'review-request': { orderId: number };
    /** An online payment was abandoned, or failed late. */
    'payment-due': { orderId: number };
    /** The last day for a bank transfer is near. */
    'transfer-due': { orderId: number };
    /** Staff ask for a deposit or a balance, perhaps with some words of their own. */
    'payment-asked': { orderId: number; message: string };
    'payment-overdue': { orderId: number };
    /** To the owner, like the next four. It is for a payment of which no other mail tells them. */
    'paid-online': { orderId: number; amount: Money };
    'order-flagged': { orderId: number; detail: string };
    'dispute-closed': { orderId: number; detail: string };
    'provider-refused': { detail: string };
    /** To the owner, about what a shopper did from an order's page. */
    'shopper-changed': { orderId: number; changeId: number };
    'shopper-message': { orderId: number; text: string };
    'contact-message': { name: string; email: string; subject: string; message: string };
    /** These two hold no link: it is made when the mail is, so it is fresh however long the mail waited. */
    registration: { email: string };
    'password-reset': { email: string };
    'password-changed': { email: string };
    /** To join the back office. */
    invitation: { email: string };
    test: { email: string };
  }
}
