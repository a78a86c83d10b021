import { expect, type Locator, type Page } from '@playwright/test';
import sharp from 'sharp';

// The owner's steps in the back office, from wherever they are signed in.

interface ClubPlan {
  name: string;
  color?: string;
  squads?: string[];
}

interface ItemPlan {
  product: string;
  price?: string;
  /** Such as `8.00` or `10%`. */
  share?: string;
}

interface StorePlan {
  items: ItemPlan[];
  passcode?: string;
  minimum?: number;
}

const CREST = `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="900"><circle cx="450" cy="450" r="420" fill="#eab126"/>
  <path d="M450 130 640 710 145 350H755L260 710Z" fill="#17181c"/></svg>`;

/** A club in Fresno, California, with a crest. It ends in the editor of the club's first store. */
export async function addClub(
  page: Page,
  { name, color = '#14224a', squads = ['U12', 'U14'] }: ClubPlan,
): Promise<void> {
  const fill = (label: string | RegExp, text: string) => page.getByRole('textbox', { name: label }).fill(text);
  await page.goto('/admin/stores/clubs/new');
  await fill('Club name', name);
  const buffer = await sharp(Buffer.from(CREST)).png().toBuffer();
  await page.getByLabel('Add picture').setInputFiles({ name: 'crest.png', mimeType: 'image/png', buffer });
  await fill('Main colour', color);
  for (const [at, squad] of squads.entries()) {
    await page.getByRole('button', { name: 'Add squad' }).click();
    await fill(`Name of squad ${at + 1}`, squad);
  }
  await fill('First name', 'Robin');
  await fill('Last name', 'Okafor');
  await fill('Street address', '1 Park Lane');
  await fill(/city/i, 'Fresno');
  await page.getByRole('combobox', { name: 'State' }).selectOption('California');
  await fill(/ZIP/, '93721');
  await page.getByRole('button', { name: 'Remove picture' }).waitFor();
  await page.getByRole('button', { name: 'Save and choose the kit' }).click();
  await page.getByRole('heading', { name: `New store for ${name}` }).waitFor();
}

/** In a store's editor. Gives the new item's fields. */
export async function tickItem(page: Page, { product, price, share }: ItemPlan): Promise<Locator> {
  const place = (await page.getByRole('textbox', { name: 'Item name' }).count()) + 1;
  await page.getByRole('checkbox', { name: product, exact: true }).check();
  const item = page.getByRole('listitem', { name: `item ${place}`, exact: true });
  await item.waitFor();
  if (price) await item.getByRole('textbox', { name: 'Price' }).fill(price);
  if (share) {
    await item.getByRole('combobox', { name: 'Share as' }).selectOption(share.endsWith('%') ? 'percent' : 'amount');
    await item.getByRole('textbox', { name: 'Club’s share' }).fill(share.replace('%', ''));
  }
  return item;
}

/** From a new store's editor to its screen, where it is open. Gives the store's path. */
export async function saveAndPublish(page: Page): Promise<string> {
  await page.getByRole('button', { name: 'Save as a draft' }).click();
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Taking orders' })).toBeVisible();
  return new URL(await page.getByRole('textbox', { name: 'Store link' }).inputValue()).pathname;
}

/** Opens a store from nothing, and ends on its screen. Gives the store's path, such as `/club/oak-owls/`. */
export async function openStore(page: Page, club: ClubPlan, { items, passcode, minimum }: StorePlan): Promise<string> {
  await addClub(page, club);
  for (const item of items) await tickItem(page, item);
  if (passcode) await page.getByRole('textbox', { name: 'Passcode' }).fill(passcode);
  if (minimum) await page.getByRole('textbox', { name: 'Minimum items' }).fill(String(minimum));
  return saveAndPublish(page);
}

/** On a store's screen. */
export async function closeStore(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Close now' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Close now' }).click();
  await expect(page.getByRole('heading', { name: /^Closed on/ })).toBeVisible();
}
