import { type MouseEvent, type ReactElement, startTransition, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { Link, useLocation } from 'react-router';
import type { Offer } from '~/core/catalog/offer';
import type { Tile } from '~/core/catalog/tile';
import { tileText } from '~/core/text/listing';
import { ADMIN_AJAX } from '~/protocol/endpoints';
import { QUICK_VIEW } from '~/protocol/quick-view';
import { Button, buttonClass } from '~/ui/button';
import { Dialog } from '~/ui/dialog';
import { EmptyState } from '~/ui/empty-state';
import { Icon } from '~/ui/icon';
import { useText } from '../shop-settings';
import { post } from '../visitor';
import styles from './quick-view.module.css';

interface QuickViewProps {
  tile: Tile;
  /** The product's page. */
  address: string;
  /** The tile's selected swatch, as the product form's input. */
  chosen: Record<string, string> | null;
  className: string | undefined;
}

/** A tile's button, and the dialog that it opens. */
export function QuickView({ className, ...rest }: QuickViewProps): ReactElement {
  const say = useText(tileText);
  const { key } = useLocation();
  // Any navigation closes it, also one that keeps this tile on the page.
  const [openAt, setOpenAt] = useState<string | null>(null);
  if (openAt !== null && openAt !== key) setOpenAt(null);
  return (
    <>
      <button
        type="button"
        className={`needs-script ${className}`}
        aria-label={say('quickViewOf', { name: rest.tile.name })}
        aria-haspopup="dialog"
        data-prod={rest.tile.id}
        onClick={() => setOpenAt(key)}
      >
        <Icon name="eye" />
        <span>{say('quickView')}</span>
      </button>
      {openAt !== null && createPortal(<QuickViewDialog {...rest} onClose={() => setOpenAt(null)} />, document.body)}
    </>
  );
}

type Loaded = [typeof import('./quick-view-content'), Offer];

function QuickViewDialog(props: Omit<QuickViewProps, 'className'> & { onClose: () => void }): ReactElement {
  const { tile, address, chosen, onClose } = props;
  const say = useText(tileText);
  const [state, setState] = useState<Loaded | 'loading' | 'failed'>('loading');
  const [open, setOpen] = useState(true);

  useEffect(() => {
    if (state !== 'loading') return;
    const request = new URLSearchParams({ action: QUICK_VIEW.action, [QUICK_VIEW.product]: String(tile.id) });
    // As a transition, since the form may wait for more script and must not hide the tiles meanwhile.
    const show = (loaded: Loaded) => startTransition(() => setState(loaded));
    Promise.all([import('./quick-view-content'), post<Offer>(ADMIN_AJAX, request)]).then(show, () =>
      setState('failed'),
    );
  }, [state, tile.id]);

  const retry = ({ currentTarget }: MouseEvent) => {
    // The button is about to go, and would take the focus with it.
    currentTarget.closest('dialog')?.querySelector('button')?.focus();
    setState('loading');
  };

  const content = () => {
    if (state === 'loading') {
      return (
        <div role="status" className={`${styles.layout} ${styles.skeleton}`}>
          <span />
          <span />
          <p className="visually-hidden">{say('loading')}</p>
        </div>
      );
    }
    if (state === 'failed') {
      return (
        <div role="alert">
          <EmptyState icon="alert" title={say('failedTitle')} text={say('failedText')}>
            <Button onClick={retry}>{say('retry')}</Button>
            <Link to={address} className={buttonClass({ tone: 'link' })}>
              {say('details')}
            </Link>
          </EmptyState>
        </div>
      );
    }
    const [{ QuickViewContent }, offer] = state;
    return <QuickViewContent offer={offer} chosen={chosen} onAdded={() => setOpen(false)} />;
  };

  return (
    <Dialog open={open} onClose={onClose} title={tile.name} closeLabel={say('close')} shape="wide" bare>
      {content()}
    </Dialog>
  );
}
