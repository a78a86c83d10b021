import { useEffect, useState } from 'react';
import type { Look } from '~/core/appearance/look';
import type * as Appearance from '~/server/office/operations/appearance';
import { type Api, api, type OfficeError } from '../api';
import { toast } from '../shell/toasts';

export const appearance: Api<typeof Appearance> = api<typeof Appearance>('appearance');

/** The storefront's look, with any unsaved settings tried on. The last one stays until the next has come. */
export function useLook(tried: Record<string, unknown> = {}): Look | null {
  const [look, setLook] = useState<Look | null>(null);
  const json = JSON.stringify(tried);
  useEffect(() => {
    let wanted = true;
    appearance.look({ tried: JSON.parse(json) }).then(
      (found) => wanted && setLook(found),
      (error: OfficeError) => wanted && toast(error.message, true),
    );
    return () => {
      wanted = false;
    };
  }, [json]);
  return look;
}
