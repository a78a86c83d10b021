import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useAnswer } from '../orders/refund-requests';
import { quotations } from './operations';

/** Leads from an order to the quotation that it came from, if any. */
export function QuotationLink({ orderId }: { orderId: number }): ReactElement | null {
  const id = useAnswer(`${orderId}`, () => quotations.ofOrder({ id: orderId })).value?.id;
  return id ? <Link to={`/quotes/${id}`}>From quote {id}</Link> : null;
}
