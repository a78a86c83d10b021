import { expect, type Page } from '@playwright/test';
import type { Clerk } from './office';
import { addTeamToCart } from './roster';

/** Staff put the 18-player team in their own cart and make a draft of it. It ends on the draft's screen. */
export async function draftTeamQuote(page: Page, staff: Clerk, pasted?: string): Promise<void> {
  await staff.open(page, '/quotes');
  await addTeamToCart(page, pasted);
  await page.getByRole('button', { name: 'Start an order or quote' }).click();
  await expect(page.getByRole('heading', { level: 1, name: /^Quote \d+$/ })).toBeVisible();
}

/** Opens the editor and types in a school in New York. The form is left unsaved. */
export async function enterSchool(page: Page, email = 'office@hill.example'): Promise<void> {
  await page.getByRole('link', { name: 'Edit details' }).click();
  const customer = page.getByRole('region', { name: 'Customer' });
  const typed = {
    'E-mail address': email,
    'First name': 'Pat',
    'Last name': 'Lee',
    Company: 'Hill School',
    'Street address': '1 School Lane',
    City: 'New York',
    'ZIP code': '10001',
  };
  await customer.getByRole('combobox', { name: 'State' }).selectOption('New York');
  for (const [name, text] of Object.entries(typed)) await customer.getByRole('textbox', { name }).fill(text);
}

/** In the editor. The deposit is half. */
export async function askDepositAndApproval(page: Page): Promise<void> {
  await page.getByRole('combobox', { name: 'Deposit' }).selectOption('A percentage');
  await page.getByRole('checkbox', { name: 'The customer approves the proof' }).check();
}

/** Saves the editor and sends the quote. Gives the customer's link. */
export async function saveAndSend(page: Page): Promise<string> {
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await page.getByRole('button', { name: 'Send quote' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Send quote' }).click();
  await expect(page.getByRole('button', { name: 'Mail again' })).toBeVisible();
  return page.getByRole('textbox', { name: 'The customer’s link' }).inputValue();
}

/** On the quote's own page. It leads to the order's page, or to the provider's. */
export async function acceptQuote(page: Page, { method = 'Bank transfer', purchaseOrder = '' } = {}): Promise<void> {
  await page.getByRole('textbox', { name: 'Your name' }).fill('Pat Lee');
  await page.getByRole('textbox', { name: 'Purchase order' }).fill(purchaseOrder);
  await page.getByRole('radio', { name: method }).check();
  await page.getByRole('checkbox', { name: 'I accept the terms' }).check();
  await page.getByRole('button', { name: 'Accept and order' }).click();
}
