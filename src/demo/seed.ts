import type { Transaction } from '~/server/platform/shop';
import { seedCatalog } from './catalog';
import { seedCheckout } from './checkout';
import { seedClubStore } from './club-store';
import { seedContent } from './content';
import { seedFields } from './fields';
import { seedKits } from './kits';
import { seedLettering } from './lettering';
import { seedReviews } from './reviews';

export async function seedDemo(tx: Transaction): Promise<void> {
  const productIds = await seedCatalog(tx);
  for (const seed of [seedFields, seedLettering, seedKits, seedContent, seedReviews, seedCheckout, seedClubStore])
    await seed(tx, productIds);
}
