import type { ReactElement } from 'react';
import { productText } from '~/core/text/product';
import { Icon } from '~/ui/icon';
import { PageLightboxLink } from '../content/page-lightbox';
import { useHasPage } from '../layout/site';
import { useSettings, useText } from '../shop-settings';
import styles from './product-page.module.css';

/** Null until the shop has written its size chart. */
export function SizeChartLink(): ReactElement | null {
  const say = useText(productText);
  const { size_chart_page } = useSettings();
  return useHasPage(size_chart_page) ? (
    <PageLightboxLink slug={size_chart_page} className={styles.sizeChart}>
      <Icon name="ruler" size={18} />
      {say('sizeChart')}
    </PageLightboxLink>
  ) : null;
}
