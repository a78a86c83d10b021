import type { Migrating } from '../db/migrate';

/** What was agreed about paying for an order, and what a customer has been granted. */
export async function up({ db }: Migrating): Promise<void> {
  const orders = db.schema.alterTable('orders');
  await orders.addColumn('deposit', 'bigint').execute();
  await orders.addColumn('purchase_order', 'text').execute();
  await orders.addColumn('pay_days', 'integer').execute();
  await orders.addColumn('tax_exemption', 'text').execute();
  await orders.addColumn('on_terms', 'integer', (column) => column.notNull().defaultTo(0)).execute();
  await orders.addColumn('due_on', 'text').execute();
  await orders.addColumn('reminders', 'integer', (column) => column.notNull().defaultTo(0)).execute();
  await orders.addColumn('reminded_on', 'text').execute();
  await db.schema.createIndex('orders_by_due_day').on('orders').column('due_on').execute();

  const customers = db.schema.alterTable('customers');
  await customers.addColumn('details', 'text').execute();
  await customers.addColumn('known_as', 'text').execute();
  await customers.addColumn('pay_days', 'integer').execute();
  await customers.addColumn('tax_exemption', 'text').execute();
  await customers.addColumn('tax_exempt_until', 'text').execute();
}
