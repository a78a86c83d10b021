import type { Upload } from '~/core/fields/answers';
import { loadCart, lockCart, rewriteGroup } from '../../areas/cart';
import { lockOrder, rewriteDetails } from '../../areas/orders';
import { holdersOf, measured, recordPixels, unmeasuredUploads } from '../../areas/uploads';
import type { Shop } from '../../platform/shop';

/**
 * Release 0.1.0 stored no upload's size, without which nobody is warned of coarse artwork. A migration cannot read files,
 * so they are measured here. Carts and orders hold copies of their uploads, and get the size too.
 */
export async function measureArtwork(shop: Shop, stopping: AbortSignal): Promise<void> {
  for (const unmeasured of await unmeasuredUploads(shop)) {
    if (stopping.aborted) return;
    const upload = await measured(shop, unmeasured);
    if (!upload) continue;
    await shop.transaction(async (tx) => {
      const { cartIds, orderIds } = upload.pixels ? await holdersOf(tx, upload.id) : { cartIds: [], orderIds: [] };
      for (const cartId of cartIds.sort()) {
        await lockCart(tx, cartId);
        for (const group of (await loadCart(tx, cartId)).groups)
          await rewriteGroup(tx, group, withPixels(group, upload));
      }
      for (const id of orderIds.sort((a, b) => a - b)) {
        const { groups } = await lockOrder(tx, id);
        for (const [position, group] of groups.entries())
          await rewriteDetails(tx, id, position, withPixels(group, upload));
      }
      await recordPixels(tx, upload);
    });
  }
}

/** An upload stands in what was entered and in what is shown, for the group and for each unit. */
function withPixels<Holder>(holder: Holder, { id, pixels }: Upload): Holder {
  return JSON.parse(JSON.stringify(holder), (_, value) => (value?.id === id ? { ...value, pixels } : value));
}
